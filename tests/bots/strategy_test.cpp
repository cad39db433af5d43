#include "bots/strategy/strategy.hpp"

#include "bots/strategy/letter_strategy.hpp"
#include "bots/strategy/self_play.hpp"
#include "engine/formats/notation.hpp"
#include "engine/movegen/leave_model.hpp"
#include "support/fixtures.hpp"

namespace wordhall::test {
namespace {

const Leaves& english_leaves() {
  static const LeaveModel leaves = LeaveModel::for_tiles(classic().tiles);
  return leaves;
}

std::string choice_of(Level level, const Scene& scene) {
  const auto strategy = make_strategy(level, scene.rules, scene.lexicon, english_leaves());
  return to_string(strategy->choose(scene.state.view(Seat{0}), 1).at(0).move,
                   scene.rules.alphabet());
}

}  // namespace

TEST_CASE("greedy spends an S for two points, and strong keeps it", "[bots]") {
  const Scene scene(classic(), "ZOO ZOOS", {"ZOOSERT", "E"}, "EEEEEEE");
  CHECK(choice_of(Level::kGreedy, scene) == Containing{"ZOOS"});
  CHECK(choice_of(Level::kStrong, scene) == "8F ZOO");
}

TEST_CASE("with no play, both levels keep their good tiles, or else pass", "[bots]") {
  const Level level = GENERATE(Level::kGreedy, Level::kStrong);
  CHECK(choice_of(level, Scene(classic(), "ZOO", {"?SQVVWW", "E"}, "EEEEEEE")) == "-QVVWW");
  CHECK(choice_of(level, Scene(classic(), "ZOO", {"?SQVVWW", "E"}, "EEEEEE")) == "-");
}

TEST_CASE("with the bag empty, strong goes out rather than keep a blank", "[bots]") {
  CHECK(choice_of(Level::kStrong, Scene(classic(), "AT ATE", {"AT?", "Q"}, "")) == "8F ATe");
  CHECK(choice_of(Level::kStrong, Scene(classic(), "AT ATE", {"AT?", "Q"}, "E")) == "8G AT");
}

TEST_CASE("strong outscores greedy over paired games", "[bots]") {
  const std::array players = {
      make_strategy(Level::kStrong, classic(), default_lexicon(), english_leaves()),
      make_strategy(Level::kGreedy, classic(), default_lexicon(), english_leaves())};
  constexpr int kGames = 200;
  int lead = 0;
  for (int game = 0; game < kGames; ++game) {
    GameState state = replay(classic(), start_game(classic(), 2, Secret::from_seed(game / 2)));
    while (!state.table.ending) {
      const Seat seat = state.table.to_move;
      const Move move = players[(index(seat) + game) % 2]->choose(state.view(seat), 1).at(0).move;
      const auto events = decide(classic(), default_lexicon(), state, seat, move);
      for (const Event& event : events.value()) evolve(classic(), state, event);
    }
    lead += state.table.seats[game % 2].score - state.table.seats[1 - (game % 2)].score;
  }
  CHECK(lead / kGames > 15);
}

TEST_CASE("in letters, looking ahead beats taking the most points, from either seat", "[bots]") {
  const Rules rules = preset_with("letters", R"({"word_check":"speller"})");
  const int strong = GENERATE(0, 1);
  GameState state = replay(rules, start_game(rules, 2, Secret()));
  while (!state.table.ending) {
    const Seat seat = state.table.to_move;
    const LetterMove move =
        must(choose_letter(rules, default_lexicon(), state.table.board, index(seat) == strong));
    const auto events = decide(rules, default_lexicon(), state, seat, move);
    for (const Event& event : events.value()) evolve(rules, state, event);
  }
  CHECK(state.table.seats[strong].score > state.table.seats[1 - strong].score);
  CHECK(state.table.seats[strong].score > 200);
}

TEST_CASE("self-play depends on the seed and not on the threads", "[bots]") {
  const auto play = [](std::size_t threads, std::uint64_t seed) {
    return self_play(classic(), default_lexicon(), english_leaves(),
                     {.games = 20, .threads = threads, .seed = seed});
  };
  CHECK(play(1, 5) == play(3, 5));
  CHECK(play(1, 5).signature != play(1, 6).signature);
}

}  // namespace wordhall::test
