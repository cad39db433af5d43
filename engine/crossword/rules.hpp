#pragma once

#include <cstdint>
#include <string>

#include "engine/crossword/board_layout.hpp"
#include "engine/tiles/tile_set.hpp"

namespace wordhall {

inline constexpr int kMaxPlayers = 4;

// What the tiles left on racks do to the final scores.
enum class EndRacks : std::uint8_t {
  kTransfer,  // Each loses theirs, and whoever went out gains them.
  kDouble,    // Going out earns twice the other racks; otherwise each loses theirs.
  kIgnore,
};

enum class WordCheck : std::uint8_t {
  kSpeller,  // A play that forms an unknown word is refused, and the player tries again.
};

// One variant of the game. Presets are files (engine/formats/preset.hpp); `name` is only a label.
struct Rules {
  std::string name;
  BoardLayout layout;
  TileSet tiles;
  int min_players = 1;
  int max_players = kMaxPlayers;
  int rack_size = kMaxRackSize;
  int bingo_bonus = 0;       // For playing `rack_size` tiles at once.
  int exchange_minimum = 0;  // The fewest tiles in the bag that allow an exchange.
  int scoreless_rounds = 1;  // Rounds without a play that end the game.
  EndRacks end_racks = EndRacks::kTransfer;
  WordCheck word_check = WordCheck::kSpeller;

  [[nodiscard]] const Alphabet& alphabet() const { return tiles.alphabet(); }
  // New tiles are drawn before the old ones go back, so the bag must hold as many.
  [[nodiscard]] int most_exchangeable(int bag_size) const {
    return bag_size >= exchange_minimum ? bag_size : 0;
  }
};

}  // namespace wordhall
