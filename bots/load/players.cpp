#include "bots/load/scene.hpp"
#include "engine/formats/cgp.hpp"
#include "engine/formats/notation.hpp"

namespace wordhall::load {

class Players {
 public:
  Players(Scene& scene, int number)
      : scene_(scene),
        name_(fmt::format("pair{}", number)),
        callers_{Caller(scene.executor, name_ + "a", name_),
                 Caller(scene.executor, name_ + "b", name_)},
        period_(static_cast<double>(scene.plan.games) / scene.plan.moves_a_second) {}

  Task<> run() {
    ++scene_.tables_playing;
    for (bool done = false; !done;) {
      try {
        co_await visit();
        done = scene_.act == Scene::Act::kFinishing;
      } catch (const boost::system::system_error& cause) {
        scene_.note_lost_connection(name_, cause);
      }
      co_await scene_.pause(Span(0.02));
    }
    --scene_.tables_playing;
  }

 private:
  static constexpr int kGamesAVisit = 3;

  // A move whose reply has not come.
  struct Pending {
    int game = 0;
    int turn = 0;
    int player = 0;
    std::string fields;
  };

  Task<> visit() {
    const Json welcome = co_await callers_[0].arrive(scene_.host.port());
    co_await callers_[1].arrive(scene_.host.port());
    scene_.counts.arrivals += 2;
    if (!std::exchange(has_arrived_, true)) scene_.arrived += 2;
    // As a real client does, though the host may have stored it already.
    if (pending_.game != 0) co_await send_pending();
    for (const Json& table : welcome.at("tables")) {
      const std::string where = fmt::format(R"("table":{})", table.at("table").get<int>());
      const Json first = co_await callers_[0].ask("sit", where);
      co_await callers_[1].ask("sit", where);
      if (!first.contains("error")) co_await play(table.at("table"));
    }
    for (int game = 0; game < kGamesAVisit && scene_.act != Scene::Act::kFinishing; ++game) {
      const Json opened = co_await callers_[0].ask("create");
      const int table = opened.at("table");
      const std::string where = fmt::format(R"("table":{})", table);
      co_await callers_[1].ask("sit", where);
      co_await play(table);
    }
  }

  // Each player reads up to their next turn, and leaves the rest for later.
  Task<> play(int table) {
    int turn = 0;
    for (int player = 0;;) {
      const Json notice = co_await callers_[player].next_notice();
      if (notice.value("table", 0) != table) continue;
      if (notice.at("event") == "table-closed") co_return;
      if (notice.at("event") != "turn" || notice.at("turn") < turn) continue;
      turn = notice.at("turn");
      if (notice.contains("rack")) {
        co_await wait_for_slot();
        const std::string move = best_move(notice);
        scene_.ledger.note_sent(table, turn, move);
        pending_ = {
            .game = table,
            .turn = turn,
            .player = player,
            .fields = fmt::format(R"("table":{},"turn":{},"move":"{}")", table, turn, move)};
        const bool accepted = co_await send_pending();
        if (!accepted) throw std::runtime_error(fmt::format("the host refused the move {}", move));
        ++turn;
      }
      player = 1 - player;
    }
  }

  Task<> wait_for_slot() {
    if (scene_.act == Scene::Act::kFinishing) co_return;
    const Clock::time_point now = Clock::now();
    // A little lateness is made up, but not a long wait.
    if (slot_ + period_ < now) slot_ = now + (period_ * scene_.random.fraction());
    const Span wait = slot_ - now;
    slot_ += period_;
    co_await scene_.pause(wait);
  }

  Task<bool> send_pending() {
    const Clock::time_point sent = Clock::now();
    const Json reply = co_await callers_[pending_.player].ask("move", pending_.fields);
    const Pending done = std::exchange(pending_, {});
    if (reply.contains("error")) co_return false;
    scene_.counts.millis_a_move.push_back(
        std::chrono::duration<float, std::milli>(Clock::now() - sent).count());
    scene_.ledger.note_acknowledged(done.game, done.turn);
    co_return true;
  }

  std::string best_move(const Json& turn) {
    const std::string cgp = fmt::format("{} {}/ 0/0 0", turn.at("board").get<std::string>(),
                                        turn.at("rack").get<std::string>());
    const View view = movers_view(scene_.rules, parse_cgp(cgp, scene_.rules).value());
    return to_string(scene_.evaluator.best(view).move, scene_.rules.alphabet());
  }

  Scene& scene_;
  std::string name_;
  std::array<Caller, 2> callers_;
  Span period_;
  std::chrono::time_point<Clock, Span> slot_;
  Pending pending_;
  bool has_arrived_ = false;
};

Task<> play_games(Scene& scene, int number) {
  Players players(scene, number);
  co_await players.run();
}

}  // namespace wordhall::load
