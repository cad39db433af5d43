#pragma once

#include "protocol/messages/events.hpp"

namespace wordhall::protocol {

// A game of any kind, as its table sees it. protocol/games/common/game.hpp says what each call
// does.
class Game {
 public:
  explicit Game(const std::shared_ptr<const GameSetup>& setup);

  std::vector<EventBody> begin();
  Result<std::vector<EventBody>> act(Seat seat, const GameCommand& command,
                                     const TimePenalties& penalties = {});
  // Passes over the table's own events.
  Result<> restore(const EventBody& event);

  [[nodiscard]] const GameStatus& status() const { return status_; }
  // A viewer with no seat is a spectator.
  [[nodiscard]] AnyView view(std::optional<Seat> viewer) const;
  [[nodiscard]] BriefPosition brief_position(std::optional<Seat> viewer) const;
  [[nodiscard]] bool is_word(std::string_view text) const;
  [[nodiscard]] std::optional<std::string> gcg() const;
  // With all that is hidden.
  [[nodiscard]] const AnyGame& inner() const { return game_; }

 private:
  AnyGame game_;
  GameStatus status_;
};

}  // namespace wordhall::protocol
