#include "bots/search/endgame_solver.hpp"
#include "engine/crossword/fitting.hpp"
#include "engine/crossword/lead.hpp"
#include "engine/crossword/playout.hpp"
#include "properties/random_game.hpp"
#include "support/thinking.hpp"

namespace wordhall::test {
namespace {

// A move then takes effect at once.
Rules with_speller(Rules rules) {
  rules.word_check = WordCheck::kSpeller;
  rules.pass_redraws = false;
  return rules;
}

GameState after_move(const Setting& setting, const Rules& rules, GameState state,
                     const Move& move) {
  const auto events = crossword::decide(rules, setting.lexicon, state, state.table.to_move, move);
  for (const crossword::Event& event : events.value()) crossword::evolve(rules, state, event);
  return state;
}

// The final lead of `seat`, by trying every move through the rule book, with no pruning.
int plain_minimax(const Setting& setting, const Rules& rules, MoveGenerator& generator,
                  const GameState& state, Seat seat) {
  if (state.table.ending) return lead_of(state.table, seat);
  std::vector<Candidate> moves = generator.all(state.view(state.table.to_move), NoLeaves());
  if (!std::holds_alternative<Pass>(moves.front().move)) moves.push_back({.move = Pass{}});
  const int sign = state.table.to_move == seat ? 1 : -1;
  int best = INT_MIN;
  for (const Candidate& move : moves) {
    const GameState next = after_move(setting, rules, state, move.move);
    best = std::max(best, sign * plain_minimax(setting, rules, generator, next, seat));
  }
  return sign * best;
}

// The board of a random game, with both racks and no bag.
Position random_endgame(const Script& script, int own_tiles, int other_tiles) {
  const Setting& setting = settings()[script.setting];
  QuickRandom random(script.seed, 0);
  Position position{.board = play_script(script).back().table.board};
  Pile tiles = Pile::of(setting.rules.tiles, setting.rules.tiles.counts());
  for (int side = 0; const int size : {own_tiles, other_tiles}) {
    tiles.shuffle_front(size, random);
    position.racks[side++] = tiles.front(std::min(size, setting.rules.rack_size));
  }
  return position;
}

GameState state_of(const Position& position) {
  GameState state{.table = {.board = position.board, .scoreless_turns = position.scoreless_turns}};
  for (const int side : {0, 1}) {
    state.racks[side] = position.racks[side];
    state.table.seats.push_back({.rack_size = position.racks[side].size()});
  }
  return state;
}

}  // namespace

TEST_CASE("the endgame search lists the moves that the generator does", "[property]") {
  CHECK(rc::check([] {
    const Script script = *scripts();
    const Setting& setting = settings()[script.setting];
    const Position position = random_endgame(script, *rc::gen::inRange(1, 8), 1);
    endgame::MoveLister lister(setting.rules, setting.lexicon, 0);
    std::vector<endgame::Option> options;
    lister.list(lister.set_up(position), -endgame::kInfinite, endgame::kInfinite, options);
    std::vector<Candidate> listed;
    for (const endgame::Option& option : options) {
      const int score = option.play.score;
      if (option.play.fresh != 0)
        listed.push_back({.move = lister.move_of(option.play),
                          .score = score,
                          .equity = Equity::of_points(score)});
    }
    std::vector<Candidate> generated = MoveGenerator(setting.rules, setting.lexicon)
                                           .all(state_of(position).view(Seat{0}), NoLeaves());
    std::erase_if(generated,
                  [](const Candidate& c) { return !std::holds_alternative<Placement>(c.move); });
    std::ranges::sort(listed, better_equity);
    std::ranges::sort(generated, better_equity);
    RC_ASSERT(listed == generated);
  }));
}

TEST_CASE("a proven endgame has the value of plain minimax, and its line reaches it",
          "[property]") {
  CHECK(rc::check([] {
    const Script script = *scripts();
    const Setting& setting = settings()[script.setting];
    Rules rules = with_speller(setting.rules);
    rules.end_racks = *rc::gen::element(EndRacks::kTransfer, EndRacks::kDouble, EndRacks::kIgnore);
    const int own_tiles = *rc::gen::inRange(1, 4);
    Position position = random_endgame(script, own_tiles, *rc::gen::inRange(1, 5 - own_tiles));
    RC_PRE(position.racks[0].count(kBlank) + position.racks[1].count(kBlank) == 0 ||
           position.racks[0].size() + position.racks[1].size() <= 3);
    rules.scoreless_rounds = own_tiles == 1 ? 2 : 1;
    position.scoreless_turns = *rc::gen::inRange(0, 2 * rules.scoreless_rounds);

    MoveGenerator generator(rules, setting.lexicon);
    GameState state = state_of(position);
    const EndgameSolver::Solution solution =
        EndgameSolver(rules, setting.lexicon, *rc::gen::inRange(1, 4), 1 << 20)
            .solve(position, no_limit());
    RC_ASSERT(solution.value.proven);
    RC_ASSERT(solution.value.points == plain_minimax(setting, rules, generator, state, Seat{0}));
    for (const auto& step : solution.line) state = after_move(setting, rules, state, step.move);
    while (!state.table.ending) state = after_move(setting, rules, state, Pass{});
    RC_ASSERT(lead_of(state.table, Seat{0}) == solution.value.points);
  }));
}

TEST_CASE("the best few moves of an endgame have the values of plain minimax", "[property]") {
  CHECK(rc::check([] {
    const Script script = *scripts();
    const Setting& setting = settings()[script.setting];
    Rules rules = with_speller(setting.rules);
    rules.end_racks = *rc::gen::element(EndRacks::kTransfer, EndRacks::kDouble, EndRacks::kIgnore);
    rules.scoreless_rounds = 1;
    const Position position = random_endgame(script, 2, 1);
    RC_PRE(position.racks[0].count(kBlank) == 0);

    MoveGenerator generator(rules, setting.lexicon);
    const GameState state = state_of(position);
    EndgameSolver solver(rules, setting.lexicon, *rc::gen::inRange(1, 3), 1 << 20);
    EndgameSolver::RankingTask task{.best = solver.solve(position, no_limit()),
                                    .moves = generator.all(state.view(Seat{0}), NoLeaves()),
                                    .count = *rc::gen::inRange<std::size_t>(2, 6),
                                    .two_passes_end = false};
    if (!std::holds_alternative<Pass>(task.moves[0].move)) task.moves.push_back({.move = Pass{}});
    task.tried = {task.moves.back()};
    const auto value_of = [&](const Candidate& move) {
      return plain_minimax(setting, rules, generator, after_move(setting, rules, state, move.move),
                           Seat{0});
    };
    std::vector<int> values(task.moves.size());
    std::ranges::transform(task.moves, values.begin(), value_of);
    std::ranges::sort(values, std::greater());

    const EndgameSolver::Ranking ranking = solver.rank(position, task, no_limit());
    RC_ASSERT(ranking.is_proven);
    RC_ASSERT(ranking.moves.size() >= std::min(task.count, values.size()));
    for (std::size_t place = 0; const auto& [move, value] : ranking.moves) {
      RC_ASSERT(value.proven && value.points == value_of(move));
      if (place < task.count) RC_ASSERT(value.points == values[place++]);
    }
  }));
}

TEST_CASE("a playout keeps step with the rule book", "[property]") {
  CHECK(rc::check([] {
    const Script script = *scripts();
    const Setting& setting = settings()[script.setting];
    const Rules rules = with_speller(setting.rules);
    GameState state = crossword::replay(
        rules, crossword::start_game(rules, script.players, Secret::from_seed(script.seed)));
    Playout game(rules, state.view(Seat{0}), {}, QuickRandom(script.seed, 0));
    MoveGenerator generator(rules, setting.lexicon);
    for (const fuzzing::Step step : script.steps) {
      if (game.is_over()) break;
      const TileCounts unseen = game.view().unseen(rules.tiles);
      for (const Letter tile : rules.tiles.faces()) RC_ASSERT(unseen[tile] >= 0);
      const std::vector<Candidate> moves =
          generator.top(game.view(), NoLeaves(), 1 + (step.choice % 40));
      state.racks[index(state.table.to_move)] = game.view().rack;
      state = after_move(setting, rules, state, moves.back().move);
      game.play(moves.back().move, moves.back().score);
      // The two have drawn other tiles, which count at the end.
      RC_ASSERT(game.is_over() == state.table.ending.has_value());
      if (!game.is_over()) RC_ASSERT(game.table() == state.table);
    }
  }));
}

}  // namespace wordhall::test
