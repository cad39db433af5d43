#pragma once

#include "protocol/games/letters/view.hpp"

namespace wordhall::protocol {

class LettersGame {
 public:
  using View = LettersView;

  explicit LettersGame(std::shared_ptr<const GameSetup> setup)
      : setup_(std::move(setup)), game_(setup_->rules, {}) {}

  std::vector<LettersEvent> begin();
  Result<std::vector<LettersEvent>> act(Seat seat, const GameCommand& command,
                                        const TimePenalties& penalties);
  Result<> restore(const LettersEvent& stored) { return game_.apply(stored); }

  [[nodiscard]] GameStatus status() const { return game_.status(); }
  [[nodiscard]] View view(std::optional<Seat> seat) const { return game_.seen_from(seat); }
  [[nodiscard]] bool is_word(std::string_view text) const;
  [[nodiscard]] static std::optional<std::string> gcg() { return {}; }

 private:
  LettersEvent follow(const letters::Event& event);

  std::shared_ptr<const GameSetup> setup_;
  LettersView game_;  // A spectator sees all that there is.
};

}  // namespace wordhall::protocol
