#pragma once

#include "bots/tournament/lane.hpp"
#include "bots/tournament/plan.hpp"
#include "cli/common/setup.hpp"
#include "platform/child_process.hpp"
#include "protocol/client/address.hpp"

namespace wordhall::cli {

// A tournament's player as --player gives it: NAME=LEVEL[,KEY=VALUE...], NAME=engine:CMD or
// NAME=network:CMD.
class Entrant {
 public:
  // `usual` has the tournament's dictionary and leaves. The entrant's own files are checked.
  static Result<Entrant> parse(std::string_view given, const SetupFlags& usual,
                               std::optional<double> seconds, const Rules& rules,
                               const Lexicon& lexicon);

  [[nodiscard]] ChildProcess::Command command(const protocol::Address& host) const;

  tournament::Plan::Player player;
  tournament::Program program;
  bool is_named = true;  // Otherwise its level stands in.
  std::string own_net;   // The file, if it names one.

 private:
  Result<> read_level(std::string_view spec, SetupFlags flags, const Rules& rules,
                      const Lexicon& lexicon);
  Result<> check_net(const SetupFlags& flags, const Values& values, const Rules& rules) const;

  std::vector<std::string> bot_arguments_;
  std::string network_command_;
};

}  // namespace wordhall::cli
