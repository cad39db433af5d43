#include "protocol/messages/crossword_events.hpp"

#include "engine/base/choice.hpp"
#include "engine/base/json.hpp"
#include "engine/base/overloaded.hpp"
#include "engine/crossword/placement.hpp"
#include "engine/formats/notation.hpp"

namespace wordhall::protocol {
namespace {

constexpr Choices<EndReason, 3> kEndReasons{{"out", "scoreless", "resigned"}};
constexpr int kLargestScore = 2'000'000;

class EventReader {
 public:
  EventReader(const Json& json, const Rules& rules, const View& view)
      : json_(json), rules_(rules), view_(view) {}

  Result<std::optional<Event>> read() {
    const std::string kind = WH_TRY(json::string(json_, "event"));
    if (kind == "started") return started();
    if (kind == "dealt") return dealt();
    if (kind == "played") return played();
    if (kind == "exchanged") return exchanged();
    if (kind == "passed") return event::Passed{WH_TRY(seat())};
    if (kind == "resigned") return event::Resigned{WH_TRY(seat())};
    if (kind == "rack-scored") return rack_scored();
    if (kind == "ended") return ended();
    return std::nullopt;
  }

 private:
  using Read = Result<std::optional<Event>>;

  [[nodiscard]] int last_seat() const { return view_.table.seats.size() - 1; }

  [[nodiscard]] Result<Seat> seat() const {
    return static_cast<Seat>(WH_TRY(json::integer(json_, "seat", 0, last_seat())));
  }

  [[nodiscard]] Result<Rack> tiles(const char* key) const {
    return rules_.alphabet().read_rack(WH_TRY(json::string(json_, key)));
  }

  [[nodiscard]] Result<Concealed> concealed(const char* count_key, const char* faces_key) const {
    Concealed result{.count = WH_TRY(json::integer(json_, count_key, 0, rules_.rack_size))};
    if (json_.contains(faces_key)) result.faces = WH_TRY(tiles(faces_key));
    return result;
  }

  // What the mover drew after giving up `given`, which must leave a possible rack.
  [[nodiscard]] Result<Concealed> drawn(Seat mover, const Rack& given) const {
    const Concealed draw = WH_TRY(concealed("drew", "drawn"));
    const int held = view_.rack.without(given).size() + draw.faces.value_or(Rack()).size();
    if (mover == view_.seat && held > rules_.rack_size) return fail("", "the rack would overflow");
    return draw;
  }

  [[nodiscard]] Read started() const {
    const int players = static_cast<int>(WH_TRY(json::strings(json_, "players")).size());
    if (players < 1 || players > kMaxPlayers)
      return fail("", "a game cannot have {} players", players);
    return event::Started{.players = players};
  }

  [[nodiscard]] Read dealt() const {
    const Seat mover = WH_TRY(seat());
    return event::Dealt{.seat = mover, .drawn = WH_TRY(drawn(mover, {}))};
  }

  [[nodiscard]] Read played() const {
    event::Played event{.seat = WH_TRY(seat())};
    const Move move = WH_TRY(parse_move(WH_TRY(json::string(json_, "move")), rules_.alphabet()));
    const auto* placement = std::get_if<Placement>(&move);
    if (placement == nullptr) return fail("", "a play must place tiles");
    const auto play = lay_out(rules_.layout, view_.table.board, *placement);
    if (!play) return tl::unexpected(describe(play.error(), rules_.alphabet()));
    event.play = *play;
    event.score = WH_TRY(json::integer(json_, "score", 0, kLargestScore));
    event.drawn = WH_TRY(drawn(event.seat, play->tiles_used()));
    return event;
  }

  [[nodiscard]] Read exchanged() const {
    event::Exchanged event{.seat = WH_TRY(seat())};
    event.returned = WH_TRY(concealed("count", "returned"));
    event.drawn = WH_TRY(drawn(event.seat, event.returned.faces.value_or(Rack())));
    return event;
  }

  [[nodiscard]] Read rack_scored() const {
    event::RackScored event{.seat = WH_TRY(seat())};
    event.tiles = WH_TRY(tiles("tiles"));
    event.points = WH_TRY(json::integer(json_, "points", -kLargestScore, kLargestScore));
    event.went_out = WH_TRY(json::boolean(json_, "went_out"));
    return event;
  }

  [[nodiscard]] Read ended() const {
    event::Ended event;
    event.reason = WH_TRY(kEndReasons.parse("reason", WH_TRY(json::string(json_, "reason"))));
    const auto seats = WH_TRY(json::integers(json_, "winning_seats", 0, last_seat()));
    for (const int winner : seats) event.winners.push_back(static_cast<Seat>(winner));
    return event;
  }

  const Json& json_;
  const Rules& rules_;
  const View& view_;
};

}  // namespace

Outcome outcome_of(const PublicState& table, std::span<const std::string> nicks) {
  Outcome outcome;
  for (int seat = 0; seat < table.seats.size(); ++seat) {
    outcome.scores.emplace_back(nicks[seat], table.seats[seat].score);
  }
  if (table.ending) {
    for (const Seat seat : table.ending->winners) outcome.winners.push_back(nicks[index(seat)]);
    outcome.reason = kEndReasons.name(table.ending->reason);
  }
  return outcome;
}

Json to_json(const Event& event, const Rules& rules, std::span<const std::string> nicks) {
  const Alphabet& alphabet = rules.alphabet();
  Json json;
  const auto begin = [&](const char* kind, Seat seat) {
    json = {{"event", kind}, {"seat", index(seat)}, {"player", nicks[index(seat)]}};
  };
  const auto add = [&](const char* count_key, const char* faces_key, const Concealed& tiles) {
    json[count_key] = tiles.count;
    if (tiles.faces) json[faces_key] = alphabet.write(*tiles.faces);
  };
  match(
      event,
      [&](const event::Started&) {
        json = {{"event", "started"}, {"players", std::vector(nicks.begin(), nicks.end())}};
      },
      [&](const event::Dealt& e) {
        begin("dealt", e.seat);
        add("drew", "drawn", e.drawn);
      },
      [&](const event::Played& e) {
        begin("played", e.seat);
        json["move"] = to_string(Move(e.play.word), alphabet);
        json["score"] = e.score;
        add("drew", "drawn", e.drawn);
      },
      [&](const event::Exchanged& e) {
        begin("exchanged", e.seat);
        add("count", "returned", e.returned);
        add("drew", "drawn", e.drawn);
      },
      [&](const event::Passed& e) { begin("passed", e.seat); },
      [&](const event::Resigned& e) { begin("resigned", e.seat); },
      [&](const event::RackScored& e) {
        begin("rack-scored", e.seat);
        json["tiles"] = alphabet.write(e.tiles);
        json["points"] = e.points;
        json["went_out"] = e.went_out;
      },
      [&](const event::Ended& e) {
        json = {{"event", "ended"},
                {"reason", kEndReasons.name(e.reason)},
                {"winning_seats", e.winners}};
      });
  return json;
}

Result<std::optional<Event>> event_from_json(const Json& json, const Rules& rules,
                                             const View& view) {
  return EventReader(json, rules, view).read();
}

}  // namespace wordhall::protocol
