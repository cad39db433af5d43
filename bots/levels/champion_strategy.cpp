#include "bots/levels/champion_strategy.hpp"

#include "bots/search/thinker.hpp"

namespace wordhall {
namespace {

class Champion final : public Strategy {
 public:
  Champion(const Rules& rules, const Knowledge& knowledge, std::size_t threads)
      : rules_(rules), thinker_(rules, knowledge.lexicon, knowledge.values, threads) {}

  void observe(const crossword::Event& event) override { clues_.observe(rules_, event); }

  std::vector<Candidate> choose(const View& view, int count, const Deadline& deadline) override {
    const Thinker::Task task{.clues = clues_.for_mover(view.table),
                             .seed = static_cast<std::uint64_t>(view.table.turns_taken)};
    std::vector<Candidate> moves = {thinker_.think(view, task, deadline).moves.front().candidate};
    if (count == 1) return moves;
    for (const auto& [other, worth, forecast] :
         thinker_.evaluator().top(view, task.clues.last, count - 1)) {
      if (other.move != moves.front().move) moves.push_back(other);
    }
    return moves;
  }

  void ponder(const View& view, const Deadline& deadline) override {
    thinker_.ponder(view, deadline);
  }

 private:
  const Rules& rules_;
  Thinker thinker_;
  ClueKeeper clues_;
};

}  // namespace

std::unique_ptr<Strategy> make_champion_strategy(const Rules& rules, const Knowledge& knowledge,
                                                 std::size_t threads) {
  return std::make_unique<Champion>(rules, knowledge, threads);
}

}  // namespace wordhall
