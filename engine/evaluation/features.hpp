#pragma once

#include <array>

namespace wordhall::feature {

// A position just after a move, from the mover's side, is described by the numbers below. A model
// has a weight for each, so a change of their order or meaning needs a new version of its file.

// The bag after drawing: empty, up to 6 tiles, up to 20, or more.
inline constexpr int kPhases = 4;
enum Holding : std::uint8_t {
  kConstant,
  kLeave,
  kPoorLeave,    // Its value if that is below zero.
  kDrawOutlook,  // How the unseen tiles suit it, times the tiles drawn.
  kPointsKept,
  kTilesKept,
  kShortRack,   // The tiles that the bag could not replace.
  kOtherLeave,  // The opponent's. It steadies the training, and in play it is taken as zero.
  kHoldings
};

// What a word along a line must meet on its way to a square.
enum Contact : std::uint8_t { kHook, kVowel, kConsonant, kDearLetter, kRun, kContacts };
enum PremiumKind : std::uint8_t {
  kDoubleLetter,
  kTripleLetter,
  kDoubleWord,
  kTripleWord,
  kPremiumKinds
};
inline constexpr int kDistances = 6;
inline constexpr int kSmallBags = 16;

inline constexpr int kHolding = 0;                                  // [phase][holding]
inline constexpr int kSmallBag = kHolding + (kPhases * kHoldings);  // [bag]
inline constexpr int kBagSlope = kSmallBag + kSmallBags;            // Past 16, 32 and 56 tiles.
inline constexpr int kReach = kBagSlope + 3;                        // [premium][contact][distance]
inline constexpr int kOwnHook =
    kReach + (int{kPremiumKinds} * kContacts * kDistances);               // [premium]
inline constexpr int kDearHook = kOwnHook + kPremiumKinds;                // [premium]
inline constexpr int kHookedPoints = kDearHook + kPremiumKinds;           // [premium]
inline constexpr int kPairedPremiums = kHookedPoints + kPremiumKinds;     // [word premium][premium]
inline constexpr int kBingoLane = kPairedPremiums + (2 * kPremiumKinds);  // [contact][roomy]
inline constexpr int kOpenness = kBingoLane + (2 * kContacts);            // [phase]
inline constexpr int kOpennessByLeave = kOpenness + kPhases;
inline constexpr int kOpennessByPool = kOpennessByLeave + 1;
inline constexpr int kOpenTriples = kOpennessByPool + 1;  // [phase]
inline constexpr int kCount = kOpenTriples + kPhases;

constexpr int phase_of(int bag_size) {
  return (bag_size > 0 ? 1 : 0) + (bag_size > 6 ? 1 : 0) + (bag_size > 20 ? 1 : 0);
}
constexpr int holding(int bag_size, Holding which) {
  return kHolding + (phase_of(bag_size) * kHoldings) + which;
}

using Vector = std::array<float, kCount>;

}  // namespace wordhall::feature
