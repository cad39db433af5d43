#pragma once

#include "cli/screens/boggle_pane.hpp"
#include "cli/solo/word_hunt.hpp"
#include "cli/tui/dialogs.hpp"

namespace wordhall::cli {

// Boggle for one person, game after game.
class SoloBoggleScreen {
 public:
  using Clock = std::function<WordHunt::Time()>;

  // The words must outlive it. `seed` is the one that rolled the first game's grid, if one did.
  SoloBoggleScreen(const BoggleWords& words, WordHunt first, std::optional<std::uint64_t> seed,
                   Clock clock = std::chrono::steady_clock::now)
      : words_(words),
        hunt_(std::move(first)),
        next_(hunt_.preferences()),
        seed_(seed),
        clock_(std::move(clock)) {}

  void draw(tui::Canvas& canvas);

  [[nodiscard]] const WordHunt& hunt() const { return hunt_; }
  [[nodiscard]] bool has_quit() const { return quit_; }
  // The flags with which a friend gets this game.
  [[nodiscard]] std::string flags_to_share() const;

 private:
  void draw_search(tui::Canvas& canvas, tui::Rect area);
  void draw_result(tui::Canvas& canvas, tui::Rect area);
  tui::Buttons buttons();
  void start_again();

  const BoggleWords& words_;
  WordHunt hunt_;
  BogglePreferences next_;
  std::optional<std::uint64_t> seed_;
  Clock clock_;
  tui::Dialogs dialogs_;
  BogglePad pad_;
  WordBrowser browser_;
  bool quit_ = false;
};

}  // namespace wordhall::cli
