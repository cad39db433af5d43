#pragma once

#include <functional>

#include "engine/endgame/move_lister.hpp"
#include "engine/endgame/value_table.hpp"

namespace wordhall::endgame {

// The spread that the mover gains from here. Outside the window of the search it is only a bound.
struct Value {
  int points = 0;
  bool proven = false;
};

// One thread's alpha-beta search of a two-player endgame (docs/strength.md).
//
// `effort` takes the place of depth. A move spends more of it the further down the order it
// stands, and where none is left a guess stands in. A value that rests on no guess is proven.
class Search {
 public:
  struct Finding {
    Value value;
    LinePlay play;
  };
  using StopCheck = std::function<bool()>;

  // All three must outlive it.
  Search(const Rules& rules, const Lexicon& lexicon, ValueTable& table, std::size_t memo_bytes);

  // The bag is taken to be empty, and both racks to be whole.
  void set_up(const Position& position);
  // Plays on from there. False if that ends the game.
  bool advance(const LinePlay& play);
  [[nodiscard]] Move move_of(const LinePlay& play) const { return lister_.move_of(play); }

  // If stopped, it gives the best of the moves that it finished with, if any, unproven.
  std::optional<Finding> run(int effort, const StopCheck& should_stop = {}, int alpha = -kInfinite,
                             int beta = kInfinite);
  // The search of no effort, which makes no move.
  Finding guess() { return run(0).value_or(Finding()); }

  [[nodiscard]] std::uint64_t nodes() const { return nodes_; }
  [[nodiscard]] bool was_stopped() const { return stopped_; }

 private:
  struct Window {
    int alpha = 0;
    int beta = 0;
  };
  struct Node;

  std::optional<Value> recall(Node& node) const;
  Value visit(const Turn& turn, const LinePlay& play, Window window, int effort);
  Value expand(Node& node);
  [[nodiscard]] int appeal_of(const Node& node, const Option& option) const;
  void try_options(Node& node, std::size_t first);
  bool try_option(Node& node, const Option& option, int rank, bool may_put_off);
  void remember(const Node& node, Window window);

  MoveLister lister_;
  ValueTable& table_;
  Turn root_;
  // The last play that cut a search off, by side and rack.
  std::array<std::array<LinePlay, kMaxSubsets>, 2> refutations_{};
  std::vector<Option> options_;  // A stack, with a part for each position on the path.
  const StopCheck* should_stop_ = nullptr;
  bool stopped_ = false;
  std::uint64_t nodes_ = 0;
};

}  // namespace wordhall::endgame
