#pragma once

#include <functional>
#include <vector>

#include "engine/crossword/rules.hpp"
#include "engine/evaluation/values.hpp"
#include "platform/files.hpp"

// A crowd of real protocol clients at a host that it starts itself, on loopback (docs/hosting.md).
namespace wordhall::load {

struct Plan {
  int connections = 10'000;  // The players, and the rest in the lobby.
  int games = 2000;
  int moves_a_second = 2000;
  int pests = 8;  // Further clients that misbehave.
  bool tls = false;
  bool websocket = false;
  int handshakes = 0;  // At once, every two seconds. They need `tls`.
  int exporters = 0;   // Clients that keep exporting a long game.
  bool match = false;  // One of the games is the host's own match.
  double seconds = 30;
  int kills = 0;  // If any, the run lasts until the host has been killed so often.
  std::uint64_t seed = 0;
  Path folder;  // Empty, and for the host's store.
  Path program;
  std::function<void(std::string_view step)> on_step;
  // Returns false to give the run up.
  std::function<bool(double fraction)> on_progress;
};

struct Start {
  double seconds = 0;
  double megabytes = 0;
};

struct Findings {
  // From when everybody is in until the time is up.
  double seconds = 0;
  long moves = 0;
  double median_millis = 0;  // From sending a move to its reply.
  double p99_millis = 0;
  double worst_millis = 0;
  double lobby_bytes_a_second = 0;  // That each client in the lobby received.
  long arrivals = 0;
  long pests_refused = 0;
  long handshakes = 0;
  long exports = 0;
  std::vector<double> megabytes;  // The host's, after each tenth of the run.
  double peak_megabytes = 0;

  int kills = 0;
  long games_finished = 0;
  int match_games = 0;
  Start empty_start;
  Start full_start;  // With all those games in the store.
  std::vector<std::string> faults;
};

// The rules and words must be those that a host has by default.
Result<Findings> run(const Rules& rules, const Lexicon& lexicon, const Leaves& leaves,
                     const Plan& plan);

}  // namespace wordhall::load
