#pragma once

#include "cli/screens/journal.hpp"
#include "cli/screens/stay.hpp"

namespace wordhall::cli {

// The newest poll and its votes so far, at the top of `dock`, where it hides no part of the game.
void draw_poll(tui::Canvas& canvas, tui::Rect dock, Stay& stay, const Journal& journal);

// Why the game ended, who won, and the new ratings.
tui::Lines result_lines(const Journal& journal);
// What there is to do after it.
tui::Buttons after_game_buttons(Stay& stay, const Journal& journal);

// Opens the list of all that has no button of its own.
tui::Button menu_button(Stay& stay, const Journal& journal);

void open_invitation_list(Stay& stay);
void open_settings_list(Stay& stay, const protocol::TableMirror& table);

}  // namespace wordhall::cli
