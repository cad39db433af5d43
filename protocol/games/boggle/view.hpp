#pragma once

#include "protocol/games/boggle/translation.hpp"

namespace wordhall::protocol {

class BoggleView {
 public:
  using Event = BoggleEvent;
  static constexpr GameKind kKind = GameKind::kBoggle;
  static constexpr bool kTakesTurns = false;
  // The move that says that a player has finished.
  static constexpr std::string_view kFinish = "-";

  BoggleView(const std::shared_ptr<const Rules>& preset, std::optional<Seat> seat)
      : rules_(boggle_rules_of(*preset)), view_{.seat = seat} {}
  BoggleView(std::shared_ptr<const boggle::Rules> rules, boggle::View view)
      : rules_(std::move(rules)), view_(std::move(view)) {}

  Result<> apply(const Event& event);

  [[nodiscard]] GameStatus status() const { return status_of(view_.round); }
  [[nodiscard]] BriefPosition brief_position() const;
  [[nodiscard]] FullPosition full_position() const;
  [[nodiscard]] Result<MovePreview> preview(std::string_view notation) const;
  [[nodiscard]] static bool looks_like_move(std::string_view line);
  [[nodiscard]] static Result<std::string> read_typed(std::string_view line, bool /*at_keyboard*/) {
    return std::string(line);
  }

  [[nodiscard]] const boggle::View& view() const { return view_; }
  [[nodiscard]] const boggle::PublicRound& round() const { return view_.round; }
  // The letters of the dice.
  [[nodiscard]] const Alphabet& alphabet() const { return rules_->faces.alphabet(); }

 private:
  std::shared_ptr<const boggle::Rules> rules_;
  boggle::View view_;
};

}  // namespace wordhall::protocol
