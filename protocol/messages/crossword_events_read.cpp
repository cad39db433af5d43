#include "engine/base/json.hpp"
#include "engine/crossword/placement.hpp"
#include "engine/formats/notation.hpp"
#include "protocol/messages/crossword_events.hpp"

namespace wordhall::protocol {

namespace {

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
    if (kind == "passed") return passed();
    if (kind == "resigned") return resigned();
    if (kind == "offered") return offered();
    if (kind == "asked") return asked();
    if (kind == "withdrawn") return withdrawn();
    if (kind == "penalised") return penalised();
    if (kind == "lettered") return lettered();
    if (kind == "judged") return judged();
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

  template <class Enum, std::size_t Count>
  [[nodiscard]] Result<Enum> choice(const char* key, const Choices<Enum, Count>& choices) const {
    return choices.parse(key, WH_TRY(json::string(json_, key)));
  }

  [[nodiscard]] Result<int> points(const char* key) const {
    return json::integer(json_, key, -kLargestScore, kLargestScore);
  }

  [[nodiscard]] Result<std::vector<Word>> words() const {
    std::vector<Word> result;
    const std::vector<std::string> texts = WH_TRY(json::strings(json_, "words"));
    result.reserve(texts.size());
    for (const std::string& text : texts)
      result.push_back(WH_TRY(rules_.alphabet().read_word(text)));
    return result;
  }

  [[nodiscard]] Result<Play> play() const {
    const Move move = WH_TRY(parse_move(WH_TRY(json::string(json_, "move")), rules_.alphabet()));
    const auto* placement = std::get_if<Placement>(&move);
    if (placement == nullptr) return fail("", "a play must place tiles");
    return lay_out(rules_.layout, view_.table.board, *placement).map_error([&](const Refusal& why) {
      return describe(why, rules_.alphabet());
    });
  }

  [[nodiscard]] Read played() const {
    event::Played event{.seat = WH_TRY(seat())};
    event.play = WH_TRY(play());
    event.score = WH_TRY(points("score"));
    event.drawn = WH_TRY(drawn(event.seat, event.play.tiles_used()));
    return event;
  }

  [[nodiscard]] Read passed() const {
    return event::Passed{.seat = WH_TRY(seat()), .cause = WH_TRY(choice("cause", kPassCauses))};
  }

  [[nodiscard]] Read resigned() const {
    return event::Resigned{.seat = WH_TRY(seat()), .reason = WH_TRY(choice("reason", kEndReasons))};
  }

  [[nodiscard]] Read offered() const {
    event::Offered event{.seat = WH_TRY(seat())};
    event.review.question = WH_TRY(choice("question", kQuestions));
    event.review.play = WH_TRY(play());
    event.review.score = WH_TRY(points("score"));
    event.review.words = WH_TRY(words());
    if (event.review.words.empty()) return fail("", "a play must form a word");
    return event;
  }

  [[nodiscard]] Read asked() const {
    event::Asked event{.question = WH_TRY(choice("question", kQuestions))};
    if (json_.contains("seat")) event.challenger = WH_TRY(seat());
    return event;
  }

  [[nodiscard]] Read withdrawn() const {
    return event::Withdrawn{.seat = WH_TRY(seat()),
                            .turn_lost = WH_TRY(json::boolean(json_, "turn_lost"))};
  }

  [[nodiscard]] Read penalised() const {
    return event::Penalised{.seat = WH_TRY(seat()),
                            .offence = WH_TRY(choice("for", kOffences)),
                            .points = WH_TRY(points("points")),
                            .loses_turn = WH_TRY(json::boolean(json_, "loses_turn"))};
  }

  [[nodiscard]] Read lettered() const {
    const LetterMove move =
        WH_TRY(parse_letter_move(WH_TRY(json::string(json_, "move")), rules_.alphabet()));
    if (!rules_.layout.contains(move.at)) return fail("", "the letter is off the board");
    event::Lettered event{.seat = WH_TRY(seat()), .at = move.at, .letter = move.letter};
    event.claims = WH_TRY(words());
    return event;
  }

  [[nodiscard]] Read judged() const {
    event::Judged event{.seat = WH_TRY(seat()), .points = WH_TRY(points("points"))};
    event.word = WH_TRY(rules_.alphabet().read_word(WH_TRY(json::string(json_, "word"))));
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
    event.points = WH_TRY(points("points"));
    event.went_out = WH_TRY(json::boolean(json_, "went_out"));
    return event;
  }

  [[nodiscard]] Read ended() const {
    event::Ended event;
    event.reason = WH_TRY(choice("reason", kEndReasons));
    const auto seats = WH_TRY(json::integers(json_, "winning_seats", 0, last_seat()));
    for (const int winner : seats) event.winners.push_back(static_cast<Seat>(winner));
    return event;
  }

  const Json& json_;
  const Rules& rules_;
  const View& view_;
};

}  // namespace

Result<std::optional<Event>> event_from_json(const Json& json, const Rules& rules,
                                             const View& view) {
  return EventReader(json, rules, view).read();
}

}  // namespace wordhall::protocol
