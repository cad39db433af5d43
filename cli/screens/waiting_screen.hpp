#pragma once

#include "cli/screens/chat_pane.hpp"
#include "cli/screens/journal.hpp"

namespace wordhall::cli {

// A table whose game has not started.
void draw_waiting_table(tui::Canvas& canvas, ScreenContext& context, const Journal& journal,
                        ChatPane& chat);

}  // namespace wordhall::cli
