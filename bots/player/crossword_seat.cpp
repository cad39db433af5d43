#include <set>

#include "bots/levels/time_budget.hpp"
#include "bots/player/seat.hpp"
#include "engine/crossword/scoring.hpp"
#include "engine/formats/notation.hpp"

namespace wordhall {
namespace {

// Plays at a built-in level.
class CrosswordSeat final : public BotSeat {
 public:
  CrosswordSeat(protocol::Session& session, const BotSettings& settings,
                std::shared_ptr<const Rules> rules, Knowledge knowledge)
      : session_(session),
        settings_(settings),
        rules_(std::move(rules)),
        knowledge_(std::move(knowledge)),
        strategy_(make_strategy(settings.level, *rules_, knowledge_, settings.threads)) {}

  void observe(const protocol::TableMirror& table) override {
    const crossword::Event& event = std::get<protocol::CrosswordView>(table.game()).last_event();
    strategy_->observe(event);
    if (const auto* offered = std::get_if<event::Offered>(&event))
      offered_ = offered->review.play.word;
    const auto* withdrawn = std::get_if<event::Withdrawn>(&event);
    if (withdrawn != nullptr && withdrawn->seat == table.seat()) avoid(offered_);
  }

  // Any other refusal means that the table has moved on, and its notices will call this again.
  std::optional<Time> act(const protocol::TableMirror& table) override {
    if (!table.has_turn()) return std::nullopt;
    if (turn_ != table.players().turns_taken) tries_ = 0;
    turn_ = table.players().turns_taken;
    while (is_refused_for_words(table)) {
    }
    return std::nullopt;
  }

 private:
  static constexpr int kMostTries = 20;

  static Word letters_of(const Placement& placement) {
    return ScoredWord{.word = placement}.letters();
  }

  void avoid(const Placement& placement) {
    refused_.insert(letters_of(placement));
    ++tries_;
  }

  // Makes the best move that has not been refused before, or in the end passes.
  bool is_refused_for_words(const protocol::TableMirror& table) {
    const Move move = choose(std::get<protocol::CrosswordView>(table.game()).view());
    const auto reply = session_.ask(table.move_request(to_string(move, rules_->alphabet())));
    if (reply || reply.error().code != "unknown-words") return false;
    const auto* placement = std::get_if<Placement>(&move);
    avoid(placement != nullptr ? *placement : Placement());
    return tries_ <= kMostTries;
  }

  // While the bot thinks, its clocks run at every table, so the tightest of them decides.
  [[nodiscard]] Seconds time_to_think() const {
    std::optional<Seconds> least;
    int timed_tables = 0;
    for (const auto& [id, table] : session_.tables()) {
      const auto seat = table.seat();
      const auto* game = table.game_as<protocol::CrosswordView>();
      if (!seat || !table.is_playing() || game == nullptr) continue;
      const std::vector<std::int64_t> clocks = table.clocks();
      std::optional<Seconds> left;
      if (index(*seat) < std::ssize(clocks)) left = std::chrono::milliseconds(clocks[index(*seat)]);
      const Seconds time =
          thinking_time(*table.rules(), game->view().table, settings_.seconds, left);
      least = std::min(least.value_or(time), time);
      timed_tables += left ? 1 : 0;
    }
    return least.value_or(Seconds(0)) / std::max(timed_tables, 1);
  }

  Move choose(const View& view) {
    constexpr int kAlternatives = 500;
    if (tries_ >= kMostTries) return Pass{};
    const Deadline deadline = Deadline::after(tries_ == 0 ? time_to_think() : Seconds(0));
    for (const Candidate& choice :
         strategy_->choose(view, refused_.empty() ? 1 : kAlternatives, deadline)) {
      const auto* placement = std::get_if<Placement>(&choice.move);
      if (placement == nullptr || !refused_.contains(letters_of(*placement))) return choice.move;
    }
    return Pass{};
  }

  protocol::Session& session_;
  const BotSettings& settings_;
  std::shared_ptr<const Rules> rules_;
  Knowledge knowledge_;
  std::unique_ptr<Strategy> strategy_;
  Placement offered_;
  std::set<Word> refused_;
  int turn_ = 0;
  int tries_ = 0;  // On that turn.
};

}  // namespace

std::unique_ptr<BotSeat> make_crossword_seat(protocol::Session& session,
                                             const BotSettings& settings,
                                             const protocol::TableMirror& table,
                                             Knowledge knowledge) {
  return std::make_unique<CrosswordSeat>(session, settings, table.rules(), std::move(knowledge));
}

}  // namespace wordhall
