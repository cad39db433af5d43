#pragma once

#include "cli/screens/chat_pane.hpp"
#include "cli/screens/journal.hpp"

namespace wordhall::cli {

// A table whose game has not started.
void draw_gathering(tui::Canvas& canvas, Stay& stay, const Journal& journal, ChatPane& chat);

}  // namespace wordhall::cli
