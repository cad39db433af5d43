#include <fmt/ranges.h>

#include "cli/reports/manual.hpp"
#include "engine/base/text.hpp"

namespace wordhall::cli {
namespace {

constexpr std::string_view kReferenceOpening = R"(# Every command and flag

`wordhall manual markdown` writes this page from the program's own help, which `wordhall help COMMAND`
and `man wordhall` also show. [Scripting](scripting.md) explains what the commands share.
)";

// `is_code` keeps the signs that mean nothing between backticks.
std::string as_markdown_cell(std::string_view words, bool is_code) {
  std::string cell;
  for (const char sign : words) {
    if (sign == '|' || (!is_code && (sign == '*' || sign == '<' || sign == '['))) cell += '\\';
    cell += sign == '\n' ? std::string("<br>") : std::string(1, sign);
  }
  return is_code ? '`' + cell + '`' : cell;
}

std::string reference_to(const CommandHelp& command, const std::string& path) {
  std::string rows;
  for (const OptionHelp& option : command.options) {
    if (option.is_help()) continue;
    rows += fmt::format("| {} | {} |\n", as_markdown_cell(option.usage(), true),
                        as_markdown_cell(option.meaning, false));
  }
  std::string section = fmt::format("\n## {}\n\n{}.\n\n    {}\n", path, command.summary,
                                    fmt::join(command.examples, "\n    "));
  if (!rows.empty()) section += "\n| Argument | Meaning |\n|---|---|\n" + rows;
  for (const CommandHelp& part : command.commands)
    section += reference_to(part, path + ' ' + part.name);
  return section;
}

}  // namespace

std::string flag_reference(const CommandHelp& program) {
  std::string index = "\n| Command | Does |\n|---|---|\n";
  std::string sections;
  for (const CommandHelp& command : program.commands) {
    index += fmt::format("| [{0}](#{0}) | {1} |\n", command.name, command.summary);
    sections += reference_to(command, command.name);
  }
  return fmt::format("{}{}{}", kReferenceOpening, index, sections);
}

}  // namespace wordhall::cli
