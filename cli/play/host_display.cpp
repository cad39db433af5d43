#include "cli/play/host_display.hpp"

#include "cli/common/output.hpp"
#include "cli/display/narrator.hpp"

namespace wordhall::cli {

void HostDisplay::send(const Json& message) {
  const int tiles_before = table_.view().table.board.tile_count();
  const protocol::Notice notice = table_.apply(message).value();
  const bool colour = Output::colour();
  Output::print(narrate(notice, table_, colour));
  if (std::holds_alternative<protocol::notice::Turn>(notice)) {
    if (board_changed_ && board_after_each_play_) Output::print(draw_table(table_, colour) + '\n');
    board_changed_ = false;
  } else if (std::holds_alternative<Event>(notice)) {
    board_changed_ = table_.view().table.board.tile_count() > tiles_before;
  }
  Output::flush();
}

}  // namespace wordhall::cli
