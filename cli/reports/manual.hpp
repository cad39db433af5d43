#pragma once

#include <string>
#include <vector>

#include <fmt/ranges.h>

#include "engine/base/text.hpp"

// The man page, the manual's list of flags and the shells' completions come from the commands' own
// flags, so they stay true.
namespace wordhall::cli {

struct OptionHelp {
  std::vector<std::string> flags;  // None for an operand.
  std::string value;               // Such as FILE, if it takes one.
  std::string meaning;

  [[nodiscard]] bool is_help() const { return !flags.empty() && flags.back() == "--help"; }
  // "-o, --output FILE".
  [[nodiscard]] std::string usage() const {
    return std::string(text::trim(fmt::format("{} {}", fmt::join(flags, ", "), value)));
  }
};

struct CommandHelp {
  std::string name;
  std::string summary;
  std::vector<OptionHelp> options;
  std::vector<std::string> examples;
  std::vector<CommandHelp> commands;
};

std::string man_page(const CommandHelp& program);
std::string flag_reference(const CommandHelp& program);
std::string bash_completions(const CommandHelp& program);
std::string zsh_completions(const CommandHelp& program);
std::string fish_completions(const CommandHelp& program);

}  // namespace wordhall::cli
