#pragma once

#include "engine/crossword/view.hpp"
#include "protocol/games/common/game.hpp"
#include "protocol/games/crossword/events.hpp"

namespace wordhall::protocol {

class CrosswordView {
 public:
  using Event = CrosswordEvent;
  static constexpr GameKind kKind = GameKind::kCrossword;
  static constexpr bool kTakesTurns = true;

  CrosswordView(std::shared_ptr<const Rules> rules, std::optional<Seat> seat)
      : rules_(std::move(rules)), view_{.seat = seat} {}
  CrosswordView(std::shared_ptr<const Rules> rules, View view, const std::optional<Play>& last_play)
      : rules_(std::move(rules)), view_(std::move(view)), last_play_(last_play) {}

  Result<> apply(const Event& event);

  [[nodiscard]] GameStatus status() const;
  [[nodiscard]] BriefPosition brief_position() const;
  [[nodiscard]] FullPosition full_position() const;
  [[nodiscard]] Result<MovePreview> preview(std::string_view notation) const;
  [[nodiscard]] bool looks_like_move(std::string_view line) const;
  // In notation, lower case means a blank; but people who type a whole word that way mean their
  // tiles, so here it takes a blank only for a letter that they lack. At a keyboard, the same goes
  // for a word with only its first letter in capitals.
  [[nodiscard]] Result<std::string> read_typed(std::string_view line, bool at_keyboard) const;
  // The move that those tiles make, in notation.
  [[nodiscard]] Result<std::string> read_tiles(const TilesBySquare& tiles) const;

  [[nodiscard]] const Rules& rules() const { return *rules_; }
  [[nodiscard]] const View& view() const { return view_; }
  [[nodiscard]] const std::optional<Play>& last_play() const { return last_play_; }
  // The last that was applied, as the engine has it.
  [[nodiscard]] const crossword::Event& last_event() const { return last_event_; }
  // The board on which the viewer will next move, if another's play that is in question stands.
  [[nodiscard]] Board board_to_plan_on() const;

 private:
  std::shared_ptr<const Rules> rules_;
  View view_;
  std::optional<Play> last_play_;
  crossword::Event last_event_;
};

}  // namespace wordhall::protocol
