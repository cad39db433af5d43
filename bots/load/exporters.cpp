#include "bots/load/crowd.hpp"

namespace wordhall::load {

namespace request = protocol::request;

Task<int> play_long_game(Crowd& crowd) {
  constexpr int kTurns = 5000;
  std::array<AsyncClient, 2> clients{crowd.client("long-a", "long"),
                                     crowd.client("long-b", "long")};
  for (AsyncClient& client : clients) co_await client.arrive(crowd.host.port());
  request::Create create{.settings = {.set = protocol::Document{R"({"scoreless_rounds":0})"}}};
  const protocol::reply::Done opened = co_await clients[0].demand(std::move(create));
  const int table = opened.table.value_or(0);
  co_await clients[1].demand(request::Sit{.table = table});
  // Who starts is drawn by lot, so the first pass may be out of turn.
  for (int turn = 0; turn < kTurns; ++turn) {
    request::Move pass{.table = table, .move = "-"};
    std::ignore = co_await clients[turn % 2].ask(std::move(pass));
    clients[turn % 2].forget_notices();
  }
  request::Resign resign{.table = table};
  co_await clients[0].demand(std::move(resign));
  co_return table;
}

Task<> export_again_and_again(Crowd& crowd, int number, int game) {
  const std::string name = fmt::format("exporter{}", number);
  AsyncClient client = crowd.client(name, name);
  for (;;) {
    try {
      co_await client.arrive(crowd.host.port());
      while (crowd.stage != Crowd::Stage::kFinishing) {
        co_await client.demand(request::Export{.game = game});
        client.forget_notices();
        ++crowd.counts.exports;
      }
      co_return;
    } catch (const boost::system::system_error& cause) {
      crowd.note_lost_connection(name, cause);
    }
    co_await crowd.pause(Span(0.02));
  }
}

}  // namespace wordhall::load
