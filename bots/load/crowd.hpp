#pragma once

#include <boost/asio/steady_timer.hpp>
#include <boost/asio/use_awaitable.hpp>

#include "bots/evaluation/static_evaluator.hpp"
#include "bots/load/async_client.hpp"
#include "bots/load/host_process.hpp"
#include "bots/load/move_audit.hpp"
#include "engine/base/quick_random.hpp"

namespace wordhall::load {

using Clock = std::chrono::steady_clock;
using Span = std::chrono::duration<double>;

// What all the clients of a run share. They take turns on one thread.
struct Crowd {
  enum class Stage : std::uint8_t { kArriving, kMeasuring, kFinishing };

  // What is counted while measuring.
  struct Counts {
    std::vector<float> millis_a_move;
    std::size_t lobby_bytes = 0;
    long arrivals = 0;
    long pests_refused = 0;
    long exports = 0;
  };

  const Plan& plan;
  const Rules& rules;
  StaticEvaluator evaluator;
  asio::any_io_executor executor;
  // A thread of low priority, where the evaluator is used. A reply that waited for other players
  // to think would seem slow through no fault of the host's.
  asio::any_io_executor thinking;
  Network& network;
  HostProcess host{plan};
  MoveAudit moves;
  QuickRandom random{plan.seed, 0};
  Counts counts;
  Stage stage = Stage::kArriving;
  int arrived = 0;
  int tables_playing = 0;

  AsyncClient client(std::string nick, std::string secret) {
    return {network, std::move(nick), std::move(secret)};
  }
  [[nodiscard]] Task<> pause(Span time) const {
    asio::steady_timer timer(executor, std::chrono::duration_cast<Clock::duration>(time));
    co_await timer.async_wait(asio::use_awaitable);
  }
  // Only a host that is being killed may drop a client that behaves.
  void note_lost_connection(std::string_view who, const std::exception& cause) {
    if (plan.kills == 0) moves.note_fault(fmt::format("{} was dropped: {}", who, cause.what()));
  }
};

// Two players who play one game after another, until the last has finished.
Task<> play_games(Crowd& crowd, int number);
// Somebody who reads the lists, chats, watches, leaves and comes back.
Task<> idle_in_lobby(Crowd& crowd, int number);
// By its number: it never says hello, trickles bytes, floods the chat or stops reading.
Task<> pester(Crowd& crowd, int number);
// Two players pass thousands of times. Returns the game's number.
Task<int> play_long_game(Crowd& crowd);
Task<> export_again_and_again(Crowd& crowd, int number, int game);

}  // namespace wordhall::load
