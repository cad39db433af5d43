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

  auto operator<=>(const Variant&) const = default;
};

}  // namespace wordhall
