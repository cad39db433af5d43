#pragma once

#include <string>
#include <string_view>

#include "engine/crossword/board_layout.hpp"
#include "engine/tiles/tile_set.hpp"

// CGP only names a board and a tile set. Our opcodes `bdef` and `ldef` spell out those that are not
// built in (docs/formats.md).
namespace wordhall {

struct Equipment {
  std::string name;        // Never that of a built-in one which differs from it.
  std::string definition;  // Empty for a built-in one.
};

Equipment equipment_of(const BoardLayout& layout);
Equipment equipment_of(const TileSet& tiles);

// Each gives the text of a JSON file.
Result<std::string> read_board_definition(std::string_view definition);
Result<std::string> read_tiles_definition(std::string_view definition);

}  // namespace wordhall
