#include "engine/base/json.hpp"
#include "engine/crossword/playout.hpp"
#include "engine/evaluation/feature_extractor.hpp"
#include "engine/evaluation/fitted_leaves.hpp"
#include "engine/evaluation/values.hpp"
#include "properties/random_game.hpp"

namespace wordhall::test {

TEST_CASE("a move's features do not depend on the boards and moves seen before", "[property]") {
  CHECK(rc::check([] {
    const Script script = *scripts();
    const Setting& setting = settings()[script.setting];
    const NoLeaves leaves;
    MoveGenerator generator(setting.rules, setting.lexicon);
    FeatureExtractor used(setting.rules, setting.lexicon, leaves);
    for (const GameState& state : play_script(script)) {
      if (state.table.ending) break;
      const View view = state.view(state.table.to_move);
      used.look_at(view);
      for (const Candidate& candidate : generator.top(view, leaves, 3)) {
        FeatureExtractor fresh(setting.rules, setting.lexicon, leaves);
        fresh.look_at(view);
        const bool agree = used.after(candidate.move) == fresh.after(candidate.move);
        RC_ASSERT(agree);
      }
    }
  }));
}

TEST_CASE("a fitted leave is worth the sum of its terms", "[property]") {
  CHECK(rc::check([] {
    const TileSet& tiles =
        settings()[*rc::gen::inRange<std::size_t>(0, settings().size())].rules.tiles;
    FittedLeaves leaves(tiles);
    QuickRandom random(*rc::gen::arbitrary<std::uint64_t>(), 0);
    for (Equity& weight : leaves.weights()) weight = {10 * (random.below(2000) - 1000)};
    Pile bag = Pile::of(tiles, tiles.counts());
    const int size = random.below(kLargestRack + 1);
    bag.shuffle_front(size, random);
    const Rack leave = bag.front(size);
    Equity sum;
    for (const int term : leaves.terms_of(leave)) sum += leaves.weights()[term];
    const FittedLeaves reread = must(FittedLeaves::from_json(leaves.to_json(), tiles));
    RC_ASSERT(reread.value(leave).millipoints == sum.millipoints);
  }));
}

TEST_CASE("a leave's draws are worth the same together as one by one", "[property]") {
  const TileSet& tiles = classic().tiles;
  const Values values = builtin_values(tiles, default_lexicon());
  std::vector<Letter> faces;
  for (const Letter face : tiles.faces()) faces.push_back(face);
  CHECK(rc::check([&] {
    Rack leave;
    for (int size = *rc::gen::inRange(0, kLargestRack); size > 0; --size)
      leave.add(*rc::gen::elementOf(faces));
    std::vector<Equity> together(faces.size());
    std::vector<Equity> singly(faces.size());
    values.leaves->value_draws(leave, faces, together);
    values.leaves->Leaves::value_draws(leave, faces, singly);
    const bool agree = together == singly;
    RC_ASSERT(agree);
  }));
}

}  // namespace wordhall::test
