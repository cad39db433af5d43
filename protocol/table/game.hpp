#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "engine/base/json.hpp"
#include "engine/crossword/game.hpp"
#include "protocol/messages/outcome.hpp"

namespace wordhall::protocol {

// All that a table needs to know of the game played at it. A viewer with no seat is a spectator.
//
// Its events are JSON objects. What only the player in "seat" may see is under "private".
class Game {
 public:
  // Something that the game needs a poll to answer.
  struct Query {
    std::string subject;
    std::vector<Seat> voters;
    std::vector<std::string> words;
  };
  struct Status {
    Seat to_move{};
    int turns_taken = 0;
    std::vector<Seat> active;
    // In a game without turns, those who may still move. They share the clock of `to_move`.
    std::optional<std::vector<Seat>> all_at_once;
    std::optional<Query> query;
    std::optional<Outcome> outcome;
  };
  // A move in the game's notation. If `timed_out`, it is what had been laid, and may be empty.
  struct Turn {
    std::string notation;
    bool timed_out = false;
  };
  using Command = std::variant<Turn, Resign, Verdict, Stop>;

  virtual ~Game() = default;

  // For trying commands out.
  [[nodiscard]] virtual std::unique_ptr<Game> copy() const = 0;

  virtual std::vector<Json> begin() = 0;
  // Carries the command out and returns its events, or changes nothing.
  virtual Result<std::vector<Json>> act(Seat seat, const Command& command,
                                        const TimePenalties& penalties) = 0;
  // Follows a stored event, with its private part revealed. It passes over the table's own events.
  virtual Result<> restore(const Json& event) = 0;

  [[nodiscard]] virtual Status status() const = 0;
  // Where a running game stands, for clients that do not follow the events.
  [[nodiscard]] virtual Json summary(std::optional<Seat> viewer) const = 0;
  // The game so far as GCG, with everything that was hidden, if GCG can hold this kind of game.
  [[nodiscard]] virtual std::optional<std::string> record() const = 0;
};

struct Player {
  std::string nick;
  bool bot = false;
  std::string level;  // If it is a bot that the host starts.
};

// All that is fixed when a game starts.
struct Fixture {
  Rules rules;
  Lexicon lexicon;
  std::string dictionary_name;
  std::vector<Player> players;  // In order of play.
  Secret shuffle;

  [[nodiscard]] std::vector<std::string> nicks() const;
};

// As a table plays them: a game that its owner can end at will is never rated.
Rules rules_in_force(Rules rules);

// The fixture must outlive the game.
std::unique_ptr<Game> make_game(const Fixture& fixture);

// The event as one seat sees it, or with `reveal` as everyone may once the game is over.
Json seen_from(std::optional<Seat> viewer, Json event, bool reveal);

}  // namespace wordhall::protocol
