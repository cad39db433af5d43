#include "protocol/table/game.hpp"

#include "engine/base/overloaded.hpp"
#include "engine/formats/cgp.hpp"
#include "engine/formats/gcg_draws.hpp"
#include "engine/formats/gcg_export.hpp"
#include "engine/formats/notation.hpp"
#include "protocol/messages/crossword_events.hpp"
#include "protocol/table/boggle_game.hpp"

namespace wordhall::protocol {
namespace {

// The crossword game and the game of letters.
class BoardGame final : public Game {
 public:
  explicit BoardGame(const Fixture& fixture)
      : fixture_(fixture), rules_(fixture.rules), nicks_(fixture.nicks()) {}

  [[nodiscard]] std::unique_ptr<Game> copy() const override {
    return std::make_unique<BoardGame>(*this);
  }

  std::vector<Json> begin() override {
    return append(start_game(rules_, static_cast<int>(nicks_.size()), fixture_.shuffle));
  }

  Result<std::vector<Json>> act(Seat seat, const Command& command,
                                const TimePenalties& penalties) override {
    const Action action = WH_TRY(match(
        command, [&](const Turn& turn) { return read_turn(turn); },
        [](const auto& other) { return Result<Action>(other); }));
    const auto events = decide(rules_, fixture_.lexicon, state_, seat, action, penalties);
    if (!events) return tl::unexpected(describe(events.error(), rules_.alphabet()));
    return append(*events);
  }

  Result<> restore(const Json& stored) override {
    std::optional<Event> event = WH_TRY(event_from_json(stored, rules_, state_.view({})));
    if (!event) return {};
    if (auto* started = std::get_if<event::Started>(&*event)) started->shuffle = fixture_.shuffle;
    evolve(rules_, state_, log_.emplace_back(*event));
    return {};
  }

  [[nodiscard]] Status status() const override {
    const PublicState& table = state_.table;
    const auto active = table.active_seats();
    Status status{.to_move = table.to_move,
                  .turns_taken = table.turns_taken,
                  .active = {active.begin(), active.end()}};
    if (table.ending) status.outcome = outcome_of(table, nicks_);
    if (!table.review) return status;

    const Review& review = *table.review;
    Query query{.subject = std::string(kQuestions.name(review.question)),
                .voters = status.active,
                .words = written(review.words, rules_.alphabet())};
    std::erase_if(query.voters, [&](Seat seat) {
      return (seat == table.to_move) != (review.question == Question::kKeep);
    });
    if (rules_.game == GameKind::kLetters) query.words.resize(1);
    status.query = std::move(query);
    return status;
  }

  [[nodiscard]] Json summary(std::optional<Seat> viewer) const override {
    const View view = state_.view(viewer);
    Json json = {{"scores", outcome_of(view.table, nicks_).to_json().at("scores")},
                 {"bag", view.table.bag_size}};
    if (view.has_turn()) {
      json["rack"] = rules_.alphabet().write(view.rack);
      json["board"] = to_cgp(view.table.board, rules_);
    }
    return json;
  }

  [[nodiscard]] std::optional<std::string> record() const override {
    if (rules_.game != GameKind::kCrossword) return {};
    return gcg::write(gcg::record_of(rules_, fixture_.dictionary_name, nicks_, log_));
  }

 private:
  [[nodiscard]] Result<Action> read_turn(const Turn& turn) const {
    const Result<Move> move = parse_move(turn.notation, rules_.alphabet());
    const Placement* placement = move ? std::get_if<Placement>(&*move) : nullptr;
    if (turn.timed_out)
      return Timeout{placement != nullptr ? std::optional(*placement) : std::nullopt};
    if (rules_.game == GameKind::kCrossword || (move && placement == nullptr)) return WH_TRY(move);
    return WH_TRY(parse_letter_move(turn.notation, rules_.alphabet()));
  }

  std::vector<Json> append(const std::vector<Event>& events) {
    std::vector<Json> entries;
    for (const Event& event : events) {
      evolve(rules_, state_, log_.emplace_back(event));
      // Whatever a spectator is not shown is private, so `seen_by` alone decides what is hidden.
      Json& entry = entries.emplace_back(to_json(seen_by({}, event), rules_, nicks_));
      const Json whole = to_json(event, rules_, nicks_);
      for (const auto& [key, value] : whole.items()) {
        if (!entry.contains(key)) entry["private"][key] = value;
      }
      const auto* played = std::get_if<event::Played>(&event);
      if (played != nullptr && std::popcount(played->play.fresh) == rules_.rack_size)
        entry["bingo"] = true;
      if (std::holds_alternative<event::Started>(event))
        entry["shuffle_hash"] = gcg::commitment_to(fixture_.shuffle);
      if (std::holds_alternative<event::Ended>(event)) reveal_in(entry);
    }
    return entries;
  }

  void reveal_in(Json& ended) const {
    ended.update(outcome_of(state_.table, nicks_).to_json());
    for (std::size_t seat = 0; seat < nicks_.size(); ++seat) {
      ended["racks"][nicks_[seat]] = rules_.alphabet().write(state_.racks[seat]);
    }
    ended["shuffle_secret"] = hex(fixture_.shuffle.bytes);
  }

  const Fixture& fixture_;
  const Rules& rules_;
  std::vector<std::string> nicks_;
  std::vector<Event> log_;
  GameState state_;
};

}  // namespace

std::vector<std::string> Fixture::nicks() const {
  std::vector<std::string> result(players.size());
  std::ranges::transform(players, result.begin(), &Player::nick);
  return result;
}

Rules rules_in_force(Rules rules) {
  if (rules.table.owner_ends) rules.table.rated = false;
  return rules;
}

std::unique_ptr<Game> make_game(const Fixture& fixture) {
  if (fixture.rules.game == GameKind::kBoggle) return make_boggle_game(fixture);
  return std::make_unique<BoardGame>(fixture);
}

Json seen_from(std::optional<Seat> viewer, Json event, bool reveal) {
  const auto found = event.find("private");
  if (found == event.end()) return event;
  const Json hidden = std::move(*found);
  event.erase(found);
  if (reveal || (viewer && event.at("seat") == index(*viewer))) event.update(hidden);
  return event;
}

}  // namespace wordhall::protocol
