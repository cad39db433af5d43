#include "cli/screens/chat_pane.hpp"

#include "engine/base/text.hpp"

namespace wordhall::cli {
namespace {

Json chat_request(std::string_view typed, int table) {
  if (!typed.starts_with('@'))
    return table == 0 ? Json{{"text", typed}} : Json{{"text", typed}, {"table", table}};
  const std::string_view name = text::take_token(typed).substr(1);
  return name.empty() ? Json{{"text", typed}} : Json{{"text", typed}, {"to", name}};
}

}  // namespace

void ChatPane::draw(tui::Canvas& canvas, tui::Rect place, Stay& stay, const tui::Lines& talk,
                    int table) {
  canvas.on_mouse(place, tui::Mouse::kLeft, [this] { has_focus = true; });
  tui::draw_heading(canvas, place, "Chat", has_focus);
  const tui::Rect line =
      canvas.write(place.take_bottom(1), "> ", has_focus ? tui::Ink::kAccent : tui::Ink::kFaint);
  entry_.draw(canvas, line, has_focus);
  if (has_focus && entry_.empty()) canvas.write(line, "Enter sends, Esc returns", tui::Ink::kFaint);
  log_.draw(canvas, place, talk);
  if (has_focus) stay.last_typed = entry_.empty() ? Stay::Time() : stay.clock();
  send_ = [this, &stay, table] {
    if (!text::trim(entry_.text()).empty() &&
        !stay.attempt(stay.visitor.ask("chat", chat_request(text::trim(entry_.text()), table))))
      return;
    entry_.take();
    stay.last_typed = {};
    has_focus = false;
  };
}

void ChatPane::take_keys(tui::Canvas& canvas) {
  if (!has_focus) return;
  canvas.on_keys([this](tui::Key pressed) { return entry_.press(pressed); });
  canvas.on_key(tui::key::kEnter, send_);
  canvas.on_key(tui::key::kEscape, [this] { has_focus = false; });
}

}  // namespace wordhall::cli
