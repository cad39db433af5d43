#pragma once

#include "cli/screens/screen_context.hpp"

namespace wordhall::cli {

// What has been said, and a line to say more.
class ChatPane {
 public:
  // `table` is 0 in the lobby.
  void draw(tui::Canvas& canvas, tui::Rect place, ScreenContext& context, const tui::Lines& talk,
            int table);
  // Called last, since while it has the focus it takes every key.
  void take_keys(tui::Canvas& canvas);

  [[nodiscard]] tui::Button button() {
    return {.key = tui::key::kTab, .label = "Chat", .action = [this] { has_focus = !has_focus; }};
  }
  void begin(std::string_view text) {
    entry_ = tui::TextField(text);
    has_focus = true;
  }

  bool has_focus = false;

 private:
  tui::TextField entry_;
  tui::ScrollView log_;
  tui::Action send_;
};

}  // namespace wordhall::cli
