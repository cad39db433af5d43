#pragma once

#include <vector>

#include "engine/endgame/hand.hpp"
#include "engine/movegen/hook_board.hpp"

namespace wordhall::endgame {

// A play in 16 bytes. One with no fresh squares is a pass.
struct LinePlay {
  std::array<Tile, kLargestRack> tiles{};
  Held leave = 0;
  std::uint32_t fresh : 24 = 0;
  std::uint32_t line : 8 = 0;
  int score : 24 = 0;
};
static_assert(sizeof(LinePlay) == 16);

// Finds every play of one hand along a line, by walking the word graph.
class LineSpeller {
 public:
  LineSpeller(const Rules& rules, const Lexicon& lexicon)
      : rules_(rules), graph_(lexicon.graph()) {}

  void take_up(const Rack& rack);
  [[nodiscard]] const Hand& hand() const { return hand_; }

  // Appends the plays that cover one of `anchors`.
  void spell(const HookLine& line, int number, std::uint32_t anchors, Held held,
             std::vector<LinePlay>& plays);

 private:
  // A word so far. Its beginnings depend only on the rack, so they are listed once for all lines.
  struct Stem {
    WordGraph::Node node;
    std::array<Tile, kLargestRack> tiles{};
    Held rest = 0;
  };
  struct Waiting {
    Stem stem;
    int placed = 0;
    int position = 0;
  };
  using StemsByLength = std::array<std::vector<Stem>, kLargestRack + 1>;

  template <class Visit>
  void grow(const Stem& stem, int placed, LetterSet allowed, Visit visit) const;
  const std::vector<Stem>& stems(Held held, int length);
  void start_before(int anchor, std::uint32_t anchors, Held held);
  void extend(const Stem& first, int first_placed, int first_position);
  void record(const Stem& stem, int placed, int end);

  const Rules& rules_;
  const WordGraph& graph_;
  Rack rack_;
  Hand hand_;
  std::array<StemsByLength, kMaxSubsets> stems_;
  std::array<int, kMaxSubsets> lengths_listed_{};

  // The work in hand.
  const HookLine* line_ = nullptr;
  int number_ = 0;
  int start_ = 0;
  std::vector<LinePlay>* plays_ = nullptr;
  std::array<Waiting, std::size_t{kLargestRack} * (kMaxLetters + kLargestRack)> stack_;
};

}  // namespace wordhall::endgame
