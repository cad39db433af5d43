#include "cli/screens/game_screen.hpp"

#include "cli/screens/move_editor.hpp"
#include "engine/base/overloaded.hpp"

namespace wordhall::cli {

std::unique_ptr<GameScreen> make_game_screen(ScreenContext& context, const Journal& journal,
                                             ChatPane& chat) {
  const protocol::TableMirror& table = journal.table;
  return match(
      table.game(),
      [&](const protocol::CrosswordView&) {
        return make_board_screen(context, journal, chat, make_tile_editor(context, table));
      },
      [&](const protocol::LettersView&) {
        return make_board_screen(context, journal, chat, make_letter_editor(context, table));
      },
      [&](const protocol::BoggleView&) { return make_boggle_screen(context, journal, chat); });
}

}  // namespace wordhall::cli
