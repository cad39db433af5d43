#pragma once

#include <optional>
#include <string>

namespace wordhall {

// What a position or a game record says about the rules that it was played under.
struct Variant {
  std::string tiles;
  std::string board;
  std::string game_type;
  std::optional<int> rows;
  std::optional<int> bingo_bonus;
  std::optional<int> exchange_minimum;
  std::optional<int> rack_size;
  std::string lexicon;  // Implies the tiles, if they are not named.
  // For a board or tile set that is not built in, as JSON.
  std::string own_board;
  std::string own_tiles;

  auto operator<=>(const Variant&) const = default;
};

}  // namespace wordhall
