#pragma once

#include <vector>

#include "engine/crossword/square.hpp"
#include "engine/game/events.hpp"
#include "engine/tiles/alphabet.hpp"

namespace wordhall::event {

struct Lettered {
  Seat seat{};
  Square at;
  Letter letter{};
  std::vector<Word> claims;
  bool operator==(const Lettered&) const = default;
};

struct Judged {
  Seat seat{};
  Word word;
  int points = 0;  // None if the claim is rejected.
  bool operator==(const Judged&) const = default;
};

}  // namespace wordhall::event
