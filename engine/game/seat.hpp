#pragma once

#include <cstdint>

namespace wordhall {

inline constexpr int kMaxPlayers = 8;

// Seat 0 moves first.
enum class Seat : std::uint8_t {};

constexpr int index(Seat seat) { return static_cast<int>(seat); }

}  // namespace wordhall
