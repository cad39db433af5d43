#include <fmt/ranges.h>

#include "bots/search/thinker.hpp"
#include "cli/commands/command.hpp"
#include "cli/common/batch.hpp"
#include "cli/display/move_list.hpp"
#include "cli/display/thought_view.hpp"
#include "platform/interruption.hpp"

namespace wordhall::cli {
namespace {

class Moves final : public Command {
 public:
  explicit Moves(CLI::App& parent)
      : Command(
            parent, "moves", "List the best moves in a position, or all of them",
            R"(  wordhall moves '15/15/15/15/15/15/15/3WINDY7/15/15/15/15/15/15/15 ADEEGIL/ 0/32 0'
  wordhall moves - --all --json < positions.txt)") {
    app()
        .add_option("CGP", position_, "The position; - reads one a line from standard input")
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
    add_threads_flag(threads_, Threads::kAll);
    add_seed_flag(task_.seed, "Decides the deals that are simulated (default 0)");
    add_rules_flags();
    add_leaves_flag();
    add_json_flag();
  }

  Result<Status> run() override {
    const bool simulates = was_given("--simulate");
    if (simulates && top_ > kMostSimulated)
      return fail("usage", "--simulate takes a --top of {} at most", kMostSimulated);
    Setup setup(setup_flags(), simulates ? Setup::Use::kLongSearch : Setup::Use::kBrief);
    WH_TRY(setup.rules());  // Bad flags are reported once, not for each line.
    return answer_input(output(), fmt::to_string(fmt::join(position_, " ")), 1,
                        [&](std::string_view cgp, std::size_t) { return answer(setup, cgp); });
  }

 private:
  static constexpr int kMostSimulated = 100;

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

  Result<Answer> answer(Setup& setup, std::string_view cgp) {
    const auto [rules, position] = WH_TRY(setup.read_position(cgp));
    WH_TRY(check_mover_has_tiles(position));
    if (!engine_ || engine_->rules != rules) {
      Lexicon lexicon = WH_TRY(setup.lexicon(rules->tiles));
      Values values = WH_TRY(setup.values(rules->tiles, lexicon)).under(*rules);
      engine_ = std::make_unique<Engine>(rules, std::move(lexicon), std::move(values));
    }
    const View view = movers_view(*rules, position);
    if (was_given("--simulate")) return simulated(view);
    const std::vector<Candidate> moves = ranked(view);
    return Answer{.text = output().json ? moves_as_json(*rules, view, moves)
                                        : moves_as_text(*rules, view, moves, Output::colour())};
  }

  Answer simulated(const View& view) {
    const Rules& rules = *engine_->rules;
    // Ctrl-C ends the search early, and its findings so far are shown.
    const Interruption interruption;
    const Deadline deadline = Deadline::after(Seconds(seconds_), Interruption::happened);
    task_.wanted = top_;
    task_.watched = 2;
    Thinker::Thought thought =
        Thinker(rules, engine_->lexicon, engine_->values, threads_).think(view, task_, deadline);
    thought.moves.resize(std::min<std::size_t>(thought.moves.size(), top_));
    return {.text = output().json ? thought_as_json(rules, view, thought)
                                  : thought_as_text(rules, view, thought, Output::colour())};
  }

  std::vector<Candidate> ranked(const View& view) {
    if (!all_ && order_ == "equity") return engine_->evaluator.top(view, top_);
    std::vector<Candidate> moves = engine_->evaluator.all(view);
    std::ranges::sort(moves, order_ == "score" ? better_score : better_equity);
    if (!all_) moves.resize(std::min<std::size_t>(moves.size(), top_));
    return moves;
  }

  std::vector<std::string> position_;  // In several parts if it was not quoted.
  bool all_ = false;
  int top_ = 10;
  std::string order_ = "equity";
  double seconds_ = 0;
  std::size_t threads_ = 1;
  Thinker::Task task_;
  std::unique_ptr<Engine> engine_;
};

}  // namespace

std::unique_ptr<Command> moves_command(CLI::App& app) { return std::make_unique<Moves>(app); }

}  // namespace wordhall::cli
