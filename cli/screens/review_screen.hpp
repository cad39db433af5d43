#pragma once

#include "cli/display/narrator.hpp"
#include "cli/screens/board_pane.hpp"
#include "cli/screens/screen_context.hpp"

namespace wordhall::cli {

// A finished board game turn by turn, with the best plays beside each, and the host's verdicts once
// it has analysed the game.
class ReviewScreen {
 public:
  // `notices` are the game's, from its "table" notice on.
  static Result<ReviewScreen> open(ScreenContext& context, std::vector<protocol::Notice> notices);

  void draw(tui::Canvas& canvas);
  // With `start`, the host makes one if it has none.
  Result<> fetch_analysis(bool start);

 private:
  ReviewScreen(ScreenContext& context, std::vector<protocol::Notice> notices)
      : context_(&context), notices_(std::move(notices)) {}

  Result<> go_to(int turn);
  [[nodiscard]] BoardPicture picture() const;
  void draw_choices(tui::Canvas& canvas, tui::Rect side);
  void draw_verdict(tui::Canvas& canvas, tui::Rect side, const protocol::Analysis::Turn& verdict);
  [[nodiscard]] const protocol::Analysis::Turn* verdict() const;
  [[nodiscard]] std::optional<Move> selected_move() const;
  tui::Button analysis_button();

  ScreenContext* context_;
  std::vector<protocol::Notice> notices_;
  int turns_ = 0;
  int turn_ = 0;
  ReplayPosition before_;
  ReplayPosition after_;
  Result<std::vector<Candidate>> best_;
  std::optional<protocol::Analysis> analysis_;

  BoardPane pane_;
  tui::ListView choices_;  // The move played, and then the best.
};

}  // namespace wordhall::cli
