#include "bots/levels/champion_strategy.hpp"

#include "bots/search/thinker.hpp"
#include "engine/base/overloaded.hpp"

namespace wordhall {
namespace {

class Champion final : public Strategy {
 public:
  Champion(const Rules& rules, const Knowledge& knowledge, std::size_t threads)
      : rules_(rules), thinker_(rules, knowledge.lexicon, knowledge.values, threads) {}

  void observe(const crossword::Event& event) override {
    match(
        event,
        [&](const event::Played& e) {
          last_ = {.play = e.play,
                   .score = e.score,
                   .kept = rules_.rack_size - std::popcount(e.play.fresh)};
        },
        [&](const event::Exchanged& e) {
          last_ = {.exchanged = e.returned.count, .kept = rules_.rack_size - e.returned.count};
        },
        [&](const event::Passed&) { last_ = {}; }, [&](const event::Withdrawn&) { last_ = {}; },
        [&](const event::Resigned&) { last_ = {}; }, [](const auto&) {});
  }

  std::vector<Candidate> choose(const View& view, int count, const Deadline& deadline) override {
    const bool informs = view.table.bag_size > 0 && view.table.active_seats().size() > 1;
    const Thinker::Task task{.last = informs ? last_ : LastMove(),
                             .seed = static_cast<std::uint64_t>(view.table.turns_taken)};
    std::vector<Candidate> moves = {thinker_.think(view, task, deadline).moves.front().candidate};
    if (count == 1) return moves;
    for (const auto& [other, worth] : thinker_.evaluator().top(view, count - 1)) {
      if (other.move != moves.front().move) moves.push_back(other);
    }
    return moves;
  }

 private:
  const Rules& rules_;
  Thinker thinker_;
  LastMove last_;
};

}  // namespace

std::unique_ptr<Strategy> make_champion_strategy(const Rules& rules, const Knowledge& knowledge,
                                                 std::size_t threads) {
  return std::make_unique<Champion>(rules, knowledge, threads);
}

}  // namespace wordhall
