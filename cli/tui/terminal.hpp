#pragma once

#include <chrono>
#include <memory>

#include "cli/tui/canvas.hpp"
#include "engine/base/result.hpp"

namespace wordhall::tui {

// The whole screen, through ncurses. It is given back when this is destroyed, and also if a signal
// ends the program. There can be only one.
class Terminal {
 public:
  // Often enough for a clock that shows seconds.
  static constexpr std::chrono::milliseconds kTick{200};

  // Whether a person is at one that can show a screen.
  static bool is_present();
  static Result<std::unique_ptr<Terminal>> open();

  Terminal(const Terminal&) = delete;
  Terminal& operator=(const Terminal&) = delete;
  ~Terminal();

  // Hands each input that is waiting to a fresh frame, and shows the frame that results.
  void update(const std::function<void(Canvas&)>& draw);
  // Until there is input, or for that long.
  static void wait(std::chrono::milliseconds limit = kTick);
  // By Ctrl-C, a request to terminate, or the loss of the terminal.
  [[nodiscard]] static bool is_interrupted();
  [[nodiscard]] static bool is_interrupted_by_key();
  // So long that the person may be looking elsewhere.
  [[nodiscard]] bool has_been_idle() const {
    return std::chrono::steady_clock::now() > last_input_ + std::chrono::seconds(15);
  }
  static void ring();

 private:
  struct Curses;
  explicit Terminal(std::unique_ptr<Curses> curses);

  std::unique_ptr<Curses> curses_;
  std::chrono::steady_clock::time_point last_input_ = std::chrono::steady_clock::now();
};

}  // namespace wordhall::tui
