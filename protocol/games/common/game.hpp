#pragma once

#include <memory>
#include <span>
#include <variant>

#include "engine/crossword/rules.hpp"
#include "engine/game/scoreboard.hpp"
#include "engine/lexicon/lexicon.hpp"
#include "protocol/games/common/position.hpp"

// All that a table and a client need of a game. A game is a folder beside this one, with two
// classes that fit these concepts, and a line in protocol/messages/games.hpp.

namespace wordhall::protocol {

struct Player {
  std::string nick;
  bool bot = false;
  std::string level;  // If it is a bot that the host starts.

  void fields(auto& f) {
    f("nick", nick);
    f("bot", bot);
    f("level", level);
  }
};

// All that is fixed when a game starts.
struct GameSetup {
  std::shared_ptr<const Rules> rules;
  std::shared_ptr<const Lexicon> lexicon;
  std::string dictionary_name;
  std::vector<Player> players;  // In order of play.
  Secret shuffle;

  [[nodiscard]] std::vector<std::string> nicks() const;
};

// A move in the game's notation.
struct MakeMove {
  std::string notation;
};

// The turn has run out. What had been laid may be empty.
struct RunOutOfTime {
  std::string laid;
};

using GameCommand = std::variant<MakeMove, RunOutOfTime, Resign, Verdict, Stop>;

// Something that the game needs a poll to answer.
struct WordQuestion {
  PollSubject subject = PollSubject::kApprove;
  std::vector<Seat> voters;
  std::vector<std::string> words;
};

// Where a game stands, in the terms that all games share.
struct GameStatus {
  Scoreboard players;
  Seats may_move;  // Nobody while there is a question, or once it is over.
  std::optional<WordQuestion> question;
};

// A game as one seat, or a spectator, knows it. It is made from the rules and that seat.
template <class View>
concept IsGameView =
    requires(View view, const View seen, const typename View::Event event, std::string_view text) {
      { View::kKind } -> std::convertible_to<GameKind>;
      // Otherwise all move at once, and share the clock of `to_move`.
      { View::kTakesTurns } -> std::convertible_to<bool>;
      // Refuses an event that cannot follow, so that a faulty host or store upsets nothing. Its
      // seats have been checked already.
      { view.apply(event) } -> std::same_as<Result<>>;
      { seen.status() } -> std::same_as<GameStatus>;
      { seen.brief_position() } -> std::same_as<BriefPosition>;
      { seen.full_position() } -> std::same_as<FullPosition>;
      { seen.preview(text) } -> std::same_as<Result<MovePreview>>;
      // Whether a line that a person typed is meant as a move, and that move in notation.
      { seen.looks_like_move(text) } -> std::same_as<bool>;
      { seen.read_typed(text, true) } -> std::same_as<Result<std::string>>;
    };

// The game with all its secrets, which only a host has. It is made from a shared GameSetup.
template <class Game, class Events = std::vector<typename Game::View::Event>>
concept IsGame = IsGameView<typename Game::View> && std::copyable<Game> &&
                 requires(Game game, const Game fixed, const typename Game::View::Event event,
                          const GameCommand command, const TimePenalties penalties) {
                   { game.begin() } -> std::same_as<Events>;
                   // Carries the command out and returns its events, or changes nothing.
                   { game.act(Seat{}, command, penalties) } -> std::same_as<Result<Events>>;
                   // Follows a stored event, secrets and all.
                   { game.restore(event) } -> std::same_as<Result<>>;
                   { fixed.status() } -> std::same_as<GameStatus>;
                   { fixed.view(std::optional<Seat>()) } -> std::same_as<typename Game::View>;
                   { fixed.is_word(std::string_view()) } -> std::same_as<bool>;
                   // So far, with everything that was hidden, if GCG can hold this kind of game.
                   { fixed.gcg() } -> std::same_as<std::optional<std::string>>;
                 };

}  // namespace wordhall::protocol
