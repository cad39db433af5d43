#include "bots/levels/strategy.hpp"

#include "bots/evaluation/self_play.hpp"
#include "bots/levels/boggle_strategy.hpp"
#include "bots/levels/letter_strategy.hpp"
#include "engine/evaluation/guessed_leaves.hpp"
#include "engine/formats/notation.hpp"
#include "engine/letters/game.hpp"
#include "support/thinking.hpp"

namespace wordhall::test {
namespace {

const Leaves& english_leaves() {
  static const GuessedLeaves leaves(classic().tiles);
  return leaves;
}

Knowledge knowledge_of(const Lexicon& lexicon) {
  return {.lexicon = lexicon,
          .values = builtin_values(classic().tiles, lexicon),
          .familiarity = {lexicon, default_lexicon()}};
}

std::string choice_of(Level level, const Scene& scene) {
  const Knowledge knowledge = knowledge_of(scene.lexicon);
  const auto strategy = make_strategy(level, scene.rules, knowledge);
  return to_string(strategy->choose(scene.state.view(Seat{0}), 1, no_time()).at(0).move,
                   scene.rules.alphabet());
}

}  // namespace

TEST_CASE("greedy spends an S for two points, and strong keeps it", "[bots]") {
  const Scene scene(classic(), "ZOO ZOOS", {"ZOOSERT", "E"}, "EEEEEEE");
  CHECK(choice_of(Level::kGreedy, scene) == Containing{"ZOOS"});
  CHECK(choice_of(Level::kStrong, scene).ends_with(" ZOO"));
}

TEST_CASE("with no play, both levels keep their good tiles, or else pass", "[bots]") {
  const Level level = GENERATE(Level::kGreedy, Level::kStrong);
  CHECK(choice_of(level, Scene(classic(), "ZOO", {"?SQVVWW", "E"}, "EEEEEEE")) == "-QVVWW");
  CHECK(choice_of(level, Scene(classic(), "ZOO", {"?SQVVWW", "E"}, "EEEEEE")) == "-");
}

TEST_CASE("with the bag empty, strong goes out rather than keep a blank", "[bots]") {
  CHECK(choice_of(Level::kStrong, Scene(classic(), "AT ATE", {"AT?", "Q"}, "")) == "8F ATe");
  CHECK(choice_of(Level::kStrong, Scene(classic(), "AT ATE", {"AT?", "Q"}, "E")).ends_with(" AT"));
}

TEST_CASE("the casual levels play only words that people know", "[bots]") {
  const Scene scene(classic(), "ZAX CAT", {"ZAXCTVV", "E"}, "EEEEEEE");
  CHECK(choice_of(Level::kGreedy, scene) == Containing{"ZAX"});
  if (WORDHALL_USES_SCOWL)
    CHECK(choice_of(GENERATE(Level::kBeginner, Level::kEasy), scene) == Containing{"CAT"});
}

TEST_CASE("in Boggle each level finds more than the last, at a pace that a person could keep",
          "[bots]") {
  const boggle::Puzzle puzzle{
      .grid = must(boggle::parse_grid("PERS/LATG/SINE/TERS", classic().alphabet()))};
  std::size_t fewer = 0;
  for (const Level level : {Level::kBeginner, Level::kEasy, Level::kGreedy, Level::kStrong}) {
    const auto plan = plan_search(level, puzzle, default_lexicon(), {default_lexicon(), {}},
                                  std::chrono::minutes(3), Random());
    CHECK(plan.size() > std::exchange(fewer, plan.size()));
    CHECK(std::ranges::adjacent_find(plan, [](const auto& a, const auto& b) {
            return b.after - a.after < std::chrono::seconds(2);
          }) == plan.end());
  }
}

TEST_CASE("each level outscores the one below over paired games", "[bots]") {
  const Level level = GENERATE(Level::kEasy, Level::kGreedy, Level::kStrong);
  const Knowledge knowledge = knowledge_of(default_lexicon());
  const std::array players = {
      make_strategy(level, classic(), knowledge),
      make_strategy(static_cast<Level>(static_cast<int>(level) - 1), classic(), knowledge)};
  const int games = level == Level::kStrong ? 200 : 20;
  int lead = 0;
  for (int game = 0; game < games; ++game) {
    GameState state = crossword::replay(
        classic(), crossword::start_game(classic(), 2, Secret::from_seed(game / 2)));
    while (!state.table.ending) {
      const Seat seat = state.table.to_move;
      const Move move =
          players[(index(seat) + game) % 2]->choose(state.view(seat), 1, no_time()).at(0).move;
      const auto events = crossword::decide(classic(), default_lexicon(), state, seat, move);
      for (const crossword::Event& event : events.value())
        crossword::evolve(classic(), state, event);
    }
    lead += state.table.seats[game % 2].score - state.table.seats[1 - (game % 2)].score;
  }
  CHECK(lead / games > 15);
}

TEST_CASE("in letters, looking ahead beats taking the most points, from either seat", "[bots]") {
  const Rules rules = preset_with("letters", R"({"word_check":"speller"})");
  const int strong = GENERATE(0, 1);
  const letters::Rules own_rules = letters::Rules::from_preset(rules);
  letters::State state;
  letters::evolve(own_rules, state, event::Started{.players = 2});
  while (!state.players.ending) {
    const Seat seat = state.players.to_move;
    const LetterMove move =
        must(choose_letter(index(seat) == strong ? Level::kStrong : Level::kGreedy, rules,
                           {.lexicon = default_lexicon()}, state.board));
    const auto events = letters::decide(own_rules, default_lexicon(), state, seat, move);
    for (const letters::Event& event : events.value()) letters::evolve(own_rules, state, event);
  }
  CHECK(state.players.seats[strong].score > state.players.seats[1 - strong].score);
  CHECK(state.players.seats[strong].score > 200);
}

TEST_CASE("self-play depends on the seed and not on the threads or the instructions", "[bots]") {
  const auto play = [](std::size_t threads, std::uint64_t seed,
                       Instructions instructions = Instructions::kBest) {
    return self_play(classic(), default_lexicon(), english_leaves(),
                     {.games = 20, .threads = threads, .seed = seed, .instructions = instructions});
  };
  CHECK(play(1, 5) == play(3, 5, Instructions::kPortable));
  CHECK(play(1, 5).signature != play(1, 6).signature);
}

}  // namespace wordhall::test
