#pragma once

#include <string>
#include <string_view>

#include "engine/crossword/position.hpp"
#include "engine/formats/variant.hpp"

// CGP: one position on one line.
namespace wordhall {

// Read first, since the rest cannot be understood without the tile set.
Result<Variant> cgp_variant(std::string_view line);

Result<Position> parse_cgp(std::string_view line, const Rules& rules);

// The first field alone.
std::string to_cgp(const Board& board, const Rules& rules);

// Opcodes are written for the lexicon, if named, and for whatever differs from CGP's defaults.
std::string to_cgp(const Position& position, const Rules& rules, std::string_view lexicon = {});

}  // namespace wordhall
