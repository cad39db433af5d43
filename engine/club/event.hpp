#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "engine/club/settings.hpp"

// A club night or a tournament for people, as it stands (docs/club.md).
namespace wordhall::club {

inline constexpr int kMaxEntrants = 2000;
inline constexpr int kMaxScore = 9999;

enum class Kind : std::uint8_t {
  kGame,
  kBye,
  kForfeit,  // It was not played, but the opponent is remembered.
  kMissed,   // By somebody who had not yet come, or had left.
};
inline constexpr Choices<Kind, 4> kKinds{{"game", "bye", "forfeit", "missed"}};

// In the order of tsh's numbers.
enum class Starts : std::uint8_t { kNeither, kFirst, kSecond, kMustDraw, kUndecided };
inline constexpr Choices<Starts, 5> kStarts{{"neither", "first", "second", "draw", "undecided"}};

enum class Outcome : std::uint8_t { kLoss, kTie, kWin };
inline constexpr Choices<Outcome, 3> kOutcomes{{"loss", "tie", "win"}};

// One player's round: a line of their score card.
struct Line {
  Kind kind = Kind::kGame;
  int opponent = 0;  // An id, or 0 for none.
  Starts starts = Starts::kNeither;
  int board = 0;
  std::optional<int> score;        // Where no game was played, the spread.
  std::optional<Outcome> outcome;  // If the scores do not tell it, as after a forfeit.
  int penalty = 0;                 // Added to the spread.
  std::optional<int> tou_number;   // As a .tou file had it, if it says more than the above.
  std::vector<int> reported;       // Their own score and the opponent's, not yet confirmed.
  int table = 0;                   // In the hall, once the game has begun there.
};

struct Player {
  std::string name;
  std::string division;
  int rating = 0;  // Zero for none.
  std::optional<int> career_games;
  std::optional<int> off;  // They have left, with this score for each round that they miss.
  bool online = false;
  std::string nick;              // In the hall, once they have said who they are.
  std::vector<std::string> tsh;  // The fields of their line in a .t file, after the scores.
  std::map<int, Line> card;      // By round, from 1.

  // Null if they are not paired in that round.
  [[nodiscard]] const Line* line(int round) const;
};

// What a club remembers of somebody from night to night.
struct Member {
  std::string name;
  Rating rating;
  int nights = 0;
  int wins = 0;
  int losses = 0;
  int ties = 0;
  int spread = 0;
};

// Members by the comparison keys of their names.
using Season = std::map<std::string, Member>;

// It runs if it has an end.
struct RoundClock {
  int seconds = 0;                   // Left, while it stands.
  std::optional<std::int64_t> ends;  // In seconds since 1970.
};

// The lines that an imported file had before a division's players.
using Preamble = std::vector<std::string>;

struct Game {
  int round = 0;
  int board = 0;
  int first = 0;  // Ids.
  int second = 0;
};

struct Event {
  Settings settings;
  std::map<int, Player> players;              // By id, from 1, in the order of entry.
  std::map<std::string, Preamble> preambles;  // By division.
  Season carried;                             // From the nights before.
  std::optional<RoundClock> clock;

  // In the order of their first players; or just the one, if it is given.
  [[nodiscard]] std::vector<std::string> divisions(
      const std::optional<std::string>& only = {}) const;
  [[nodiscard]] std::vector<int> ids_in(std::string_view division) const;
  // The last that is paired, in that division or else in any.
  [[nodiscard]] int rounds_paired(std::optional<std::string_view> division = {}) const;
  // The first that lacks a result, or else the last that is paired.
  [[nodiscard]] int current_round() const;
  // By board. Forfeits are among them.
  [[nodiscard]] std::vector<Game> games_in(int round) const;
  [[nodiscard]] std::vector<int> byes_in(int round) const;

  [[nodiscard]] const std::string& name_of(int id) const { return players.at(id).name; }
  [[nodiscard]] const Line& line(int id, int round) const { return players.at(id).card.at(round); }
  [[nodiscard]] Line& line(int id, int round) { return players.at(id).card.at(round); }
  [[nodiscard]] bool is_finished(int id, int round) const;
  [[nodiscard]] bool is_online(int id) const { return settings.online || players.at(id).online; }
  // The points with which the first starts against the second.
  [[nodiscard]] int handicap(int id, int opponent) const;
};

// Everybody's opponent has them as an opponent, and no two players share a name or a nickname.
Result<> check_consistent(const Event& event);

}  // namespace wordhall::club
