#include "cli/screens/screen_context.hpp"

#include "cli/display/columns.hpp"

namespace wordhall::cli {

std::string as_sentence(std::string_view message) {
  std::u32string characters = text::characters(message);
  if (!characters.empty()) characters[0] = text::upper(characters[0]);
  return text::utf8(characters) + (message.ends_with('?') ? "" : ".");
}

tui::Button keys_button(tui::Dialogs& dialogs, std::string_view keys) {
  return {.key = '?', .label = "Keys", .action = [&dialogs, page = std::string(keys)] {
            tui::Lines lines = tui::lines_of(page + "Ctrl-C\tquit");
            for (tui::Line& line : lines) {
              const std::size_t tab = line.text.find('\t');
              if (tab != std::string::npos)
                line.text = pad(line.text.substr(0, tab), 15) + line.text.substr(tab + 1);
            }
            dialogs.tell("Keys", lines);
          }};
}

}  // namespace wordhall::cli
