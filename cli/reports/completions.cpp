#include <fmt/ranges.h>

#include "bots/levels/strategy.hpp"
#include "cli/reports/manual.hpp"
#include "engine/base/corpus.hpp"
#include "engine/base/text.hpp"
#include "engine/tiles/language.hpp"

namespace wordhall::cli {
namespace {

// Flags whose values have names. Some take a file too, which is offered when no name fits.
std::vector<std::pair<std::string_view, std::string>> named_values() {
  const auto spaced = [](const auto& names) { return fmt::to_string(fmt::join(names, " ")); };
  std::vector<std::string_view> with_lists;
  for (const Language& language : languages()) with_lists.push_back(language.name);
  return {{"--dict", spaced(with_lists)},
          {"--level", spaced(kLevels.names)},
          {"--rules", spaced(corpus::names("rules"))},
          {"--tiles", spaced(corpus::names("tiles"))}};
}

// The first word of each line of an operand's help, if that lists what it may be.
std::vector<std::string> choices_of(const CommandHelp& command) {
  std::vector<std::string> choices;
  for (const OptionHelp& option : command.options) {
    std::string_view help = option.meaning;
    if (text::take_line(help) != "One of:") continue;
    for (const std::string_view line : text::split(help, '\n'))
      choices.emplace_back(line.substr(0, line.find(' ')));
  }
  return choices;
}

// A branch of a shell's `case` for each command, the deepest first. It matches the words so far.
std::string branches_for(const CommandHelp& command, const std::string& path) {
  std::string branches;
  std::vector<std::string> parts = choices_of(command);
  std::vector<std::string> flags;
  for (const CommandHelp& part : command.commands) {
    branches += branches_for(part, path + part.name + ' ');
    parts.push_back(part.name);
  }
  for (const OptionHelp& option : command.options)
    flags.insert(flags.end(), option.flags.begin(), option.flags.end());
  for (const std::string& choice : choices_of(command)) {
    branches += fmt::format("    '{}'*'{} '*) names='' flags='{}' ;;\n", path, choice,
                            fmt::join(flags, " "));
  }
  return branches + fmt::format("    '{}'*) names='{}' flags='{}' ;;\n", path,
                                fmt::join(parts, " "), fmt::join(flags, " "));
}

// Sets `names` to what may come next, from `said`, `last` and `current`. Bash and zsh share it.
std::string choice_of_names(const CommandHelp& program) {
  std::string script = "  case \"$said \" in\n" + branches_for(program, "") +
                       "  esac\n  case $last in\n    --store) names='' ;;\n";
  for (const auto& [flag, names] : named_values())
    script += fmt::format("    {}) names='{}' ;;\n", flag, names);
  return script + "  esac\n  if [[ $current == -* ]]; then names=$flags; fi\n";
}

std::string quoted_for_fish(std::string_view words) {
  std::string quoted = "'";
  for (const char sign : words.substr(0, words.find('\n'))) {
    if (sign == '\'' || sign == '\\') quoted += '\\';
    quoted += sign;
  }
  return quoted + '\'';
}

std::string fish_lines_for(const OptionHelp& option, const std::string& condition) {
  std::string lines;
  for (const std::string& flag : option.flags) {
    if (!flag.starts_with("--")) continue;
    lines += fmt::format("complete -c wordhall -n '{}' -l {}{} -d {}", condition, flag.substr(2),
                         option.value.empty() ? "" : " -r", quoted_for_fish(option.meaning));
    for (const auto& [named, names] : named_values()) {
      if (named == flag) lines += (flag == "--level" ? " -f -a " : " -a ") + quoted_for_fish(names);
    }
    lines += '\n';
  }
  return lines;
}

std::string fish_lines_for(const CommandHelp& command, const std::string& condition) {
  std::string lines;
  std::string none_yet = condition + "; and not __fish_seen_subcommand_from";
  for (const CommandHelp& part : command.commands) none_yet += ' ' + part.name;
  for (const CommandHelp& part : command.commands) {
    lines += fmt::format("complete -c wordhall -f -n '{}' -a {} -d {}\n", none_yet, part.name,
                         quoted_for_fish(part.summary));
    lines += fish_lines_for(part, condition + "; and __fish_seen_subcommand_from " + part.name);
  }
  if (const auto choices = choices_of(command); !choices.empty()) {
    lines += fmt::format(
        "complete -c wordhall -f -n '{0}; and not __fish_seen_subcommand_from {1}' -a '{1}'\n",
        condition, fmt::join(choices, " "));
  }
  for (const OptionHelp& option : command.options)
    lines += fish_lines_for(option, command.commands.empty() ? condition : none_yet);
  return lines;
}

}  // namespace

std::string bash_completions(const CommandHelp& program) {
  return R"(# shellcheck shell=bash
_wordhall() {
  local said=${COMP_WORDS[*]:1:COMP_CWORD-1} current=$2 last=$3 names flags
)" + choice_of_names(program) +
         R"(  mapfile -t COMPREPLY < <(compgen -W "$names" -- "$current")
}
complete -o default -F _wordhall wordhall
)";
}

std::string zsh_completions(const CommandHelp& program) {
  return R"(#compdef wordhall
  local said="${words[2,CURRENT-1]}" current=$words[CURRENT] last=$words[CURRENT-1] names flags
)" + choice_of_names(program) +
         "  compadd -- ${=names} || _files\n";
}

std::string fish_completions(const CommandHelp& program) { return fish_lines_for(program, "true"); }

}  // namespace wordhall::cli
