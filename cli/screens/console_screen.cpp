#include "cli/screens/console_screen.hpp"

#include "cli/display/lobby_view.hpp"
#include "cli/screens/journal.hpp"
#include "cli/screens/stay.hpp"
#include "engine/base/text.hpp"

namespace wordhall::cli {
namespace {

constexpr std::string_view kConsoleKeys = R"(start N	start the game at table N with those seated
end N	end it by the scores as they stand
abort N	end it with no result
bot N [LEVEL]	seat a bot there
remove NAME	disconnect a user, who gives up their games
say TEXT	write to everyone
quit	close the host
PgUp, PgDn	scroll the log (or the mouse wheel, over any pane)
)";

}  // namespace

Result<Json> read_order(std::string_view line) {
  const std::string verb = text::lower(text::take_token(line));
  if (verb == "say") return Json{{"type", verb}, {"text", line}};
  if (verb == "remove" || verb == "kick") return Json{{"type", "remove"}, {"name", line}};
  if (verb != "start" && verb != "end" && verb != "abort" && verb != "bot")
    return fail("usage", "there is no command {}; ? lists them", text::quote(verb));
  const auto table = text::to_int(text::take_token(line));
  if (!table) return fail("usage", "give the table's number, as in {} 1", verb);
  return Json{{"type", verb == "bot" ? "add-bot" : verb},
              {"table", *table},
              {"level", line.empty() ? "strong" : text::lower(line)}};
}

void ConsoleScreen::refresh() { survey_ = operate_({{"type", "survey"}}).value_or(survey_); }

void ConsoleScreen::log(std::string_view page, tui::Ink ink) { add_to_log(log_, page, ink); }

void ConsoleScreen::obey(std::string_view line) {
  if (line.empty()) return;
  quit_ = text::lower(line) == "quit";
  if (text::lower(line) == "help") keys_button(dialogs_, kConsoleKeys).action();
  if (quit_ || dialogs_.is_open()) return;
  log("> " + std::string(line), tui::Ink::kAccent);
  if (const auto done = read_order(line).and_then(operate_); !done)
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
       keys_button(dialogs_, kConsoleKeys)});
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
  const Json& users = survey_.at("users");
  const Json& tables = survey_.at("tables");
  const int third = area.height / 3;
  pane(area.take_top(third), fmt::format("Users ({})", users.size()), users_,
       tui::lines_of(list_users(users)));
  pane(area.take_top(third), fmt::format("Tables ({})", tables.size()), tables_,
       tui::lines_of(tables.empty() ? "There are none." : list_tables(tables)));
  pane(area, "Log", history_, log_);
  dialogs_.draw(canvas);
}

}  // namespace wordhall::cli
