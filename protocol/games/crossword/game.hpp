#pragma once

#include "engine/crossword/game.hpp"
#include "protocol/games/crossword/view.hpp"

namespace wordhall::protocol {

class CrosswordGame {
 public:
  using View = CrosswordView;

  explicit CrosswordGame(std::shared_ptr<const GameSetup> setup) : setup_(std::move(setup)) {}

  std::vector<CrosswordEvent> begin();
  Result<std::vector<CrosswordEvent>> act(Seat seat, const GameCommand& command,
                                          const TimePenalties& penalties);
  Result<> restore(const CrosswordEvent& stored);

  [[nodiscard]] GameStatus status() const;
  [[nodiscard]] View view(std::optional<Seat> seat) const {
    return {setup_->rules, state_.view(seat), last_play_};
  }
  [[nodiscard]] bool is_word(std::string_view text) const;
  [[nodiscard]] std::optional<std::string> gcg() const;
  [[nodiscard]] const GameState& state() const { return state_; }

 private:
  [[nodiscard]] const Rules& rules() const { return *setup_->rules; }
  [[nodiscard]] Result<> check_tiles(const crossword::Event& event) const;
  void follow(const crossword::Event& event);
  std::vector<CrosswordEvent> follow_all(const std::vector<crossword::Event>& events);

  std::shared_ptr<const GameSetup> setup_;
  std::vector<crossword::Event> log_;
  GameState state_;
  std::optional<Play> last_play_;
};

}  // namespace wordhall::protocol
