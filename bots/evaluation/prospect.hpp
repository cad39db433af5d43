#pragma once

namespace wordhall {

// How a game is expected to go for the player who makes a move.
struct Prospect {
  // A point of spread counts for this much chance, so that a decided game is still played well.
  static constexpr double kChanceAPoint = 0.0002;

  double chance = 0;
  double gain = 0;  // In the lead, leaves included.

  [[nodiscard]] double merit() const { return chance + (kChanceAPoint * gain); }
};

}  // namespace wordhall
