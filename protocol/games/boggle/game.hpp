#pragma once

#include "protocol/games/boggle/view.hpp"

namespace wordhall::protocol {

class BoggleGame {
 public:
  using View = BoggleView;

  explicit BoggleGame(std::shared_ptr<const GameSetup> setup)
      : setup_(std::move(setup)), rules_(boggle_rules_of(*setup_->rules)) {}

  std::vector<BoggleEvent> begin();
  Result<std::vector<BoggleEvent>> act(Seat seat, const GameCommand& command,
                                       const TimePenalties& penalties);
  Result<> restore(const BoggleEvent& stored);

  [[nodiscard]] GameStatus status() const { return status_of(state_.round); }
  [[nodiscard]] View view(std::optional<Seat> seat) const;
  [[nodiscard]] bool is_word(std::string_view text) const;
  [[nodiscard]] static std::optional<std::string> gcg() { return {}; }

 private:
  std::vector<BoggleEvent> follow_all(const std::vector<boggle::Event>& events);

  std::shared_ptr<const GameSetup> setup_;
  std::shared_ptr<const boggle::Rules> rules_;
  boggle::State state_;
};

}  // namespace wordhall::protocol
