#pragma once

#include "engine/letters/game.hpp"
#include "protocol/games/common/game.hpp"
#include "protocol/games/letters/events.hpp"

namespace wordhall::protocol {

class LettersView {
 public:
  using Event = LettersEvent;
  static constexpr GameKind kKind = GameKind::kLetters;
  static constexpr bool kTakesTurns = true;

  LettersView(std::shared_ptr<const Rules> preset, std::optional<Seat> seat);

  Result<> apply(const Event& event);
  void follow(const letters::Event& event);
  // Nothing is hidden, so any view can become another's.
  [[nodiscard]] LettersView seen_from(std::optional<Seat> seat) const;

  [[nodiscard]] GameStatus status() const;
  [[nodiscard]] BriefPosition brief_position() const;
  [[nodiscard]] FullPosition full_position() const;
  [[nodiscard]] Result<MovePreview> preview(std::string_view notation) const;
  [[nodiscard]] bool looks_like_move(std::string_view line) const {
    return read_move(line).has_value();
  }
  [[nodiscard]] Result<std::string> read_typed(std::string_view line, bool at_keyboard) const;

  // A letter or a pass.
  [[nodiscard]] Result<letters::Action> read_move(std::string_view notation) const;
  [[nodiscard]] const letters::Rules& rules() const { return *rules_; }
  [[nodiscard]] const Alphabet& alphabet() const { return preset_->alphabet(); }
  [[nodiscard]] const letters::State& state() const { return state_; }
  [[nodiscard]] std::optional<Square> last_square() const { return last_square_; }

 private:
  std::shared_ptr<const Rules> preset_;
  std::shared_ptr<const letters::Rules> rules_;
  std::optional<Seat> seat_;
  letters::State state_;
  std::optional<Square> last_square_;
};

}  // namespace wordhall::protocol
