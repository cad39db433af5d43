#pragma once

#include "cli/screens/journal.hpp"

namespace wordhall::cli {

// The panels beside a game. Those that take a reference use the top of it.

// Scores and clocks, or in Boggle the number of words so far.
void draw_players(tui::Canvas& canvas, tui::Rect& place, const protocol::TableMirror& table,
                  const std::string& viewer);
void draw_unseen(tui::Canvas& canvas, tui::Rect& place, const protocol::CrosswordView& game);
void draw_rules(tui::Canvas& canvas, tui::Rect& place, const protocol::TableMirror& table);
void draw_score_sheet(tui::Canvas& canvas, tui::Rect place, const Journal& journal,
                      tui::ScrollView& view);

// "Table 3: club"
std::string title_of(const protocol::TableMirror& table);

}  // namespace wordhall::cli
