#include <fmt/ranges.h>

#include "bots/search/thinker.hpp"
#include "bots/study/tried_moves.hpp"
#include "cli/commands/command.hpp"
#include "cli/common/position_input.hpp"
#include "cli/display/move_list.hpp"
#include "cli/display/thought_view.hpp"
#include "cli/streaming/batch.hpp"
#include "engine/formats/cgp_last_move.hpp"
#include "engine/movegen/move_order.hpp"
#include "platform/interruption.hpp"

namespace wordhall::cli {
namespace {

class Moves final : public Command {
 public:
  explicit Moves(CLI::App& parent)
      : Command(
            parent, "moves", "List the best moves in a position, or all of them",
            R"(  wordhall moves '15/15/15/15/15/15/15/3WINDY7/15/15/15/15/15/15/15 ADEEGIL/ 0/32 0'
  wordhall moves game.gcg --turn 12 --simulate 10 --try '8D WORD'
  wordhall moves - --all --json < positions.txt)") {
    app()
        .add_option("CGP", position_,
                    "The position, or a record; - reads one a line from standard input")
        ->required()
        ->type_name("");
    auto* all = app().add_flag("--all", all_, "Every legal move");
    add_number("--top", top_, 1, 1'000'000, "How many (default 10)")->excludes(all);
    app()
        .add_option("--sort", order_, "equity (score plus leave; the default) or score")
        ->check(CLI::IsMember({"equity", "score"}).description(""))
        ->type_name("ORDER");
    add_seconds("--simulate", seconds_, "Look ahead for so long, and rank by the chance of winning")
        ->excludes(all, "--sort");
    add_number("--trials", task_.most_trials, 1, 1'000'000, "Stop simulating after so many deals")
        ->needs("--simulate");
    add_number("--plies", plies_, 1, kMostPlies,
               "Moves to look ahead (default 2, or near the end all)")
        ->needs("--simulate");
    app()
        .add_option("--opponent", opponent_, "Tiles that are known to be on the other rack")
        ->type_name("TILES")
        ->needs("--simulate");
    add_try_flag(tries_);
    add_turn_flag(turn_);
    add_threads_flag(threads_, Threads::kAll);
    add_seed_flag(task_.seed, "Decides the deals that are simulated (default 0)");
    add_rules_flags();
    add_values_flags();
    add_json_flag();
  }

  Result<Status> run() override {
    const bool simulates = was_given("--simulate");
    if (simulates && top_ > Thinker::kMostAppraised)
      return fail("usage", "--simulate takes a --top of {} at most", Thinker::kMostAppraised);
    Setup setup(setup_flags(), simulates ? Setup::Use::kLongSearch : Setup::Use::kBrief);
    WH_TRY(setup.rules());  // Bad flags are reported once, not for each line.
    return answer_input(output(), fmt::to_string(fmt::join(position_, " ")), 1,
                        [&](std::string_view cgp, std::size_t) { return answer(setup, cgp); });
  }

 private:
  // Kept from line to line while the rules stay the same.
  struct Engine {
    Engine(std::shared_ptr<const Rules> its_rules, Lexicon its_lexicon, Values its_values)
        : rules(std::move(its_rules)),
          lexicon(std::move(its_lexicon)),
          values(std::move(its_values)) {}

    std::shared_ptr<const Rules> rules;
    Lexicon lexicon;
    Values values;
    StaticEvaluator evaluator{*rules, lexicon, *values.leaves};
  };

  Result<Answer> answer(Setup& setup, std::string_view input) {
    const GivenPosition given = WH_TRY(position_to_search(setup, input, turn_));
    const Rules& rules = *given.rules;
    if (!engine_ || engine_->rules != given.rules) {
      Values values = WH_TRY(setup.values(rules.tiles, given.lexicon)).under(rules);
      engine_ = std::make_unique<Engine>(given.rules, given.lexicon, std::move(values));
    }
    const View& view = given.decision.view;
    const std::vector<Candidate> tried = WH_TRY(tried_moves(tries_, given, engine_->evaluator));
    if (given.is_from_record && view.lacks_own_tiles())
      remark(fmt::format("the record gives only {} of the {} tiles on that rack", view.rack.size(),
                         view.table[view.table.to_move].rack_size));
    const std::string position =
        output().json ? "" : position_as_text(rules, given.decision, Output::colour());
    if (was_given("--simulate")) {
      if (view.table.bag_size > 0)
        setup.tell_if_no_net(engine_->values, rules, view.table.active_seats().size());
      if (view.lacks_own_tiles() && engine_->values.net_for(rules) != nullptr)
        remark("the value net needs the whole rack, so moves are ranked by the simpler model");
      const Thinker::Thought thought = simulated(view, WH_TRY(clues_for(given, input)), tried);
      return Answer{.text = output().json ? thought_as_json(rules, view, thought)
                                          : position + thought_as_text(rules, view, thought)};
    }
    std::vector<Candidate> moves = ranked(view);
    for (const Candidate& move : tried) add_move(moves, move, view.table.board);
    if (!tried.empty()) sort(moves);
    return Answer{.text = output().json ? moves_as_json(rules, view, moves)
                                        : position + move_table(rules, view, moves)};
  }

  [[nodiscard]] Result<Clues> clues_for(const GivenPosition& given, std::string_view input) const {
    const View& view = given.decision.view;
    Clues clues = given.decision.clues;
    if (!given.is_from_record) {
      const Result<Clues> read = clues_in_cgp(input, *given.rules, given.lexicon, view.table.board);
      if (!read) remark(read.error().message + ", so the last move is passed over");
      clues = read.value_or(Clues());
    }
    if (opponent_.empty()) return clues;
    const Rack known = WH_TRY(located("--opponent", given.rules->alphabet().read_rack(opponent_)));
    WH_TRY(located("--opponent", check_could_be_held(*given.rules, view, known)));
    Rack both = known;
    both.add(clues.shown.without(known));
    clues.shown = check_could_be_held(*given.rules, view, both) ? both : known;
    return clues;
  }

  Thinker::Thought simulated(const View& view, const Clues& clues,
                             const std::vector<Candidate>& tried) {
    // Ctrl-C ends the search early, and its findings so far are shown.
    const Interruption interruption;
    const Deadline deadline = Deadline::after(Seconds(seconds_), Interruption::happened);
    task_.clues = clues;
    task_.is_thorough = true;
    task_.endgame_moves = top_;
    task_.pinned = tried;
    if (plies_ > 0) task_.plies = plies_;
    Thinker::Thought thought = Thinker(*engine_->rules, engine_->lexicon, engine_->values, threads_)
                                   .think(view, task_, deadline);
    thought.keep(top_, tried);
    return thought;
  }

  void sort(std::vector<Candidate>& moves) const {
    if (order_ == "score") {
      std::ranges::sort(moves, better_score);
    } else {
      sort_by_equity(moves);
    }
  }

  std::vector<Candidate> ranked(const View& view) {
    if (!all_ && order_ == "equity") return engine_->evaluator.top(view, top_);
    std::vector<Candidate> moves = engine_->evaluator.all(view);
    sort(moves);
    if (!all_) moves.resize(std::min<std::size_t>(moves.size(), top_));
    return moves;
  }

  std::vector<std::string> position_;  // In several parts if it was not quoted.
  bool all_ = false;
  int top_ = 10;
  std::string order_ = "equity";
  std::vector<std::string> tries_;
  std::optional<int> turn_;
  int plies_ = 0;
  std::string opponent_;
  double seconds_ = 0;
  std::size_t threads_ = 1;
  Thinker::Task task_;
  std::unique_ptr<Engine> engine_;
};

}  // namespace

std::unique_ptr<Command> moves_command(CLI::App& app) { return std::make_unique<Moves>(app); }

}  // namespace wordhall::cli
