#pragma once

#include <map>
#include <string>
#include <vector>

#include "bots/strategy/strategy.hpp"
#include "platform/child_process.hpp"

namespace wordhall::cli {

// The `wordhall bot` processes that a host starts. None outlives this.
class BotCrew {
 public:
  // The last level serves for any bots beyond those listed.
  BotCrew(int count, const std::vector<Level>& levels);
  BotCrew(const BotCrew&) = delete;
  BotCrew& operator=(const BotCrew&) = delete;
  ~BotCrew();

  // Each bot's nickname, and the secret that claims it.
  [[nodiscard]] std::map<std::string, std::string> credentials() const;

  // `arguments` are the address and whatever else every bot is told.
  Result<> start(std::vector<std::string> arguments);

  // Starts again any that has died, which then takes its seat back. Fails if one keeps dying.
  Result<> revive();

 private:
  struct Member {
    Level level;
    std::string nick;
    std::string secret;
    std::optional<ChildProcess> process;
    int restarts = 0;
  };

  Result<> launch(Member& member) const;

  std::vector<Member> members_;
  std::vector<std::string> arguments_;
};

}  // namespace wordhall::cli
