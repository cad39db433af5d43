#pragma once

#include <optional>
#include <string>

#include "engine/crossword/board.hpp"
#include "engine/crossword/rules.hpp"

namespace wordhall::cli {

// With its coordinates, and without colour a key to the premium signs. `marked` stands out.
std::string draw_board(const Rules& rules, const Board& board, const std::optional<Play>& marked,
                       bool colour);

// What an empty square shows.
std::string_view sign_of(Premium premium, bool colour);

// Each tile with its value.
std::string draw_rack(const TileSet& tiles, const Rack& rack, bool colour);

}  // namespace wordhall::cli
