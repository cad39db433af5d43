#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "engine/boggle/puzzle.hpp"
#include "engine/game/scoreboard.hpp"

// Boggle for several players, who all search one grid at once.

namespace wordhall::event {

struct Rolled {
  boggle::Grid grid;
};

struct Found {
  Seat seat{};
  std::optional<Word> word;  // Known to its finder alone.
};

struct Finished {
  Seat seat{};
};

// At the end.
struct WordsScored {
  Seat seat{};
  boggle::PlayerScore score;
};

}  // namespace wordhall::event

namespace wordhall::boggle {

struct Rules {
  Faces faces;
  int grid_size = 4;
  Dice dice = Dice::kStandard;
  Options options;
  TableRules table;
};

struct Searcher {
  int words_found = 0;
  bool finished = false;
  std::optional<PlayerScore> score;  // Once the game has ended.
};

// What anyone at the table can see.
struct PublicRound {
  Scoreboard players;
  Puzzle puzzle;
  std::vector<Searcher> searchers;  // By seat.

  [[nodiscard]] bool is_searching(Seat seat) const {
    return !players.ending && !players[seat].resigned && !searchers[index(seat)].finished;
  }
};

struct State {
  PublicRound round;
  std::array<std::vector<Word>, kMaxPlayers> words;
};

// All that a player or spectator knows. It has no room for another's words.
struct View {
  PublicRound round;
  std::optional<Seat> seat;
  std::vector<Word> words;
};

struct SubmitWord {
  std::string typed;
};

struct Finish {};

using Action = std::variant<SubmitWord, Finish, Resign, Stop>;
using Event = std::variant<event::Started, event::Rolled, event::Found, event::Finished,
                           event::WordsScored, event::Resigned, event::Ended>;

std::vector<Event> start_game(const Rules& rules, int players, const Secret& shuffle);

[[nodiscard]] Result<std::vector<Event>> decide(const Rules& rules, const Lexicon& lexicon,
                                                const State& state, Seat seat,
                                                const Action& action);

void evolve(const Rules& rules, State& state, const Event& event);
void evolve(const Rules& rules, View& view, const Event& event);

}  // namespace wordhall::boggle
