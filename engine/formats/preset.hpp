#pragma once

#include <string_view>

#include "engine/base/choice.hpp"
#include "engine/crossword/rules.hpp"
#include "engine/formats/variant.hpp"

// Rules as JSON (docs/rules.md).
namespace wordhall {

// "board" and "tiles" are built-in names or whole objects. A key that is missing has the value of
// the default preset, and missing tiles are `usual_tiles`.
Result<Rules> rules_from_json(const Json& preset, const TileSet& usual_tiles,
                              UnknownKeys unknown = UnknownKeys::kRefuse);
Result<Rules> builtin_rules(std::string_view name, const TileSet& usual_tiles);

// For a preset that gives none. It is 7, but Spanish rules ask for only one tile in the bag.
int usual_exchange_minimum(const TileSet& tiles);

// Fills in what a position or a record says, wherever `preset` is silent.
Result<> adopt_variant(Json& preset, const Variant& variant, const TileSet& usual_tiles);

// Complete in itself: the board and tiles are written out.
Json to_json(const Rules& rules);
// Text that tells any two sets of rules apart, and stays the same when presets gain a key: such a
// key is left out while it has the value of the built-in preset of that name. Digests that are
// stored must be made from this.
std::string identity_of(const Rules& rules);

inline constexpr Choices<GameKind, 3> kGameKinds{{"crossword", "letters", "boggle"}};
inline constexpr std::string_view kDefaultPreset = "classic";

}  // namespace wordhall
