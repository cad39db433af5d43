#pragma once

#include <string>

namespace wordhall {

// What one player is given, so that a child can play an adult.
struct Handicap {
  static constexpr int kMostPoints = 1000;

  std::string player;  // A nickname.
  int points = 0;      // To start with.
  int extra_seconds = 0;
  bool hints = false;
  // Words that the dictionary has stand at once. The others may allow any more, and a no costs
  // nothing.
  bool lenient = false;

  [[nodiscard]] bool gives_anything() const {
    return points != 0 || extra_seconds != 0 || hints || lenient;
  }
  bool operator==(const Handicap&) const = default;
};

// The weaker player starts with a tenth of the difference in rating.
constexpr int handicap_between(int own_rating, int other_rating) {
  return other_rating > own_rating ? (other_rating - own_rating + 5) / 10 : 0;
}

}  // namespace wordhall
