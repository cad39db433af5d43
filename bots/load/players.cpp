#include <boost/asio/co_spawn.hpp>

#include "bots/load/crowd.hpp"
#include "engine/formats/cgp.hpp"
#include "engine/formats/notation.hpp"

namespace wordhall::load {

namespace notice = protocol::notice;
namespace request = protocol::request;

class Players {
 public:
  Players(Crowd& crowd, int number)
      : crowd_(crowd),
        name_(fmt::format("pair{}", number)),
        clients_{crowd.client(name_ + "a", name_), crowd.client(name_ + "b", name_)},
        plays_match_(crowd.plan.match && number == 0),
        period_(static_cast<double>(crowd.plan.games) / crowd.plan.moves_a_second) {}

  Task<> run() {
    ++crowd_.tables_playing;
    for (bool done = false; !done;) {
      try {
        co_await visit();
        done = crowd_.stage == Crowd::Stage::kFinishing;
      } catch (const boost::system::system_error& cause) {
        crowd_.note_lost_connection(name_, cause);
      }
      co_await crowd_.pause(Span(0.02));
    }
    --crowd_.tables_playing;
  }

 private:
  static constexpr int kGamesAVisit = 3;

  // A move whose reply has not come.
  struct Pending {
    int game = 0;
    int turn = 0;
    int player = 0;
    std::string move;
  };

  Task<> visit() {
    const protocol::reply::Welcome welcome = co_await clients_[0].arrive(crowd_.host.port());
    co_await clients_[1].arrive(crowd_.host.port());
    crowd_.counts.arrivals += 2;
    if (!std::exchange(has_arrived_, true)) crowd_.arrived += 2;
    // As a real client does, though the host may have stored it already.
    if (pending_.game != 0) co_await send_pending();
    for (const protocol::TableListing& listing : welcome.tables) {
      const Result<protocol::reply::Done> first =
          co_await clients_[0].ask(request::Sit{.table = listing.table});
      std::ignore = co_await clients_[1].ask(request::Sit{.table = listing.table});
      if (first) co_await play(listing.table);
    }
    for (int game = 0; game < kGamesAVisit && crowd_.stage != Crowd::Stage::kFinishing; ++game) {
      const int table = co_await take_new_table();
      co_await clients_[1].demand(request::Sit{.table = table});
      co_await play(table);
    }
  }

  Task<int> take_new_table() {
    protocol::reply::Done seated;
    if (plays_match_) {
      seated = co_await clients_[0].demand(request::Sit());
    } else {
      request::Create create;
      seated = co_await clients_[0].demand(std::move(create));
    }
    co_return seated.table.value_or(0);
  }

  // Each player reads up to their next turn, and leaves the rest for later.
  Task<> play(int table) {
    int turn = 0;
    for (int player = 0;;) {
      const protocol::Notice heard = co_await clients_[player].next_notice();
      if (protocol::table_of(heard) != table) continue;
      if (std::holds_alternative<notice::TableClosed>(heard)) co_return;
      const auto* called = std::get_if<notice::Turn>(&heard);
      if (called == nullptr || called->turn < turn) continue;
      turn = called->turn;
      if (called->position.rack) {
        const std::string move = co_await asio::co_spawn(
            crowd_.thinking, best_move(called->position), asio::use_awaitable);
        co_await wait_for_slot();
        crowd_.moves.note_sent(table, turn, move);
        pending_ = {.game = table, .turn = turn, .player = player, .move = move};
        const bool accepted = co_await send_pending();
        if (!accepted) throw std::runtime_error(fmt::format("the host refused the move {}", move));
        ++turn;
      }
      player = 1 - player;
    }
  }

  Task<> wait_for_slot() {
    if (crowd_.stage == Crowd::Stage::kFinishing) co_return;
    const Clock::time_point now = Clock::now();
    // A little lateness is made up, but not a long wait.
    if (slot_ + period_ < now) slot_ = now + (period_ * crowd_.random.fraction());
    const Span wait = slot_ - now;
    slot_ += period_;
    co_await crowd_.pause(wait);
  }

  Task<bool> send_pending() {
    const Clock::time_point sent = Clock::now();
    request::Move move{.table = pending_.game, .move = pending_.move, .turn = pending_.turn};
    const Result<protocol::reply::Done> reply =
        co_await clients_[pending_.player].ask(std::move(move));
    const Pending done = std::exchange(pending_, {});
    if (!reply) co_return false;
    crowd_.counts.millis_a_move.push_back(
        std::chrono::duration<float, std::milli>(Clock::now() - sent).count());
    crowd_.moves.note_acknowledged(done.game, done.turn);
    co_return true;
  }

  Task<std::string> best_move(protocol::BriefPosition position) {
    const std::string cgp =
        fmt::format("{} {}/ 0/0 0", position.board.value_or(""), position.rack.value_or(""));
    const View view = movers_view(crowd_.rules, parse_cgp(cgp, crowd_.rules).value());
    co_return to_string(crowd_.evaluator.best(view).move, crowd_.rules.alphabet());
  }

  Crowd& crowd_;
  std::string name_;
  std::array<AsyncClient, 2> clients_;
  bool plays_match_;
  Span period_;
  std::chrono::time_point<Clock, Span> slot_;
  Pending pending_;
  bool has_arrived_ = false;
};

Task<> play_games(Crowd& crowd, int number) {
  Players players(crowd, number);
  co_await players.run();
}

}  // namespace wordhall::load
