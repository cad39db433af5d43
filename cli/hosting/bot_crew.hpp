#pragma once

#include <string>
#include <vector>

#include "platform/child_process.hpp"
#include "protocol/games/common/game.hpp"

namespace wordhall::cli {

// The `wordhall bot` processes that a host starts. None outlives this.
class BotCrew {
 public:
  // `arguments` are the address and whatever else every bot is told.
  BotCrew(std::vector<std::string> arguments, std::string password, bool quiet)
      : arguments_(std::move(arguments)), password_(std::move(password)), quiet_(quiet) {}
  BotCrew(const BotCrew&) = delete;
  BotCrew& operator=(const BotCrew&) = delete;
  ~BotCrew();

  // For those that start from now on.
  void set_arguments(std::vector<std::string> arguments) { arguments_ = std::move(arguments); }
  Result<> start(const protocol::Player& bot, const std::string& secret);

  // Starts again any that has died, which then takes its seats back. Fails if one keeps dying.
  Result<> revive();

 private:
  struct Member {
    protocol::Player bot;
    std::string secret;
    std::optional<ChildProcess> process;
    std::chrono::steady_clock::time_point started;
    int restarts = 0;  // In a row, each soon after the last.
  };

  Result<> launch(Member& member) const;

  std::vector<std::string> arguments_;
  std::string password_;
  bool quiet_;
  std::vector<Member> members_;
};

}  // namespace wordhall::cli
