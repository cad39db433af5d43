#pragma once

#include "bots/fuzzing/rule_book.hpp"

namespace wordhall::fuzzing {

// A game at one moment, from every side.
struct Snapshot {
  static Snapshot of(const RuleBook& game);

  protocol::GameStatus status;
  std::vector<protocol::AnyView> views;  // Each seat's, and last a spectator's.
  std::optional<GameState> secrets;      // Of a crossword game.

  [[nodiscard]] const Scoreboard& players() const { return status.players; }
  [[nodiscard]] bool has_ended() const { return players().ending.has_value(); }
  [[nodiscard]] bool may_move(Seat seat) const {
    return std::ranges::count(status.may_move, seat) > 0;
  }
  // Whose view has that place in `views`.
  [[nodiscard]] std::optional<Seat> viewer(std::size_t place) const {
    return place + 1 < views.size() ? std::optional(static_cast<Seat>(place)) : std::nullopt;
  }
  template <class GameView>
  [[nodiscard]] const GameView& view(Seat seat) const {
    return std::get<GameView>(views[index(seat)]);
  }
  // Empty in Boggle.
  [[nodiscard]] const Board& board() const;

  bool operator==(const Snapshot& other) const;
};

bool same_view(const protocol::AnyView& one, const protocol::AnyView& other);

}  // namespace wordhall::fuzzing
