#pragma once

#include <cstdint>
#include <string>
#include <variant>

#include "cli/tui/geometry.hpp"

namespace wordhall::tui {

// A character, or one of the keys below.
using Key = char32_t;

namespace key {
inline constexpr Key kNone = 0;
inline constexpr Key kInterrupt = 3;
inline constexpr Key kTab = '\t';
inline constexpr Key kEnter = '\n';
inline constexpr Key kKillLine = 21;
inline constexpr Key kEscape = 27;
inline constexpr Key kBackspace = 127;
// These have no character, so they follow the last of Unicode.
inline constexpr Key kUp = 0x110000;
inline constexpr Key kDown = kUp + 1;
inline constexpr Key kLeft = kUp + 2;
inline constexpr Key kRight = kUp + 3;
inline constexpr Key kHome = kUp + 4;
inline constexpr Key kEnd = kUp + 5;
inline constexpr Key kPageUp = kUp + 6;
inline constexpr Key kPageDown = kUp + 7;
inline constexpr Key kDelete = kUp + 8;
inline constexpr Key kBackTab = kUp + 9;

constexpr bool is_character(Key key) { return key >= ' ' && key != kBackspace && key < kUp; }
}  // namespace key

enum class Mouse : std::uint8_t { kLeft, kMiddle, kRight, kRelease, kWheelUp, kWheelDown };

struct Click {
  Point at;
  Mouse button = Mouse::kLeft;
};

using Input = std::variant<Key, Click>;

}  // namespace wordhall::tui
