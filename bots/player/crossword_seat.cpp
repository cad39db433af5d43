#include <set>

#include "bots/evaluation/net_evaluator.hpp"
#include "bots/levels/time_budget.hpp"
#include "bots/player/news_watch.hpp"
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
    if (!table.has_turn()) return ponder(table);
    if (!std::exchange(has_moved_, true)) tell_if_no_net(table);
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

  static const View& view_of(const protocol::TableMirror& table) {
    return std::get<protocol::CrosswordView>(table.game()).view();
  }

  void tell_if_no_net(const protocol::TableMirror& table) {
    const PublicState& state = view_of(table).table;
    const auto notice = no_net_notice(knowledge_.values, *rules_, state.active_seats().size());
    if (settings_.level < Level::kMaster || !notice) return;
    settings_.on_no_net(*notice);
    if (table.info().bots.size() < table.info().players.size()) {
      std::ignore = session_.ask(
          protocol::request::Chat{.table = table.info().id,
                                  .text = "No value net fits this game, so I play a bit weaker."});
    }
  }

  // It stops as soon as the host has anything to say, about any table, and asks to go on
  // afterwards.
  std::optional<Time> ponder(const protocol::TableMirror& table) {
    constexpr Seconds kLongest{60};
    if (!rules_->table.pondering || !table.is_playing() || view_of(table).table.review) return {};
    NewsWatch news(session_.client());
    strategy_->ponder(view_of(table), Deadline::after(kLongest, [&] { return news.has_come(); }));
    return news.has_come() ? std::optional(std::chrono::steady_clock::now()) : std::nullopt;
  }

  // Makes the best move that has not been refused before, or in the end passes.
  bool is_refused_for_words(const protocol::TableMirror& table) {
    const Move move = choose(view_of(table));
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
    const Seconds allowed = tries_ == 0 ? time_to_think() : Seconds(0);
    // While it thinks, its other tables wait. If one may be waiting, this one gets only its share.
    const auto games = std::ranges::count_if(
        session_.tables(), [](const auto& entry) { return entry.second.is_playing(); });
    const Deadline share =
        Deadline::after(allowed / std::max<double>(static_cast<double>(games), 1));
    NewsWatch news(session_.client());
    const Deadline deadline =
        Deadline::after(allowed, [&] { return share.passed() && news.has_come(); });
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
  bool has_moved_ = false;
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
