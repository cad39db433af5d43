#pragma once

#include <cstdint>

namespace wordhall::tui {

// What a cell is for. The terminal shows each as well as it can (cli/tui/palette.hpp).
enum class Ink : std::uint8_t {
  kText,
  kFaint,
  kStrong,
  kGood,
  kBad,
  kAccent,
  kBar,
  kSelected,
  kButton,
  kButtonKey,
  kButtonOff,
  kSquare,
  kOtherSquare,  // Neighbours alternate, as there are no lines between them.
  kDoubleLetter,
  kTripleLetter,
  kQuadrupleLetter,
  kDoubleWord,
  kTripleWord,
  kQuadrupleWord,
  kBlocked,
  kTile,
  kOtherTile,
  kLastTile,
  kLaidTile,
  kClaimedTile,
  kCursor,
  kQrCode,
  kShade1,
  kShade2,
  kShade3,
  kShade4,
};

}  // namespace wordhall::tui
