#include "cli/screens/console_screen.hpp"

#include "cli/display/lobby_view.hpp"
#include "cli/hosting/typed_order.hpp"
#include "cli/screens/journal.hpp"
#include "cli/screens/screen_context.hpp"
#include "engine/base/text.hpp"

namespace wordhall::cli {
namespace {

std::string console_keys() {
  return std::string(kOrderWords) +
         "quit\tclose the host\nPgUp, PgDn\tscroll the log (or the mouse wheel, over any pane)\n";
}

}  // namespace

void ConsoleScreen::refresh() {
  Result<protocol::Reply> reply = operate_(protocol::order::Survey());
  if (!reply) return;
  auto& survey = std::get<protocol::reply::Survey>(*reply);
  if (survey.users) online_ = std::move(*survey.users);
  if (survey.tables) open_tables_ = std::move(*survey.tables);
}

void ConsoleScreen::log(std::string_view page, tui::Ink ink) { add_to_log(log_, page, ink); }

void ConsoleScreen::obey(std::string_view line) {
  if (line.empty()) return;
  quit_ = text::lower(line) == "quit";
  if (text::lower(line) == "help") keys_button(dialogs_, console_keys()).action();
  if (quit_ || dialogs_.is_open()) return;
  log("> " + std::string(line), tui::Ink::kAccent);
  if (const auto done = read_order(line, "? lists them").and_then(operate_); !done)
    log(as_sentence(done.error().message), tui::Ink::kBad);
  refresh();
}

void ConsoleScreen::draw(tui::Canvas& canvas) {
  if (!tui::check_room(canvas)) return;
  tui::Rect area = canvas.area();
  tui::draw_title(canvas, area, title_, "Console");
  const auto command = [this](const char* label, const char* words) {
    return tui::Button{.label = label, .action = [this, words] { entry_ = tui::TextField(words); }};
  };
  tui::draw_buttons(
      canvas, area,
      {command("start N", "start "), command("end N", "end "), command("bot N", "bot "),
       command("remove NAME", "remove "), command("say TEXT", "say "), command("quit", "quit"),
       keys_button(dialogs_, console_keys())});
  entry_.draw(canvas, canvas.write(area.take_bottom(1), "> ", tui::Ink::kAccent), true);
  canvas.on_keys([this](tui::Key pressed) {
    return (pressed != '?' || !entry_.empty()) && entry_.press(pressed);
  });
  canvas.on_key(tui::key::kEnter, [this] { obey(text::trim(entry_.take())); });

  const auto pane = [&](tui::Rect place, const std::string& heading, tui::ScrollView& view,
                        const tui::Lines& lines) {
    tui::draw_heading(canvas, place, heading);
    view.draw(canvas, place, lines);
  };
  const int third = area.height / 3;
  pane(area.take_top(third), fmt::format("Users ({})", online_.size()), users_,
       tui::lines_of(list_users(online_)));
  pane(area.take_top(third), fmt::format("Tables ({})", open_tables_.size()), tables_,
       tui::lines_of(open_tables_.empty() ? "There are none." : list_tables(open_tables_)));
  pane(area, "Log", history_, log_);
  dialogs_.draw(canvas);
}

}  // namespace wordhall::cli
