#pragma once

#include "cli/display/columns.hpp"
#include "engine/club/log.hpp"
#include "engine/club/season.hpp"

// A club event's tables, for the terminal, for scripts and for paper.

namespace wordhall::cli {

// A division that is not given stands for all.
using Division = std::optional<std::string>;

Cells pairing_cells(const club::Event& event, int round, const std::string& division);
Cells standing_cells(const club::Event& event, const std::string& division, int last_round);
Cells cross_table_cells(const club::Event& event, const std::string& division);
Cells score_card_cells(const club::Event& event, int id);
Cells season_cells(std::span<const club::SeasonRow> rows);
Cells player_cells(const club::Event& event);

// Columns of numbers are set to the right, and others to the left.
std::string tabulated(const Cells& cells);

std::string pairings_as_text(const club::Event& event, int round, const Division& division);
std::string log_as_text(const club::Log& log);
// A sheet each for pairings, standings and the cross-table, and then the score cards.
std::string event_page(const club::Event& event, const Division& division);

Json pairings_as_json(const club::Event& event, int round, const Division& division);
Json standings_as_json(const club::Event& event, const std::string& division, int last_round);
Json season_as_json(std::span<const club::SeasonRow> rows);

}  // namespace wordhall::cli
