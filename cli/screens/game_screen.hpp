#pragma once

#include "cli/screens/chat_pane.hpp"
#include "cli/screens/journal.hpp"

namespace wordhall::cli {

// A table whose game has started.
class GameScreen {
 public:
  virtual ~GameScreen() = default;
  virtual void follow(const protocol::Notice& /*notice*/) {}
  virtual void draw(tui::Canvas& canvas) = 0;
};

class MoveEditor;

// What these are given must outlive them. The first chooses by the table's game.
std::unique_ptr<GameScreen> make_game_screen(ScreenContext& context, const Journal& journal,
                                             ChatPane& chat);
std::unique_ptr<GameScreen> make_board_screen(ScreenContext& context, const Journal& journal,
                                              ChatPane& chat, std::unique_ptr<MoveEditor> editor);
std::unique_ptr<GameScreen> make_boggle_screen(ScreenContext& context, const Journal& journal,
                                               ChatPane& chat);

inline constexpr std::string_view kTableKeys = R"(y, n	answer a poll
Tab	chat. Begin with @NAME for one person, or "@ " for everyone
/	menu: pause, resign, check a word, settings, lobby
PgUp, PgDn	scroll (or the mouse wheel)
)";

}  // namespace wordhall::cli
