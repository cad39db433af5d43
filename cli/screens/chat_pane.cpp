#include "cli/screens/chat_pane.hpp"

#include "engine/base/text.hpp"

namespace wordhall::cli {
namespace {

request::Chat chat_request(std::string_view typed, int table) {
  if (!typed.starts_with('@'))
    return {.table = table == 0 ? std::nullopt : std::optional(table), .text = std::string(typed)};
  const std::string name(text::take_token(typed).substr(1));
  return {.text = std::string(typed), .to = name.empty() ? std::nullopt : std::optional(name)};
}

}  // namespace

void ChatPane::draw(tui::Canvas& canvas, tui::Rect place, ScreenContext& context,
                    const tui::Lines& talk, int table) {
  canvas.on_mouse(place, tui::Mouse::kLeft, [this] { has_focus = true; });
  tui::draw_heading(canvas, place, "Chat", has_focus);
  const tui::Rect line =
      canvas.write(place.take_bottom(1), "> ", has_focus ? tui::Ink::kAccent : tui::Ink::kFaint);
  entry_.draw(canvas, line, has_focus);
  if (has_focus && entry_.empty()) canvas.write(line, "Enter sends, Esc returns", tui::Ink::kFaint);
  log_.draw(canvas, place, talk);
  if (has_focus) context.last_typed = entry_.empty() ? ScreenContext::Time() : context.clock();
  send_ = [this, &context, table] {
    if (!text::trim(entry_.text()).empty() &&
        !context.attempt(context.person.ask(chat_request(text::trim(entry_.text()), table))))
      return;
    entry_.take();
    context.last_typed = {};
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
