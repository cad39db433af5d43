#pragma once

#include <algorithm>

#include "engine/endgame/line_speller.hpp"

namespace wordhall::endgame {

// What each part of a rack could gain in a few turns if no play spoilt another. That guesses an
// endgame's value well enough to order moves, and to stand in where the search stops.
class Prospects {
 public:
  // `stake` is how far a point that is left on the rack moves the spread.
  // NOLINTNEXTLINE(*-member-init): only the entries for parts of `held` are used.
  Prospects(const Hand& hand, Held held, int stake) : hand_(hand), held_(held), stake_(stake) {
    for (unsigned part = held; part != 0; part = (part - 1) & held) best_[part] = kNever;
    best_[0] = kNever;
  }

  void add(const LinePlay& play) {
    int& best = best_[hand_[held_ ^ play.leave].usual];
    best = std::max(best, int{play.score});
  }

  // Call once all plays are added.
  void finish() {
    // Subsets come in rising order, so each finds its own subsets done.
    unsigned part = 0;
    do {
      const int all_at_once = best_[hand_[part].usual];
      best_[part] = all_at_once;
      Gains gains{.after = {-stake_ * hand_[part].points}, .out_in_two = kNever};
      gains.after[1] = gains.after[2] = gains.after[3] = gains.after[0];
      for (unsigned used = part; used != 0; used = (used - 1) & part) {
        const int score = best_[used];
        const Gains& rest = gains_[part ^ used];
        const bool is_last = used == part;
        for (int turns = 1; turns <= 3; ++turns)
          gains.after[turns] =
              std::max(gains.after[turns], score + (is_last ? 0 : rest.after[turns - 1]));
        gains.out_in_two = std::max(gains.out_in_two, score + best_[part ^ used]);
      }
      gains_[part] = gains;
      part = (part - held_) & held_;
    } while (part != 0);
  }

  // What keeping `leave` is worth when `other` moves next and cannot go out at once. In turn, each
  // player either goes out or plays on.
  [[nodiscard]] int race(Held leave, const Prospects& other) const {
    const Gains& own = gains_[leave];
    const Gains& theirs = other.gains_[other.held_];
    int value = own.after[2] - theirs.after[3];
    value = std::max(value, own.out_in_two - theirs.after[2]);
    value = std::min(value, own.after[1] - theirs.out_in_two);
    return std::max(value, best_[leave] - theirs.after[1]);
  }

 private:
  static constexpr int kNever = -100'000'000;

  struct Gains {
    std::array<int, 4> after;  // So many turns, less the tiles that are then left.
    int out_in_two;
  };

  const Hand& hand_;
  Held held_;
  int stake_;
  std::array<int, kMaxSubsets> best_;  // The score for playing exactly those tiles.
  std::array<Gains, kMaxSubsets> gains_;
};

}  // namespace wordhall::endgame
