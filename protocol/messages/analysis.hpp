#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/base/choice.hpp"
#include "engine/base/json_fwd.hpp"

namespace wordhall::protocol {

// A game's analysis, as `analyze --json` prints it and a hall stores and sends it
// (docs/analysis.md). Its text is safe to print.
struct Analysis {
  static constexpr int kVersion = 1;

  enum class Mark : std::uint8_t {
    kRackUnknown,
    kTilesUnknown,
    kPhony,
    kWithdrawn,
    kMissedBingo,
    kEndgameError,
    kUnproven,
    kTurnLost,
    kOutOfTime,
    kUncertain
  };
  enum class Grade : std::uint8_t { kNone, kSmall, kMedium, kLarge };

  struct Choice {
    std::string move;
    int score = 0;
    std::string leave;
    double win = 0;
    double error = 0;
    double gain = 0;
    bool is_rough = false;  // It was searched less deeply than the best.
  };

  struct Turn {
    int line = 0;  // In the record, among its lines of moves, from 1.
    int player = 0;
    std::string rack;
    int bag = 0;
    std::vector<int> scores;  // Before it.
    Choice played;            // Only the move and score, unless it is judged.
    std::vector<Choice> best;
    bool judged = false;
    double equity_lost = 0;
    double win_lost = 0;
    std::vector<Mark> marks;
    std::vector<std::string> phonies;
    std::string bingo;  // The best that was missed.

    [[nodiscard]] bool has(Mark mark) const { return std::ranges::count(marks, mark) > 0; }
    // Of the mistake, if it was one.
    [[nodiscard]] Grade grade() const;
  };

  struct Player {
    std::string name;
    int score = 0;
  };

  // What a player's turns add up to.
  struct Summary {
    int turns = 0;
    int judged = 0;
    int best_moves = 0;
    double equity_lost = 0;
    double win_lost = 0;
    int missed_bingos = 0;
    int phonies = 0;
    int endgame_errors = 0;
    std::array<int, 4> grades{};

    void add(const Summary& other);
    [[nodiscard]] Json to_json() const;
  };

  std::string dictionary;
  std::vector<Player> players;
  std::vector<Turn> turns;
  std::vector<std::string> warnings;

  [[nodiscard]] Summary summary_of(int player) const;
  [[nodiscard]] Json to_json() const;
  static Result<Analysis> from_json(const Json& json);
};

inline constexpr Choices<Analysis::Mark, 10> kMarks{
    {"rack-unknown", "tiles-unknown", "phony", "withdrawn", "missed-bingo", "endgame-error",
     "unproven", "turn-lost", "out-of-time", "uncertain"}};
inline constexpr Choices<Analysis::Grade, 4> kGrades{{"none", "small", "medium", "large"}};

}  // namespace wordhall::protocol
