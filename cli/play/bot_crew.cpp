#include "cli/play/bot_crew.hpp"

#include "cli/common/output.hpp"
#include "platform/entropy.hpp"
#include "platform/places.hpp"

namespace wordhall::cli {

BotCrew::BotCrew(int count, const std::vector<Level>& levels) {
  for (int number = 0; number < count; ++number) {
    const Level level = levels[std::min<std::size_t>(number, levels.size() - 1)];
    members_.push_back({.level = level,
                        .nick = fmt::format("{}{}", kLevels.name(level), number + 1),
                        .secret = hex(fresh_secret().bytes)});
  }
}

BotCrew::~BotCrew() {
  // They leave by themselves when the host closes; the rest are killed as they are destroyed.
  for (Member& member : members_) {
    if (member.process) member.process->wait_for(std::chrono::milliseconds(250));
  }
}

std::map<std::string, std::string> BotCrew::credentials() const {
  std::map<std::string, std::string> secrets;
  for (const Member& member : members_) secrets[member.nick] = member.secret;
  return secrets;
}

Result<> BotCrew::start(std::vector<std::string> arguments) {
  arguments_ = std::move(arguments);
  for (Member& member : members_) WH_TRY(launch(member));
  return {};
}

Result<> BotCrew::launch(Member& member) const {
  // The secret goes in the environment, where other users cannot read it.
  ChildProcess::Command command{.program = executable_path(),
                                .arguments = {"bot", "--name", member.nick, "--level",
                                              std::string(kLevels.name(member.level))},
                                .environment = {"WORDHALL_SECRET=" + member.secret}};
  command.arguments.insert(command.arguments.end(), arguments_.begin(), arguments_.end());
  member.process = WH_TRY(ChildProcess::start(command));
  return {};
}

Result<> BotCrew::revive() {
  constexpr int kMostRestarts = 3;
  for (Member& member : members_) {
    const auto status = member.process ? member.process->wait_for({}) : std::nullopt;
    if (!status) continue;
    if (++member.restarts > kMostRestarts) {
      return fail("bot-failed", "the bot {} keeps stopping (exit status {})", member.nick, *status);
    }
    remark(fmt::format("the bot {} stopped (exit status {}); starting it again", member.nick,
                       *status));
    WH_TRY(launch(member));
  }
  return {};
}

}  // namespace wordhall::cli
