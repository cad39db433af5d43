#include "cli/reports/fuzz_report.hpp"

#include "engine/base/json.hpp"

namespace wordhall::cli {
namespace {

std::string quoted_for_shell(std::string_view word) {
  const auto is_plain = [](unsigned char sign) {
    return (sign < 0x80 && std::isalnum(sign) != 0) ||
           std::string_view("_-./:=,+").find(static_cast<char>(sign)) != std::string_view::npos;
  };
  if (!word.empty() && std::ranges::all_of(word, is_plain)) return std::string(word);
  std::string quoted = "'";
  for (const char sign : word) quoted += sign == '\'' ? "'\\''" : std::string(1, sign);
  return quoted + '\'';
}

}  // namespace

std::string replay_command(const SetupFlags& flags, const fuzzing::Script& script) {
  std::string command = "wordhall fuzz";
  const auto add = [&](std::string_view flag, const std::string& value) {
    // A value that starts with a dash would be read as another flag.
    if (!value.empty())
      command += fmt::format(" {}{}{}", flag, value[0] == '-' ? '=' : ' ', quoted_for_shell(value));
  };
  add("--rules", flags.rules);
  for (const std::string& setting : flags.settings) add("--set", setting);
  add("--tiles", flags.tiles);
  add("--dict", flags.dictionary);
  add("--replay", to_string(script));
  return command;
}

Answer fuzz_answer(const FuzzRun& run, bool json) {
  return {.text = json ? json_line(fuzz_json(run)) : fuzz_text(run),
          .status = run.report.failures.empty() ? Status::kSuccess : Status::kNo};
}

}  // namespace wordhall::cli
