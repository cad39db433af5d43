#include "cli/hosting/host_display.hpp"

#include "cli/common/output.hpp"
#include "cli/display/narrator.hpp"
#include "cli/display/table_view.hpp"
#include "protocol/client/board_position.hpp"

namespace wordhall::cli {

void HostDisplay::send(std::string_view line) {
  const protocol::Update update{
      .notice = std::get<protocol::Notice>(protocol::decode_from_host(line).value()),
      .table = &table_};
  assure(table_.apply(update.notice));
  const bool colour = Output::colour();
  Output::print(narrate(update, colour));

  if (const auto position =
          update.has_caught_up() ? protocol::board_position(table_) : std::nullopt;
      position && !position->offered) {
    const int tiles = position->board.tile_count();
    if (std::exchange(tiles_shown_, tiles) < tiles && board_after_each_play_)
      Output::print(draw_table(table_, colour) + '\n');
  }
  Output::flush();
}

}  // namespace wordhall::cli
