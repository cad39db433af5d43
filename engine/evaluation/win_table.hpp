#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

namespace wordhall {

// The chance that the player to move wins a game of two, by the lead and the tiles in the bag.
// Each row is a logistic curve.
struct WinTable {
  struct Row {
    double tempo = 0;  // What having the move is worth, in points.
    double scale = 1;  // The lead that multiplies the odds by e.
  };

  std::vector<Row> rows = {{.tempo = 15, .scale = 20}};  // By the tiles in the bag.

  // Past the last row, variance keeps growing with the tiles to be played.
  [[nodiscard]] Row row(int bag_size) const {
    constexpr double kOnRacks = 14;
    const int last = static_cast<int>(rows.size()) - 1;
    Row found = bag_size < last ? rows[bag_size] : rows.back();
    if (bag_size > last) found.scale *= std::sqrt((bag_size + kOnRacks) / (last + kOnRacks));
    return found;
  }

  [[nodiscard]] double chance(double lead, int bag_size) const {
    const auto [tempo, scale] = row(bag_size);
    return 1 / (1 + std::exp(-(lead + tempo) / scale));
  }
};

}  // namespace wordhall
