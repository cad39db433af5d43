#include "bots/levels/strategy.hpp"
#include "bots/levels/time_budget.hpp"
#include "bots/search/stopping_rule.hpp"
#include "bots/search/thinker.hpp"
#include "engine/crossword/fitting.hpp"
#include "engine/formats/notation.hpp"
#include "support/thinking.hpp"

namespace wordhall::test {
namespace {

const Knowledge& english() {
  static const Knowledge knowledge{.lexicon = default_lexicon(),
                                   .values = default_values(),
                                   .familiarity = {default_lexicon(), {}}};
  return knowledge;
}

void play_move(const Rules& rules, GameState& state, const Move& move,
               std::span<Strategy* const> observers = {}) {
  const auto events = crossword::decide(rules, default_lexicon(), state, state.table.to_move, move);
  for (const crossword::Event& event : events.value()) {
    crossword::evolve(rules, state, event);
    for (int seat = 0; Strategy * observer : observers)
      observer->observe(crossword::seen_by(static_cast<Seat>(seat++), event));
  }
}

// A game between static players, stopped once the bag has no more than so many tiles.
GameState game_until(int bag, std::uint64_t seed) {
  GameState state =
      crossword::replay(classic(), crossword::start_game(classic(), 2, Secret::from_seed(seed)));
  StaticEvaluator evaluator(classic(), default_lexicon(), *english().values.leaves);
  while (state.table.bag_size > bag)
    play_move(classic(), state, evaluator.best(state.view(state.table.to_move)).move);
  return state;
}

}  // namespace

TEST_CASE("no level's move depends on tiles that its seat cannot see", "[bots]") {
  const Level level =
      GENERATE(Level::kEasy, Level::kGreedy, Level::kStrong, Level::kMaster, Level::kChampion);
  const GameState state = game_until(GENERATE(60, 9, 5), 3);
  const Seat own = state.table.to_move;
  GameState other = state;
  Rack& hidden = other.racks[1 - index(own)];
  std::vector<Letter> pool(hidden.begin(), hidden.end());
  pool.insert(pool.end(), state.bag.tiles().begin(), state.bag.tiles().end());
  other.bag = Bag(pool);
  hidden = other.bag.draw(hidden.size());
  REQUIRE(other.racks != state.racks);

  const auto choice = [&](const GameState& truth) {
    return make_strategy(level, classic(), english())->choose(truth.view(own), 3, after_looks(500));
  };
  CHECK(state.view(own) == other.view(own));
  CHECK(choice(state) == choice(other));
}

TEST_CASE("a simulation follows from its seed at any number of threads, and drops weak moves",
          "[bots]") {
  const GameState state = game_until(50, 1);
  const auto findings = [&](std::size_t threads, std::uint64_t seed) {
    std::vector<std::tuple<Move, double, int>> found;
    Thinker thinker(classic(), default_lexicon(), english().values, threads);
    const Thinker::Thought thought =
        thinker.think(state.view(state.table.to_move),
                      {.is_thorough = true, .seed = seed, .most_trials = 200}, no_limit());
    found.reserve(thought.moves.size());
    for (const Appraisal& move : thought.moves)
      found.emplace_back(move.candidate.move, move.prospect.chance, move.trials);
    return found;
  };
  const auto once = findings(1, 7);
  CHECK((once == findings(3, 7)));
  CHECK((once != findings(1, 8)));
  CHECK(std::get<int>(once.front()) == 200);
  CHECK(std::get<int>(once.back()) < 100);
}

TEST_CASE("the move that a simulation chooses holds up when every move gets every trial",
          "[bots]") {
  constexpr int kTrials = 240;
  double regret = 0;
  for (int seed = 0; seed < 8; ++seed) {
    const GameState state = game_until(70 - (7 * seed), seed);
    const View view = state.view(state.table.to_move);
    Thinker thinker(classic(), default_lexicon(), english().values, 2);
    Thinker::Task task{.is_thorough = true, .most_trials = kTrials};
    const Move chosen = thinker.think(view, task, no_limit()).moves.at(0).candidate.move;
    task.pinned = thinker.evaluator().plain().top(view, 25);
    const std::vector<Appraisal> all = thinker.think(view, task, no_limit()).moves;
    const auto found = std::ranges::find(
        all, chosen, [](const Appraisal& appraisal) { return appraisal.candidate.move; });
    REQUIRE(found != all.end());
    regret = std::max(regret, all.front().prospect.chance - found->prospect.chance);
  }
  CHECK(regret < 0.005);
}

TEST_CASE("a pass that ends the game is a certain win for the leader", "[bots]") {
  View view = view_of("15/15/15/15/15/15/15/6CAT6/15/15/15/15/15/15/15 AEILNOU/ 40/0 0");
  view.table.scoreless_turns = (2 * classic().scoreless_rounds) - 1;
  const Appraisal best = Thinker(classic(), default_lexicon(), english().values, 1)
                             .think(view, {.is_thorough = true, .most_trials = 60}, no_limit())
                             .moves.at(0);
  CHECK(kind_of(best.candidate.move) == "pass");
  CHECK(best.prospect.chance == 1);
}

TEST_CASE("with no time at all, the champion still makes a legal move", "[bots]") {
  GameState state = game_until(GENERATE(86, 12, 4, 0), 2);
  const auto champion = make_strategy(Level::kChampion, classic(), english());
  const Move move = champion->choose(state.view(state.table.to_move), 1, no_time()).at(0).move;
  CHECK(crossword::decide(classic(), default_lexicon(), state, state.table.to_move, move)
            .has_value());
  CHECK(kind_of(move) != "pass");
}

TEST_CASE("with one tile in the bag, each draw counts by its share", "[bots]") {
  // After AT the mover draws one of A, Q and Q, and only the A wins.
  const Rules rules = tiny_rules("ATAQQ");
  const Lexicon lexicon = lexicon_of("AT", rules.tiles);
  const Values values = builtin_values(rules.tiles, lexicon);
  View view{.table = {.bag_size = 1}, .seat = Seat{0}, .rack = rack_of("AT")};
  view.table.seats.push_back({.rack_size = 2});
  view.table.seats.push_back({.score = 20, .rack_size = 2});
  const Thinker::Thought thought = Thinker(rules, lexicon, values, 2).think(view, {}, no_limit());
  CHECK(thought.method == Thinker::Method::kDraws);
  CHECK(std::abs(thought.moves.at(0).prospect.chance - (1.0 / 3)) < 1e-9);
  // The A goes out for 2 and twice QQ. Otherwise the opponent's A scores 2, and each keeps a Q.
  CHECK(std::abs(thought.moves.at(0).prospect.gain - (4 + ((42 - 2 - 2) / 3.0))) < 1e-9);
}

TEST_CASE("with three or four tiles in the bag, every draw is weighed if there is time", "[bots]") {
  GameState state;
  for (int seed = 0; state.table.bag_size < 3; ++seed) state = game_until(4, seed);
  const View view = state.view(state.table.to_move);
  const auto method_with = [&](int looks) {
    return Thinker(classic(), default_lexicon(), english().values, 1)
        .think(view, {}, after_looks(looks))
        .method;
  };
  CHECK(method_with(500) == Thinker::Method::kSimulation);
  CHECK(method_with(20'000) == Thinker::Method::kDraws);
}

TEST_CASE("a simulation that searches endgames follows from its seed at any number of threads",
          "[bots]") {
  const GameState state = game_until(7, 4);
  const auto chances = [&](std::size_t threads) {
    std::vector<double> found;
    for (const Appraisal& move :
         Thinker(classic(), default_lexicon(), english().values, threads)
             .think(state.view(state.table.to_move), {.most_trials = 600}, no_limit())
             .moves)
      found.push_back(move.prospect.chance);
    return found;
  };
  CHECK(chances(1) == chances(3));
}

TEST_CASE("the stopping rule keeps its risk however often it looks, as a fixed one does not",
          "[bots]") {
  constexpr int kRuns = 1000;
  int fooled = 0;
  int fooled_at_two_errors = 0;
  for (int run = 0; run < kRuns; ++run) {
    QuickRandom random(3, run);
    double sum = 0;
    bool strays = false;
    bool passes_two = false;
    for (int samples = 1; samples <= 2000; ++samples) {
      sum += (2 * random.below(2)) - 1;
      const double errors = std::abs(sum) / std::sqrt(samples);
      strays = strays || errors > errors_allowed(samples, 0.05);
      passes_two = passes_two || errors > 2;
    }
    fooled += strays ? 1 : 0;
    fooled_at_two_errors += passes_two ? 1 : 0;
  }
  CHECK(fooled > 0);
  CHECK(fooled < kRuns / 20);
  CHECK(fooled_at_two_errors > kRuns / 3);
}

TEST_CASE("a simulation stops by itself once one move is clearly best", "[bots]") {
  const View view = view_of("15/15/15/15/15/15/15/6CAT6/15/15/15/15/15/15/15 JKBEUOX/ 0/10 0");
  const Appraisal best = Thinker(classic(), default_lexicon(), english().values, 1)
                             .think(view, {.most_trials = 5000}, no_limit())
                             .moves.at(0);
  CHECK(best.candidate.score > 80);
  CHECK(best.trials < 5000);
}

TEST_CASE("what is found on the opponent's time shortens the search of an endgame", "[bots]") {
  constexpr int kMostLooks = 2000;
  int fresh_looks = 0;
  int prepared_looks = 0;
  for (int seed = 0; seed < 12; ++seed) {
    GameState state = game_until(0, seed);
    const Seat other = state.table.to_move;
    const auto own = static_cast<Seat>(1 - index(other));
    const auto new_thinker = [] {
      return Thinker(classic(), default_lexicon(), english().values, 1);
    };
    Thinker prepared = new_thinker();
    prepared.ponder(state.view(own), after_looks(kMostLooks));
    const Appraisal made =
        new_thinker().think(state.view(other), {}, after_looks(kMostLooks)).moves.at(0);
    play_move(classic(), state, made.candidate.move);
    if (state.table.ending || made.error > 0) continue;
    const auto value_by = [&](Thinker& thinker, int& looks) {
      const Deadline counted([&] { return 0.0 * ++looks; });
      return thinker.think(state.view(own), {}, counted).moves.at(0).prospect.gain;
    };
    Thinker fresh = new_thinker();
    CHECK(value_by(prepared, prepared_looks) == value_by(fresh, fresh_looks));
  }
  CHECK(prepared_looks * 2 < fresh_looks);
}

TEST_CASE("a guess from the last move has more of the tiles kept than a blind one", "[bots]") {
  const Leaves& leaves = *english().values.leaves;
  StaticEvaluator evaluator(classic(), default_lexicon(), leaves);
  QuickRandom random(1, 0);
  int guessed = 0;
  int blind = 0;
  for (int seed = 0; seed < 30; ++seed) {
    GameState state = game_until(50, seed);
    const View before = state.view(state.table.to_move);
    const Candidate move = evaluator.best(before);
    const Rack kept = leave_after(before.table.board, before.rack, move.move);
    if (!std::holds_alternative<Placement>(move.move)) continue;
    play_move(classic(), state, move.move);
    const View view = state.view(state.table.to_move);
    const LastMove last{.play = fit(before.table.board, std::get<Placement>(move.move)),
                        .score = move.score,
                        .kept = kept.size()};
    const RackGuess guess(classic(), leaves, evaluator, view, {.last = last}, after_looks(500),
                          random);
    Pile unseen = Pile::of(classic().tiles, view.unseen(classic().tiles));
    for (int i = 0; i < 100; ++i) {
      unseen.shuffle_front(kept.size(), random);
      const Rack sample = guess.sample(random);
      const Rack any = unseen.front(kept.size());
      guessed += kept.size() - kept.without(sample.empty() ? any : sample).size();
      blind += kept.size() - kept.without(any).size();
    }
  }
  CHECK(guessed * 10 > blind * 12);
}

TEST_CASE("the champion outscores greedy players at a table of any size and scoring", "[bots]") {
  const auto [preset, players] =
      GENERATE(table<std::string, int>({{"tournament", 2}, {"classic", 3}, {"house", 4}}));
  const Rules rules = preset_with(preset, R"({"word_check":"speller","scoreless_rounds":3})");
  Knowledge knowledge = english();
  knowledge.values = knowledge.values.under(rules);
  int lead = 0;
  for (int game = 0; game < 36; ++game) {
    const int own = game % players;
    std::vector<std::unique_ptr<Strategy>> seats;
    std::vector<Strategy*> observers;
    for (int seat = 0; seat < players; ++seat) {
      seats.push_back(
          make_strategy(seat == own ? Level::kChampion : Level::kGreedy, rules, knowledge));
      observers.push_back(seats.back().get());
    }
    GameState state = crossword::replay(
        rules, crossword::start_game(rules, players, Secret::from_seed(game / players)));
    while (!state.table.ending) {
      const Seat seat = state.table.to_move;
      play_move(rules, state,
                seats[index(seat)]->choose(state.view(seat), 1, after_looks(250)).at(0).move,
                observers);
    }
    for (const Standing& standing : state.table.seats)
      lead += state.table.seats[own].score - standing.score;
  }
  CAPTURE(preset);
  CHECK(lead > 0);
}

TEST_CASE("thinking never uses up a clock", "[bots]") {
  const Rules rules = rules_with(
      GENERATE(R"({"clock":"game","clock_seconds":20})", R"({"clock":"turn","clock_seconds":20})"));
  const std::optional<Seconds> wished =
      GENERATE(std::optional<Seconds>(), std::optional(Seconds(1000)));
  PublicState table = game_until(86, 1).table;
  Seconds left(20);
  CHECK(thinking_time(rules, table, wished, left).count() > 0.5);
  for (int turn = 0; turn < 200; ++turn, table.bag_size = std::max(table.bag_size - 8, 0))
    left -= thinking_time(rules, table, wished, left);
  CHECK(left.count() > 0.49);
  CHECK(thinking_time(classic(), table, Seconds(0.2), {}).count() == 0.2);
}

}  // namespace wordhall::test
