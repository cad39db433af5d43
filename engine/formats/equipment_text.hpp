#pragma once

#include <string_view>

#include "engine/base/json_fwd.hpp"
#include "engine/base/result.hpp"

// Tile sets and boards as other programs keep them. Each is turned into our JSON.
namespace wordhall {

// A row for each tile: from Quackle, MAGPIE, Macondo or wolges, or from a spreadsheet whose columns
// are headed letter, count and points.
Result<Json> tile_set_from_table(std::string_view text, std::string_view name);

// MAGPIE's: the start square, and then a line of signs for each row.
Result<Json> board_from_layout(std::string_view text, std::string_view name);

}  // namespace wordhall
