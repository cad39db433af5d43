#pragma once

#include <array>

#include "cli/tui/ink.hpp"

namespace wordhall::tui {

enum class Emphasis : std::uint8_t { kNone, kFaint, kBold, kReverse, kBoldReverse, kUnderlined };

struct Colours {
  short ink = -1;  // -1 is the terminal's own.
  short paper = -1;
  Emphasis emphasis = Emphasis::kNone;
};

struct Look {
  Colours rich;                     // With 256 colours.
  Colours simple;                   // With 8.
  Emphasis bare = Emphasis::kNone;  // With none.
};

// In the order of Ink.
inline constexpr auto kPalette = [] {
  using enum Emphasis;
  // NOLINTBEGIN(modernize-use-designated-initializers): a table.
  return std::to_array<Look>({
      {{}, {}, kNone},                                 // Text
      {{244}, {-1, -1, kFaint}, kFaint},               // Faint
      {{-1, -1, kBold}, {-1, -1, kBold}, kBold},       // Strong
      {{34, -1, kBold}, {2, -1, kBold}, kBold},        // Good
      {{196, -1, kBold}, {1, -1, kBold}, kBold},       // Bad
      {{32, -1, kBold}, {6, -1, kBold}, kBold},        // Accent
      {{231, 24}, {7, 4}, kReverse},                   // Bar
      {{16, 153}, {0, 6}, kReverse},                   // Selected
      {{231, 239}, {7, 4}, kNone},                     // Button
      {{221, 239, kBold}, {3, 4, kBold}, kBold},       // ButtonKey
      {{244, 236}, {-1, -1, kFaint}, kFaint},          // ButtonOff
      {{242, 236}, {7, 0}, kNone},                     // Square
      {{242, 235}, {7, 0}, kNone},                     // OtherSquare
      {{153, 31}, {0, 6}, kNone},                      // DoubleLetter
      {{153, 19}, {7, 4}, kNone},                      // TripleLetter
      {{153, 55}, {7, 4, kBold}, kNone},               // QuadrupleLetter
      {{224, 132}, {7, 5}, kNone},                     // DoubleWord
      {{224, 124}, {7, 1}, kNone},                     // TripleWord
      {{224, 130}, {7, 1, kBold}, kNone},              // QuadrupleWord
      {{240, 16}, {7, 0}, kNone},                      // Blocked
      {{16, 223}, {0, 7}, kReverse},                   // Tile
      {{16, 230}, {0, 7}, kReverse},                   // OtherTile
      {{16, 220}, {0, 3}, kBoldReverse},               // LastTile
      {{16, 120}, {0, 2}, kUnderlined},                // LaidTile
      {{16, 117}, {0, 6}, kUnderlined},                // ClaimedTile
      {{231, 28, kBold}, {7, 2, kBold}, kUnderlined},  // Cursor
      {{231, 16}, {7, 0}, kNone},                      // QrCode
      {{16, 222}, {0, 7}, kReverse},                   // Shade1
      {{16, 215}, {0, 3}, kReverse},                   // Shade2
      {{16, 208}, {7, 5}, kReverse},                   // Shade3
      {{231, 130}, {7, 1}, kBoldReverse},              // Shade4
  });
  // NOLINTEND(modernize-use-designated-initializers)
}();
static_assert(kPalette.size() == static_cast<std::size_t>(Ink::kShade4) + 1);

}  // namespace wordhall::tui
