#include <fmt/ranges.h>

#include "cli/reports/manual.hpp"
#include "engine/base/text.hpp"

namespace wordhall::cli {
namespace {

constexpr std::string_view kManOpening = R"(.TH WORDHALL 6 "" Wordhall "Games Manual"
.SH NAME
wordhall \- host, play and solve crossword games and Boggle
.SH SYNOPSIS
.B wordhall
.IR COMMAND " [" OPTION ]...
.SH DESCRIPTION
Results go to standard output, and progress and errors to standard error.
With \fB\-\-json\fR a command prints one object a line.
In place of an input, \fB\-\fR reads one a line from standard input.
)";

constexpr std::string_view kManClosing = R"(.SH EXIT STATUS
0 for success, 1 for a well-formed no, such as an unknown word, and 2 for bad usage or input.
.SH ENVIRONMENT
.TP
.B WORDHALL_PASSWORD
A hall's password, which other users cannot read here as they can on a command line.
.TP
.B WORDHALL_SECRET
The secret that claims your nickname, in place of one made from your key.
.TP
.B NO_COLOR
Turns colour off.
.SH FILES
.TP
.I ~/.config/wordhall/settings.json
Saved settings.
.TP
.I ~/.local/share/wordhall/
Your key, the certificates of hosts that you have met, and stored games.
.TP
.I ~/.cache/wordhall/
Compiled dictionaries, which can be deleted.
.TP
.IR /etc/default/wordhall ", " /var/lib/wordhall/hall.db
The options and the store of the service, \fBwordhall.service\fR.
.SH SEE ALSO
The full manual is in \fI/usr/share/doc/wordhall\fR, or wherever Wordhall was installed.
)";

// Whole lines, in which nothing is a request or an escape.
std::string as_roff(std::string_view words) {
  std::string lines;
  while (!words.empty()) {
    lines += lines.empty() ? "\\&" : ".br\n\\&";
    for (const char sign : text::take_line(words)) {
      if (sign == '\\' || sign == '-') lines += '\\';
      if (sign == '\'') lines += "\\(aq";
      if (sign != '\'') lines += sign == '\\' ? 'e' : sign;
    }
    lines += '\n';
  }
  return lines;
}

std::string examples_of(const CommandHelp& command) {
  std::string block = ".PP\n.RS 4\n.EX\n";
  for (const std::string& example : command.examples) block += as_roff(example);
  return block + ".EE\n.RE\n";
}

std::string sections_on(const CommandHelp& group, const std::string& above) {
  std::string sections;
  for (const CommandHelp& command : group.commands) {
    const std::string path = above + ' ' + command.name;
    sections += ".SS " + as_roff(path) + as_roff(command.summary + '.') + examples_of(command);
    for (const OptionHelp& option : command.options) {
      if (!option.is_help())
        sections += ".TP\n.B " + as_roff(option.usage()) + as_roff(option.meaning);
    }
    sections += sections_on(command, path);
  }
  return sections;
}

}  // namespace

std::string man_page(const CommandHelp& program) {
  return fmt::format("{}{}.SH COMMANDS\n{}{}", kManOpening, examples_of(program),
                     sections_on(program, program.name), kManClosing);
}

}  // namespace wordhall::cli
