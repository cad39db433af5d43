#pragma once

#include <deque>

#include "cli/screens/hall_screen.hpp"

namespace wordhall::cli {

// The screen of whoever has the keyboard. If several share it, no rack is shown between turns.
class SharedScreen {
 public:
  explicit SharedScreen(std::span<ScreenContext> contexts);

  Result<> arrive(bool watch);
  Result<> catch_up();
  void draw(tui::Canvas& canvas);

  [[nodiscard]] HallScreen& current() { return screens_[current_]; }
  [[nodiscard]] ScreenContext& context() const { return contexts_[current_]; }

 private:
  void draw_curtain(tui::Canvas& canvas);

  std::span<ScreenContext> contexts_;
  std::vector<protocol::Participant*> people_;
  std::deque<HallScreen> screens_;
  std::size_t current_ = 0;
  std::size_t previous_ = 0;  // Who had the keyboard before.
  bool is_curtained_ = false;
  int game_shown_ = 0;
};

}  // namespace wordhall::cli
