#include "cli/hosting/host_display.hpp"

#include "cli/common/output.hpp"
#include "cli/display/narrator.hpp"
#include "cli/display/table_view.hpp"

namespace wordhall::cli {

void HostDisplay::send(std::string_view line) {
  const Json message = Json::parse(line);
  const protocol::Notice notice = table_.apply(message).value();
  const bool colour = Output::colour();
  Output::print(narrate({.message = message, .notice = notice, .table = &table_}, colour));
  const int tiles = table_.view().table.board.tile_count();
  const bool caught_up = std::holds_alternative<protocol::notice::Turn>(notice);
  if (caught_up && std::exchange(tiles_shown_, tiles) < tiles && board_after_each_play_) {
    Output::print(draw_table(table_, colour) + '\n');
  }
  Output::flush();
}

}  // namespace wordhall::cli
