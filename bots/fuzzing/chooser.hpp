#pragma once

#include <memory>

#include "bots/fuzzing/action.hpp"
#include "bots/fuzzing/script.hpp"
#include "bots/fuzzing/snapshot.hpp"
#include "bots/fuzzing/subject.hpp"
#include "engine/base/quick_random.hpp"

namespace wordhall::fuzzing {

// Turns the steps of a script into actions, for every seat of one game. This class has those that
// all games share, and each game's own adds its moves.
class Chooser {
 public:
  static std::unique_ptr<Chooser> make(const Subject& subject, int seed);

  Chooser(const Chooser&) = delete;
  Chooser& operator=(const Chooser&) = delete;
  virtual ~Chooser() = default;

  Action choose(Step step, const Snapshot& now);

 protected:
  // A seat's chance to move. Legality is judged as if it had the turn.
  struct Turn {
    const Snapshot& now;
    Seat seat;
    QuickRandom& random;
  };

  Chooser(const Subject& subject, int seed) : subject_(subject), seed_(seed) {}

  virtual Action best(const Turn& turn) = 0;
  virtual Action legal(const Turn& turn) = 0;
  virtual Action wild(const Turn& turn) = 0;
  virtual Action illegal(const Turn& turn) = 0;
  // Only the crossword game allows one.
  virtual Action exchange(const Turn& turn);

  static Action move(Kind kind, std::string notation, Legality legality = Legality::kLegal) {
    return {.kind = kind, .command = protocol::MakeMove{std::move(notation)}, .legality = legality};
  }
  [[nodiscard]] Action pass() const;
  [[nodiscard]] Letter any_letter(QuickRandom& random) const;
  // Beside a tile, or on or beside the start square, and always on the board.
  [[nodiscard]] Square square_near_tiles(const Turn& turn) const;

  [[nodiscard]] const Subject& subject() const { return subject_; }
  [[nodiscard]] const Rules& rules() const { return subject_.rules; }
  [[nodiscard]] int seed() const { return seed_; }

 private:
  Action action_for(Intent intent, const Turn& turn);
  Action timeout(const Turn& turn);
  [[nodiscard]] Action vote(Intent intent, const Turn& turn) const;

  const Subject& subject_;
  int seed_;
};

std::unique_ptr<Chooser> crossword_chooser(const Subject& subject, int seed);
std::unique_ptr<Chooser> letters_chooser(const Subject& subject, int seed);
std::unique_ptr<Chooser> boggle_chooser(const Subject& subject, int seed);

template <class Items>
auto any_of(const Items& items, QuickRandom& random) {
  return items[random.below(static_cast<int>(std::size(items)))];
}

}  // namespace wordhall::fuzzing
