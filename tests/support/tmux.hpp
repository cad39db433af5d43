#pragma once

#include "support/sandbox.hpp"

namespace wordhall::test {

// wordhall on a real terminal: a tmux server of its own, with one window.
class Tmux {
 public:
  using Place = std::pair<int, int>;  // Column and row, from 0.

  Tmux(const Sandbox& home, const Strings& arguments, const Strings& environment = {});
  Tmux(const Tmux&) = delete;
  Tmux& operator=(const Tmux&) = delete;
  ~Tmux();

  // Text, or the names of keys such as Enter and C-c.
  Tmux& press(const Strings& keys);
  // Presses and releases a mouse button (0 is the left) on the first place that shows `label`. Each
  // event arrives by itself, at a person's pace.
  Tmux& click(std::string_view label, int button = 0);
  Tmux& click(Place place, int button = 0);
  Tmux& drag(Place from, Place to);
  // Down, or if negative up.
  Tmux& wheel(Place place, int notches);
  void resize(int width, int height) const;

  // Returns the screen once it shows `part`.
  std::string await(std::string_view part) const;
  // Of one of tmux's formats, such as #{alternate_on}.
  [[nodiscard]] std::string value_of(const std::string& format) const;

 private:
  std::string command(Strings arguments) const;
  void send_mouse(int button, Place place, bool pressed) const;

  const Sandbox& home_;
  std::string socket_;
};

// Where a screen first shows that text, as column and row.
std::pair<int, int> place_of(std::string_view screen, std::string_view label);

}  // namespace wordhall::test
