#pragma once

#include <deque>

#include "engine/movegen/candidate.hpp"
#include "engine/movegen/leaves.hpp"
#include "engine/net/contact_survey.hpp"

namespace wordhall::net {

// What is known of the opponent's last move.
struct OtherMove {
  int kept = 0;  // Tiles.
  int score = 0;
  std::optional<Equity> leave;  // Its worth, in an imagined game.
};

// Describes the position that a move would leave in a game of two, from what the mover can see. The
// rules, lexicon and leaves must outlive it.
class Encoder {
 public:
  Encoder(const Rules& rules, const Lexicon& lexicon, const Leaves& leaves);

  // The bag must not be empty.
  void look_at(const View& view, const std::optional<OtherMove>& last);
  // The move must be legal there, and a placement spelled in full. The result is good until the
  // next call.
  const Inputs& after(const Candidate& move);

 private:
  // A turn's best moves have few leaves between them.
  struct Leave {
    Rack tiles;
    int drawn = 0;
    float value = 0;
    float outlook = 0;
    RackOdds odds;
    const BingoOdds* bingos = nullptr;
  };

  const Leave& leave_of(const Rack& tiles, int drawn);
  [[nodiscard]] bool is_pool_small() const;
  void describe_pool(const std::optional<OtherMove>& last);
  void describe_leave(const Leave& leave);
  void describe_bingos(int first, const ContactSurvey::Player& player);
  void describe_stuck_tiles(const Rack& kept, LetterSet hooked);
  void set(int input, auto value);

  const Rules& rules_;
  const Lexicon& lexicon_;
  const Leaves& leaves_;
  HookBoard board_;
  View view_;
  TileCounts unseen_;
  Pile pool_;
  RackOdds other_odds_;
  const BingoOdds* other_bingos_ = nullptr;
  std::vector<Leave> known_leaves_;
  std::deque<BingoOdds> bingos_;
  std::vector<Activation> for_all_moves_;
  Inputs inputs_;
};

}  // namespace wordhall::net
