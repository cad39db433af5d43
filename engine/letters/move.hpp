#pragma once

#include "engine/crossword/square.hpp"
#include "engine/tiles/tile.hpp"

namespace wordhall {

// Which of the runs through a new letter are claimed as words.
enum class Claim : std::uint8_t { kAll, kAcross, kDown, kNone };

// A turn in the game of letters.
struct LetterMove {
  Square at;
  Letter letter{};
  Claim claim = Claim::kAll;
  bool operator==(const LetterMove&) const = default;
};

}  // namespace wordhall
