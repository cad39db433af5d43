#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "engine/tiles/rack.hpp"

// What the value net is told of a position just after a move. "Own" is the mover, and "other" the
// opponent, who moves next. A change of order or meaning needs a new version of the net's file.
namespace wordhall::net {

// Inputs and activations are whole multiples of 1/1024.
inline constexpr int kActivationBits = 10;
using Activation = std::int16_t;

// A place where a new word can meet the board: a hook, a tile to play through, or a word to extend.
struct Contact {
  static constexpr int kOne = 128;
  static constexpr int kPremiumKinds = 4;
  static constexpr int kDistanceBands = 3;

  // Of the squares before it along the line, and again of those after. Each square counts by the
  // chance that a word can get that far.
  enum Side : std::uint8_t {  // NOLINT(*-enum-initial-value): some inputs take several places.
    kPremiums,                // [kind][distance]
    kRoom = kPremiums + (kPremiumKinds * kDistanceBands),
    kOtherBestTile = kRoom + kDistanceBands,  // The most that one tile could score.
    kOwnBestTile,
    kCrossedPoints,
    kOtherFirstStep,
    kOwnFirstStep,
    kSideInputs
  };
  enum Input : std::uint8_t {  // NOLINT(*-enum-initial-value)
    kOtherChance,              // Of having a tile for it.
    kOwnChance,
    kOwnHolds,
    kOtherTileScore,
    kOwnTileScore,
    kPoints,  // Of the tiles that are there.
    kPremium,
    kVowelChance = kPremium + kPremiumKinds,
    kConsonantChance,
    kRunLength,
    kExtensions,
    kOtherBingo,  // [sampled, chance, chance on word premiums]
    kOwnBingo = kOtherBingo + 3,
    kOtherBlank = kOwnBingo + 3,
    kOwnBlank,
    kOwnLeave,
    kLateness,
    kBefore,
    kAfter = kBefore + int{kSideInputs},
    kInputs = kAfter + int{kSideInputs}
  };

  // It chooses the first layer's biases. A run is kind 0.
  static constexpr int kind_of_tile(Letter letter) { return 2 * index(letter); }
  static constexpr int kind_of_hook(Letter commonest) { return (2 * index(commonest)) + 1; }
  static constexpr int kinds(int faces) { return 2 * faces; }

  std::array<std::uint8_t, kInputs> inputs{};
  std::uint8_t kind = 0;
  std::uint8_t line = 0;
  std::uint8_t position = 0;
};

// Of the position as a whole.
namespace whole {

inline constexpr int kSmallBags = 16;
inline constexpr int kRackSizes = kLargestRack + 1;

enum Input : std::uint8_t {  // NOLINT(*-enum-initial-value)
  kOtherLeaveKnown,          // Only in an imagined game.
  kOtherLeave,
  kOtherKept,  // [tiles]
  kOtherScore = kOtherKept + kRackSizes,
  kLead,
  kLeadInScales,
  kBag,
  kLateness,
  kSmallBag,  // [bag]
  kTilesKept = kSmallBag + kSmallBags,
  kShortRack = kTilesKept + kRackSizes,
  kLeave,
  kDrawOutlook,
  kPointsKept,
  kVowelsKept,
  kPoolOutlook,
  kPoolPoints,
  kPoolVowels,
  kOtherStuck,  // The points of the tiles that no hook takes.
  kOwnStuck,
  kOtherBingo,  // [sampled, spelled, playable, playable in two lines]
  kOwnBingo = kOtherBingo + 4,
  kFaces = kOwnBingo + 4  // [face][kept, unseen, share of the unseen]
};

// Layers read their inputs in pairs.
constexpr int inputs(int faces) { return (kFaces + (3 * faces) + 1) / 2 * 2; }

}  // namespace whole

struct Inputs {
  std::vector<Contact> contacts;
  std::vector<Activation> whole;
  // The net corrects these rules of thumb.
  int lead = 0;
  float gain = 0;   // In the lead, by the end of the game.
  float scale = 1;  // The final lead that multiplies the odds by e.
};

}  // namespace wordhall::net
