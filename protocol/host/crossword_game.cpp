#include "protocol/host/crossword_game.hpp"

#include <climits>

#include "engine/base/json.hpp"
#include "engine/crossword/game.hpp"
#include "engine/formats/cgp.hpp"
#include "engine/formats/gcg_export.hpp"
#include "engine/formats/notation.hpp"
#include "engine/formats/preset.hpp"
#include "protocol/messages/crossword_events.hpp"

namespace wordhall::protocol {
namespace {

class CrosswordGame final : public Game {
 public:
  CrosswordGame(const Rules& rules, const Lexicon& lexicon, std::vector<std::string> nicks,
                const Secret& secret)
      : rules_(rules), lexicon_(lexicon), nicks_(std::move(nicks)) {
    append(start_game(rules_, static_cast<int>(nicks_.size()), secret));
  }

  Result<> act(Seat seat, std::string_view type, const Json& request) override {
    const Action action = type == "resign" ? Action(Resign{}) : Action(WH_TRY(read_move(request)));
    const auto events = decide(rules_, lexicon_, state_, seat, action);
    if (!events) return tl::unexpected(describe(events.error(), rules_.alphabet()));
    append(*events);
    return {};
  }

  [[nodiscard]] std::size_t event_count() const override { return log_.size(); }

  [[nodiscard]] Json event(std::size_t number, std::optional<Seat> viewer) const override {
    Json json = to_json(seen_by(viewer, log_[number]), rules_, nicks_);
    if (std::holds_alternative<event::Ended>(log_[number])) json.update(standings().to_json());
    return json;
  }

  [[nodiscard]] Json turn(std::optional<Seat> viewer) const override {
    const View view = state_.view(viewer);
    Json json = {{"event", "turn"},
                 {"turn", turn_number()},
                 {"seat", index(view.table.to_move)},
                 {"player", nicks_[index(view.table.to_move)]},
                 {"scores", Json::object()},
                 {"bag", view.table.bag_size}};
    for (const auto& [nick, score] : standings().scores) json["scores"][nick] = score;
    if (view.has_turn()) {
      json["rack"] = rules_.alphabet().write(view.rack);
      json["board"] = to_cgp(view.table.board, rules_);
    }
    return json;
  }

  [[nodiscard]] std::optional<Outcome> outcome() const override {
    return state_.table.ending ? std::optional(standings()) : std::nullopt;
  }

  [[nodiscard]] std::string record() const override {
    return gcg::write(gcg::record_of(rules_, lexicon_.name(), nicks_, log_));
  }

 private:
  [[nodiscard]] int turn_number() const { return state_.table.turns_taken + 1; }

  [[nodiscard]] Result<Move> read_move(const Json& request) const {
    const int meant_for = WH_TRY(json::integer(request, "turn", 1, INT_MAX, turn_number()));
    if (meant_for != turn_number()) {
      return fail("wrong-turn", "that move was for turn {}, but this is turn {}", meant_for,
                  turn_number());
    }
    return parse_move(WH_TRY(json::string(request, "move")), rules_.alphabet());
  }

  void append(const std::vector<Event>& events) {
    for (const Event& event : events) evolve(rules_, state_, log_.emplace_back(event));
  }

  [[nodiscard]] Outcome standings() const { return outcome_of(state_.table, nicks_); }

  const Rules& rules_;
  const Lexicon& lexicon_;
  std::vector<std::string> nicks_;
  std::vector<Event> log_;
  GameState state_;
};

}  // namespace

Json CrosswordSetup::describe() const {
  return {{"game", "crossword"}, {"rules", to_json(rules_)}};
}

std::unique_ptr<Game> CrosswordSetup::start(std::vector<std::string> nicks,
                                            const Secret& secret) const {
  return std::make_unique<CrosswordGame>(rules_, lexicon_, std::move(nicks), secret);
}

}  // namespace wordhall::protocol
