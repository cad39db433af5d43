#include "cli/hosting/bot_crew.hpp"

#include "bots/levels/strategy.hpp"
#include "cli/common/output.hpp"
#include "platform/places.hpp"

namespace wordhall::cli {

BotCrew::~BotCrew() {
  // They leave by themselves when the host closes; the rest are killed as they are destroyed.
  for (Member& member : members_) {
    if (member.process) member.process->wait_for(std::chrono::milliseconds(250));
  }
}

Result<> BotCrew::start(const protocol::Player& bot, const std::string& secret) {
  return launch(members_.emplace_back(Member{.bot = bot, .secret = secret}));
}

Result<> BotCrew::launch(Member& member) const {
  // The secrets go in the environment, where other users cannot read them.
  ChildProcess::Command command{
      .program = executable_path(),
      .arguments = {"bot", "--name", member.bot.nick, "--level", member.bot.level},
      .environment = {"WORDHALL_SECRET=" + member.secret, "WORDHALL_PASSWORD=" + password_},
      .errors = quiet_ ? -1 : 2};
  command.arguments.insert(command.arguments.end(), arguments_.begin(), arguments_.end());
  member.started = std::chrono::steady_clock::now();
  member.process = WH_TRY(ChildProcess::start(command));
  // It thinks on every core, and the host and the other bots must not wait for that.
  if (member.bot.level == kLevels.name(Level::kChampion)) member.process->give_way();
  return {};
}

Result<> BotCrew::revive() {
  constexpr int kMostRestarts = 3;
  for (Member& member : members_) {
    const auto status = member.process ? member.process->wait_for({}) : std::nullopt;
    if (!status) continue;
    if (std::chrono::steady_clock::now() > member.started + std::chrono::minutes(1))
      member.restarts = 0;
    if (++member.restarts > kMostRestarts) {
      return fail("bot-failed", "the bot {} keeps stopping (exit status {})", member.bot.nick,
                  *status);
    }
    if (!quiet_)
      remark(fmt::format("the bot {} stopped (exit status {}); starting it again", member.bot.nick,
                         *status));
    WH_TRY(launch(member));
  }
  return {};
}

}  // namespace wordhall::cli
