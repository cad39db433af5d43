#include "bots/levels/boggle_strategy.hpp"
#include "bots/player/seat.hpp"

namespace wordhall {
namespace {

class BoggleSeat final : public BotSeat {
 public:
  BoggleSeat(protocol::Session& session, Level level, Knowledge knowledge)
      : session_(session), level_(level), knowledge_(std::move(knowledge)) {}

  std::optional<Time> act(const protocol::TableMirror& table) override {
    const Seat own = table.seat().value_or(Seat{});
    const auto& game = std::get<protocol::BoggleView>(table.game());
    if (!table.has_turn() || finished_) return std::nullopt;
    const Time now = std::chrono::steady_clock::now();
    if (!begun_) begin(table, game.round(), own, now);
    // A table's clock stops for a pause, so where there is one it sets the pace.
    const std::chrono::milliseconds elapsed =
        table.clocks().empty()
            ? std::chrono::duration_cast<std::chrono::milliseconds>(now - begun_.value_or(now))
            : time_allowed(table) - std::chrono::milliseconds(table.clocks().front());

    const bool paced = keeps_somebody_company(table, game.round());
    for (; next_ < plan_.size(); ++next_) {
      if (paced && plan_[next_].after > elapsed) return now + (plan_[next_].after - elapsed);
      if (!send(table, game.alphabet().spell(plan_[next_].word))) return std::nullopt;
    }
    finished_ = send(table, protocol::BoggleView::kFinish);
    return std::nullopt;
  }

 private:
  static std::chrono::seconds time_allowed(const protocol::TableMirror& table) {
    constexpr std::chrono::seconds kUsual{180};
    const TableRules& rules = table.rules()->table;
    return rules.clock == ClockKind::kNone ? kUsual : std::chrono::seconds(rules.clock_seconds);
  }

  static bool keeps_somebody_company(const protocol::TableMirror& table,
                                     const boggle::PublicRound& round) {
    return std::ranges::any_of(round.players.active_seats(), [&](Seat seat) {
      return !round.searchers[index(seat)].finished &&
             std::ranges::count(table.info().bots, table.nick_of(seat)) == 0;
    });
  }

  void begin(const protocol::TableMirror& table, const boggle::PublicRound& round, Seat own,
             Time now) {
    begun_ = now;
    const Secret luck = Secret{sha256(table.info().shuffle_hash)}.derive("search", index(own));
    plan_ = plan_search(level_, round.puzzle, knowledge_.lexicon, knowledge_.familiarity,
                        time_allowed(table), Random(luck));
  }

  // False if it should be tried again once the table has moved on.
  bool send(const protocol::TableMirror& table, std::string_view move) {
    const auto reply = session_.ask(table.move_request(move));
    return reply || reply.error().code == "unknown-words" || reply.error().code == "already-found";
  }

  protocol::Session& session_;
  Level level_;
  Knowledge knowledge_;
  std::optional<Time> begun_;
  std::vector<TimedWord> plan_;
  std::size_t next_ = 0;
  bool finished_ = false;
};

}  // namespace

std::unique_ptr<BotSeat> make_boggle_seat(protocol::Session& session, const BotSettings& settings,
                                          Knowledge knowledge) {
  return std::make_unique<BoggleSeat>(session, settings.level, std::move(knowledge));
}

}  // namespace wordhall
