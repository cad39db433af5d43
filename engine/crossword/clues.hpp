#pragma once

#include "engine/crossword/view.hpp"

namespace wordhall {

// What everyone saw of the move just before.
struct LastMove {
  std::optional<Play> play;
  int score = 0;
  int exchanged = 0;
  int kept = 0;  // Tiles.
  std::optional<Play> withdrawn;
};

// What the player to move knows of the rack of the player before.
struct Clues {
  LastMove last;
  Rack shown;  // They laid these and took them back, so they hold them still.
};

// Gathers clues from the events that any spectator sees.
class ClueKeeper {
 public:
  void observe(const Rules& rules, const crossword::Event& event);
  void note_shown(Seat seat, const Rack& tiles);
  void note_move(Seat seat, const LastMove& move);

  [[nodiscard]] Clues for_mover(const PublicState& table) const;

 private:
  std::array<Rack, kMaxPlayers> shown_{};
  std::optional<Play> offered_;
  LastMove last_;
  std::optional<Seat> last_mover_;
};

// Fails unless the player before the mover could hold those tiles.
Result<> check_could_be_held(const Rules& rules, const View& view, const Rack& tiles);

}  // namespace wordhall
