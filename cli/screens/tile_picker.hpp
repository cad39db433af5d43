#pragma once

#include "cli/tui/dialogs.hpp"
#include "engine/crossword/rules.hpp"

namespace wordhall::cli {

// Asks for one letter of the alphabet, which can be typed or clicked.
void pick_letter(tui::Dialogs& dialogs, const std::string& title,
                 const std::shared_ptr<const Rules>& rules,
                 const std::function<void(Letter)>& picked);

// Asks which of these tiles to exchange.
void pick_tiles(tui::Dialogs& dialogs, const std::shared_ptr<const Rules>& rules,
                const std::vector<Letter>& tiles, const std::function<void(Rack)>& picked);

}  // namespace wordhall::cli
