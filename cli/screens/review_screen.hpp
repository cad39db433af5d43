#pragma once

#include "cli/play/replay.hpp"
#include "cli/screens/board_pane.hpp"
#include "cli/screens/stay.hpp"

namespace wordhall::cli {

// A finished board game turn by turn, with the best plays beside each.
class ReviewScreen {
 public:
  // `notices` are the game's, from its "table" notice on.
  static Result<ReviewScreen> open(Stay& stay, std::vector<Json> notices);

  void draw(tui::Canvas& canvas);

 private:
  ReviewScreen(Stay& stay, std::vector<Json> notices)
      : stay_(&stay), notices_(std::move(notices)) {}

  Result<> go_to(int turn);
  [[nodiscard]] BoardPicture picture() const;
  void draw_choices(tui::Canvas& canvas, tui::Rect side);

  Stay* stay_;
  std::vector<Json> notices_;
  int turns_ = 0;
  int turn_ = 0;
  ReplayPosition before_{.table = protocol::TableMirror("")};
  ReplayPosition after_{.table = protocol::TableMirror("")};
  Result<std::vector<Candidate>> best_;

  BoardPane pane_;
  tui::ListView choices_;  // The move played, and then the best.
};

}  // namespace wordhall::cli
