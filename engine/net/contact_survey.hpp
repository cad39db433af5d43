#pragma once

#include "engine/net/bingo_odds.hpp"
#include "engine/net/inputs.hpp"
#include "engine/net/rack_odds.hpp"

namespace wordhall::net {

// Finds the contacts along the lines of a board, and describes each.
class ContactSurvey {
 public:
  // A player's next rack.
  struct Player {
    const RackOdds& rack;
    const BingoOdds* bingos = nullptr;  // Null if they were not sampled.
    // The racks with a bingo in one of the lines so far, and in two.
    BingoOdds::Racks playable;
    BingoOdds::Racks playable_twice;
  };

  // `leave` is the worth of the mover's, in points, and `lateness` runs from 0 to 1.
  ContactSurvey(const Rules& rules, const Lexicon& lexicon, const TileCounts& unseen, Player& other,
                Player& own, float leave, float lateness);

  void add_line(const HookLine& line, int number, std::vector<Contact>& contacts);
  // The letters that some hook so far takes.
  [[nodiscard]] LetterSet hooked() const { return hooked_; }

 private:
  static constexpr int kOther = 0;
  static constexpr int kOwn = 1;
  using Fits = std::array<RackOdds::Fit, 2>;

  // What limits a word that goes one way from a contact.
  struct Way {
    int step = 1;
    int most_tiles = 0;
    std::optional<LetterSet> first_letters;
  };

  [[nodiscard]] Fits fits_of(LetterSet allowed) const;
  void find_bingo_lanes();
  [[nodiscard]] Contact contact_at(int position) const;
  [[nodiscard]] std::optional<Contact> hook_at(int position) const;
  [[nodiscard]] std::optional<Contact> run_at(int first, int last) const;
  bool describe_side(Contact& contact, int from, const Way& way) const;

  const Rules& rules_;
  const Lexicon& lexicon_;
  const TileCounts& unseen_;
  std::array<Player*, 2> players_;
  Contact common_;
  LetterSet hooked_;

  // Of the line in hand.
  const HookLine* line_ = nullptr;
  std::array<Fits, kMaxBoardSize> fits_{};
  std::array<BingoOdds::Lanes, 2> lanes_;
};

}  // namespace wordhall::net
