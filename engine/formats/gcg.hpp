#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/base/result.hpp"
#include "engine/crossword/square.hpp"
#include "engine/formats/variant.hpp"

// GCG game records as text. Tiles stay strings, so a record reads and writes without its tile set.
namespace wordhall::gcg {

enum class Kind : std::uint8_t {
  kPlay,
  kExchange,
  kPass,
  kWithdrawal,
  kChallengeBonus,
  kOutBonus,
  kRackPenalty,
  kTimePenalty,
};

// GCG writes a turn that was taken away as a pass, so records tell them apart by a note. The first
// line of this one is Macondo's.
inline constexpr std::string_view kLostToChallenge =
    "#unsuccessful-challenge\nThe turn was lost to a failed challenge.";
inline constexpr std::string_view kLostToClock = "The turn was lost to the clock.";

struct Player {
  std::string nick;
  std::string name;

  // By either, in any case.
  [[nodiscard]] bool is_called(std::string_view wanted) const;
  bool operator==(const Player&) const = default;
};

struct Turn {
  int line = 0;
  std::string nick;
  Kind kind = Kind::kPass;
  std::string rack;   // Often partial, and sometimes false.
  Coordinate at;      // Of a play.
  std::string tiles;  // The word played, the tiles exchanged (or their number), or those counted.
  int score = 0;
  std::optional<int> total;
  std::string note;

  // Wherever they stand in their files.
  bool operator==(const Turn& other) const;
};

struct Record {
  std::vector<Player> players;
  std::string title;
  std::string description;
  std::string id;
  std::string lexicon;
  Variant variant;
  std::vector<Turn> turns;
  std::string start;                    // CGP, if the game does not begin on an empty board.
  std::vector<std::string> last_racks;  // By player, after the last turn, as far as they are given.
  std::vector<std::string> other_lines;  // Pragmas that mean nothing to us.

  bool operator==(const Record&) const = default;
};

// The one that the file declares, or else ISO 8859-1.
std::string declared_encoding(std::string_view bytes);

struct Reading {
  Record record;
  std::vector<std::string> warnings;
};

// The text is ISO 8859-1 unless the file declares otherwise, or `encoding` is given.
Result<Reading> read(std::string_view bytes, const std::string& encoding = {});

// UTF-8, in the forms that Quackle, Macondo and MAGPIE all accept.
std::string write(const Record& record);

// The file as it was saved, but in UTF-8 and with more notes. `record` was read from it, and
// `notes` are by turn. Any earlier ones that begin with `heading` are dropped.
Result<std::string> with_notes(std::string_view bytes, const std::string& encoding,
                               const Record& record, std::span<const std::string> notes,
                               std::string_view heading);

// What stands between the rack and the score: "8D WINDY", "-QO", "(challenge)".
std::string action_of(const Turn& turn);

// A pass that the player did not choose.
bool is_forced(const Turn& turn);

// Other programs know only a bonus for the player whose word stood, so a challenger's loss is
// written as one, with this note.
std::string challenge_cost_note(std::string_view challenger, int points);
// The player whom such a note names, if the turn has one.
const Player* challenger_who_paid(const Record& record, const Turn& turn);

}  // namespace wordhall::gcg
