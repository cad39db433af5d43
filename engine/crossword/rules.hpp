#pragma once

#include <cstdint>
#include <string>

#include "engine/boggle/grid.hpp"
#include "engine/crossword/board_layout.hpp"
#include "engine/game/seat.hpp"
#include "engine/game/table_rules.hpp"
#include "engine/tiles/tile_set.hpp"

namespace wordhall {

inline constexpr int kMaxCrosswordPlayers = 4;

enum class GameKind : std::uint8_t { kCrossword, kLetters, kBoggle };

// What the tiles left on racks do to the final scores.
enum class EndRacks : std::uint8_t {
  kTransfer,  // Each loses theirs, and whoever went out gains them.
  kDouble,    // Going out earns twice the other racks; otherwise each loses theirs.
  kIgnore,
};

enum class WordCheck : std::uint8_t {
  kSpeller,    // A play that forms an unknown word is refused, and the player tries again.
  kApprove,    // The others vote. One no refuses the play, and the player tries again.
  kPoll,       // If anyone's dictionary lacks a word the others vote, and one no loses the turn.
  kTakeback,   // Likewise, but the player is warned first and may withdraw at no cost.
  kChallenge,  // The play stands unless somebody objects.
};

enum class ChallengeJudge : std::uint8_t { kDictionary, kPoll };

// What a failed challenge costs the challenger.
enum class ChallengePenalty : std::uint8_t { kNone, kPoints, kTurn };

// One variant of the game. Presets are files (engine/formats/preset.hpp); `name` is only a label.
struct Rules {
  std::string name;
  GameKind game = GameKind::kCrossword;
  BoardLayout layout;
  TileSet tiles;
  int min_players = 1;
  int max_players = kMaxCrosswordPlayers;
  int rack_size = kUsualRack;
  int bingo_bonus = 0;       // For playing `rack_size` tiles at once.
  int exchange_minimum = 0;  // The fewest tiles in the bag that allow an exchange.
  int scoreless_rounds = 1;  // Rounds without a play that end the game; 0 for never.
  EndRacks end_racks = EndRacks::kTransfer;
  bool exchanges = true;
  bool pass_redraws = false;  // A pass swaps the whole rack, as far as the bag allows.
  WordCheck word_check = WordCheck::kSpeller;
  ChallengeJudge challenge_judge = ChallengeJudge::kDictionary;
  ChallengePenalty challenge_penalty = ChallengePenalty::kNone;
  int challenge_points = 0;
  int grid_size = 4;
  boggle::Options boggle;

  TableRules table;
  boggle::Dice dice = boggle::Dice::kStandard;

  [[nodiscard]] const Alphabet& alphabet() const { return tiles.alphabet(); }
  // How far a point on a rack moves the spread of two players when the other goes out.
  [[nodiscard]] int spread_per_rack_point() const { return end_racks == EndRacks::kIgnore ? 0 : 2; }
  // New tiles are drawn before the old ones go back, so the bag must hold as many.
  [[nodiscard]] int most_exchangeable(int bag_size) const {
    return exchanges && bag_size >= exchange_minimum ? bag_size : 0;
  }
};

}  // namespace wordhall
