#include "bots/player/engine_check.hpp"

#include "bots/evaluation/static_evaluator.hpp"
#include "engine/crossword/game.hpp"
#include "engine/evaluation/guessed_leaves.hpp"
#include "engine/formats/notation.hpp"

namespace wordhall {
namespace {

class Examiner {
 public:
  Examiner(ExternalEngine& engine, const Rules& rules, const Lexicon& lexicon)
      : engine_(engine),
        rules_(rules),
        lexicon_(lexicon),
        leaves_(rules.tiles),
        evaluator_(rules, lexicon, leaves_) {}

  // It has stopped or stalled so often that asking more would only take time.
  [[nodiscard]] bool has_seen_enough() const { return breakdowns_ >= 3; }

  void examine_game(int number) {
    GameState state =
        crossword::replay(rules_, crossword::start_game(rules_, 2, Secret::from_seed(number)));
    EngineContext context{};
    context.lexicon = lexicon_.name();
    if (number % 2 == 1) context.clocks = {600'000, 540'000};
    while (!state.table.ending && !has_seen_enough()) {
      const Seat seat = state.table.to_move;
      examine(state, context);
      if (state.table.turns_taken % 8 == 0) {
        for (const bool blanks : {true, false}) examine(with_awkward_rack(state, blanks), context);
      }
      const auto events =
          crossword::decide(rules_, lexicon_, state, seat, evaluator_.best(state.view(seat)).move);
      for (const crossword::Event& event : events.value()) {
        crossword::evolve(rules_, state, event);
        context.observe(event, rules_.alphabet());
      }
    }
  }

  EngineReport conclude() {
    if (2 * needless_passes_ > report_.positions)
      note(fail("passes", "it mostly passes where it could play").value(), first_needless_pass_,
           "-");
    if (!engine_.finish(std::chrono::seconds(2)))
      note(fail("lingers", "it does not exit at the end of its input").value(), "", "");
    return report_;
  }

 private:
  // The dearest tiles that are still to be had, perhaps after the blanks.
  [[nodiscard]] GameState with_awkward_rack(GameState state, bool blanks) const {
    const TileCounts left = state.table.board.rest_of(rules_.tiles.counts());
    std::vector<Letter> tiles;
    for (const Letter tile : rules_.tiles.faces()) tiles.insert(tiles.end(), left[tile], tile);
    std::ranges::stable_sort(tiles, std::greater(), [&](Letter tile) {
      return blanks && tile == kBlank ? INT_MAX : rules_.tiles.points(tile);
    });
    Rack& rack = state.racks[index(state.table.to_move)];
    tiles.resize(std::exchange(rack, {}).size());
    for (const Letter tile : tiles) rack.add(tile);
    return state;
  }

  Result<std::string> answer_to(const std::string& position) {
    const auto start = std::chrono::steady_clock::now();
    WH_TRY(engine_.ask(position));
    std::optional<std::string> answer;
    while (!answer) answer = WH_TRY(engine_.await(std::chrono::milliseconds(10)));
    report_.slowest_seconds = std::max(report_.slowest_seconds,
                                       Seconds(std::chrono::steady_clock::now() - start).count());
    return *answer;
  }

  void examine(const GameState& state, const EngineContext& context) {
    const Seat seat = state.table.to_move;
    const std::string position = engine_question(rules_, state.view(seat), context);
    ++report_.positions;
    const Result<std::string> answer = answer_to(position);
    breakdowns_ += answer ? 0 : 1;
    const Result<Move> move = answer.and_then([&](const std::string& line) {
      return parse_move(as_meant(line, rules_, state.view(seat)), rules_.alphabet());
    });
    if (!move) {
      note(move.error(), position, answer.value_or(""));
    } else if (const auto events = crossword::decide(rules_, lexicon_, state, seat, *move);
               !events) {
      note(describe(events.error(), rules_.alphabet()), position, *answer);
    } else if (std::holds_alternative<Pass>(*move) && evaluator_.best(state.view(seat)).score > 0 &&
               needless_passes_++ == 0) {
      first_needless_pass_ = position;
    }
  }

  void note(const Error& fault, const std::string& position, const std::string& answer) {
    ++report_.findings
          .try_emplace(fault.code,
                       EngineFinding{.fault = fault, .position = position, .answer = answer})
          .first->second.times;
  }

  ExternalEngine& engine_;
  const Rules& rules_;
  const Lexicon& lexicon_;
  GuessedLeaves leaves_;
  StaticEvaluator evaluator_;
  EngineReport report_;
  int breakdowns_ = 0;
  int needless_passes_ = 0;
  std::string first_needless_pass_;
};

}  // namespace

EngineReport check_engine(ExternalEngine& engine, const Rules& rules, const Lexicon& lexicon,
                          int games, const std::function<void(double)>& progress) {
  Examiner examiner(engine, rules, lexicon);
  for (int game = 0; game < games && !examiner.has_seen_enough(); ++game) {
    progress(static_cast<double>(game) / games);
    examiner.examine_game(game);
  }
  return examiner.conclude();
}

}  // namespace wordhall
