#pragma once

#include "cli/screens/journal.hpp"
#include "cli/screens/screen_context.hpp"

namespace wordhall::cli {

// The newest poll and its votes so far, at the top of `dock`, where it hides no part of the game.
void draw_poll(tui::Canvas& canvas, tui::Rect dock, ScreenContext& context, const Journal& journal);

// Why the game ended, who won, and the new ratings.
tui::Lines result_lines(const Journal& journal);
// What there is to do after it.
tui::Buttons after_game_buttons(ScreenContext& context, const Journal& journal);

// Opens the list of all that has no button of its own.
tui::Button menu_button(ScreenContext& context, const Journal& journal);

void open_invitation_list(ScreenContext& context);
void open_settings_list(ScreenContext& context, const protocol::TableMirror& table);

}  // namespace wordhall::cli
