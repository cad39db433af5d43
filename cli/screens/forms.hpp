#pragma once

#include "cli/screens/screen_context.hpp"

namespace wordhall::cli {

// Asks for a table's settings, and makes a "create" or, for the current table, "propose" request.
// `with_bot` fills the other seats of a new table with bots.
void open_table_form(ScreenContext& context, const protocol::TableMirror* table, bool with_bot);

void open_preferences_form(ScreenContext& context);

// `preferences` must outlive the box. `done` is told what to say.
void open_boggle_form(tui::Dialogs& dialogs, BogglePreferences& preferences,
                      const std::function<void(std::string)>& done);

}  // namespace wordhall::cli
