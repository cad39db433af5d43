#include "cli/hosting/entrant.hpp"

#include "bots/evaluation/net_evaluator.hpp"
#include "bots/levels/strategy.hpp"
#include "cli/common/output.hpp"
#include "engine/base/text.hpp"
#include "platform/places.hpp"
#include "platform/tethered_process.hpp"
#include "protocol/messages/wire.hpp"

namespace wordhall::cli {

Result<Entrant> Entrant::parse(std::string_view given, const SetupFlags& usual,
                               std::optional<double> seconds, const Rules& rules,
                               const Lexicon& lexicon) {
  Entrant entrant;
  const std::size_t mark = given.find_first_of("=,:");
  entrant.is_named = mark != std::string_view::npos && given[mark] == '=';
  const std::string_view spec = text::trim(entrant.is_named ? given.substr(mark + 1) : given);
  entrant.player = {.name = WH_TRY(protocol::check_nick(text::trim(given.substr(0, mark)))),
                    .spec = std::string(spec)};

  const std::size_t colon = spec.find(':');
  const std::string kind = text::lower(spec.substr(0, colon));
  if (kind != "engine" && kind != "network") {
    if (seconds) entrant.bot_arguments_.push_back(fmt::format("--seconds={}", *seconds));
    WH_TRY(entrant.read_level(spec, usual, rules, lexicon));
    entrant.program.command =
        fmt::format("wordhall bot {}", fmt::join(entrant.bot_arguments_, " "));
    return entrant;
  }
  const std::string command(colon == std::string_view::npos ? ""
                                                            : text::trim(spec.substr(colon + 1)));
  if (command.empty()) return fail("usage", "give the command after {}:", kind);
  entrant.program = {.command = command, .is_engine = kind == "engine"};
  if (kind == "network") {
    entrant.network_command_ = command;
  } else if (rules.game == GameKind::kCrossword) {
    entrant.bot_arguments_ = {"--engine", command};
  } else {
    return fail("usage",
                "an engine plays only the crossword game; for {}, use a level or network:CMD",
                rules.name);
  }
  return entrant;
}

Result<> Entrant::read_level(std::string_view spec, SetupFlags flags, const Rules& rules,
                             const Lexicon& lexicon) {
  const std::vector<std::string_view> parts = text::split(spec, ',');
  const auto level = kLevels.parse("its level", text::trim(parts.front()));
  if (!level) return fail("usage", "{}, or engine:CMD or network:CMD", level.error().message);
  bot_arguments_.push_back(fmt::format("--level={}", kLevels.name(*level)));

  int threads = 1;  // The games themselves take up the cores.
  const std::string usual_dictionary = std::exchange(flags.dictionary, "");
  for (const std::string_view option : std::span(parts).subspan(1)) {
    const std::size_t equals = std::min(option.find('='), option.size());
    const std::string key = text::lower(text::trim(option.substr(0, equals)));
    const std::string value(text::trim(option.substr(std::min(equals + 1, option.size()))));
    if (key == "leaves") {
      flags.leaves = value;
    } else if (key == "net") {
      flags.net = own_net = value;
    } else if (key == "dict") {
      flags.dictionary = value;
    } else if (key == "seconds" && text::to_number(value) >= 0) {
      std::erase_if(bot_arguments_,
                    [](const std::string& argument) { return argument.starts_with("--seconds"); });
      bot_arguments_.push_back("--seconds=" + value);
    } else if (const int number = text::to_int(value).value_or(0);
               key == "threads" && number >= 1 && number <= 256) {
      threads = number;
    } else {
      return fail("usage", "{} is not leaves=FILE, net=FILE, dict=FILE, seconds=S or threads=N",
                  text::quote(option));
    }
  }
  bot_arguments_.push_back(fmt::format("--threads={}", threads));
  Setup setup(flags);
  const Values values = WH_TRY(setup.values(rules.tiles, lexicon));
  if (*level >= Level::kMaster && rules.game == GameKind::kCrossword)
    WH_TRY(check_net(flags, values, rules));
  if (!flags.dictionary.empty()) WH_TRY(setup.lexicon(rules.tiles));
  if (flags.dictionary.empty()) flags.dictionary = lasting_dictionary_name(usual_dictionary);
  if (!flags.dictionary.empty()) bot_arguments_.push_back("--dict=" + flags.dictionary);
  if (!flags.leaves.empty()) bot_arguments_.push_back("--leaves=" + flags.leaves);
  if (!flags.net.empty()) bot_arguments_.push_back("--net=" + flags.net);
  return {};
}

// A net that is being tested and is not used would seem to be worth nothing.
Result<> Entrant::check_net(const SetupFlags& flags, const Values& values,
                            const Rules& rules) const {
  const auto notice = no_net_notice(values, rules, 2);
  if (notice && flags.net.empty()) remark(fmt::format("for {}, {}", player.name, *notice));
  if (!notice || flags.net.empty() || !values.net) return {};
  return fail(
      "bad-net",
      "{} does not fit these rules; give the --rules, --set and --tiles that it was trained with",
      flags.net);
}

ChildProcess::Command Entrant::command(const protocol::Address& host) const {
  // A name has no character that means anything to the shell.
  const std::array<std::pair<std::string, std::string>, 4> facts = {
      {{"address", host.to_string()},
       {"host", host.host},
       {"port", std::to_string(host.port)},
       {"name", player.name}}};
  std::string line = network_command_;
  std::vector<std::string> environment = {"WORDHALL_SECRET=tournament"};
  for (const auto& [key, value] : facts) {
    environment.push_back(fmt::format("WORDHALL_{}={}", text::upper(key), value));
    for (std::size_t at = 0; (at = line.find('{' + key + '}')) != std::string::npos;)
      line.replace(at, key.size() + 2, value);
  }
  ChildProcess::Command command = TetheredProcess::through_shell(line);
  if (line.empty())
    command = {.program = executable_path(),
               .arguments = {"bot", host.to_string(), "--name", player.name, "--quiet",
                             "--reconnect-seconds=0"}};
  command.arguments.insert(command.arguments.end(), bot_arguments_.begin(), bot_arguments_.end());
  command.environment = std::move(environment);
  return command;
}

}  // namespace wordhall::cli
