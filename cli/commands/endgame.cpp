#include <fmt/ranges.h>

#include "bots/search/endgame_solver.hpp"
#include "bots/study/tried_moves.hpp"
#include "cli/commands/command.hpp"
#include "cli/common/position_input.hpp"
#include "cli/display/endgame_view.hpp"
#include "cli/streaming/batch.hpp"
#include "platform/interruption.hpp"

namespace wordhall::cli {
namespace {

class Endgame final : public Command {
 public:
  explicit Endgame(CLI::App& parent)
      : Command(parent, "endgame", "Solve a position in which the bag is empty",
                R"(  wordhall endgame - --seconds 60 < endgames.txt
  wordhall endgame game.gcg --turn 24 --top 5 --try '8D WORD'
  wordhall endgame '7FIREWORK/11H3/8VALET2/11R3/6TWITtERY1/5Z5O2A/5O1DJINNY1L/3AFORE4UPO/5M1C4MUN/2QATS1I5BE/A1U4PA6/VOID3HI6/A1N4E1AXON2/I1O4rUB5/L1L4STAIDEST EEGGIRS/ 402/418 0')") {
    app()
        .add_option("CGP", position_,
                    "The position, or a record; - reads one a line from standard input")
        ->required()
        ->type_name("");
    add_seconds("--seconds", seconds_, "The most time for each position (default 10)");
    add_number("--top", top_, 1, 1000, "Also give the values of the best so many moves");
    add_try_flag(tries_);
    add_turn_flag(turn_);
    add_threads_flag(threads_);
    add_number("--memory", megabytes_, 16, 1'000'000, "Megabytes to use at most (default 256)");
    add_rules_flags();
    add_json_flag();
  }

  Result<Status> run() override {
    Setup setup(setup_flags());
    WH_TRY(setup.rules());  // Bad flags are reported once, not for each line.
    return answer_input(output(), fmt::to_string(fmt::join(position_, " ")), 1,
                        [&](std::string_view cgp, std::size_t) { return answer(setup, cgp); });
  }

 private:
  Result<Answer> answer(Setup& setup, std::string_view input) const {
    const GivenPosition given = WH_TRY(position_to_search(setup, input, turn_));
    const Rules& rules = *given.rules;
    const Position position = WH_TRY(as_endgame(rules, WH_TRY(gcg::position_of(given.decision))));
    const View view = movers_view(rules, position);
    const NoLeaves unused;
    StaticEvaluator evaluator(rules, given.lexicon, unused);
    EndgameSolver::RankingTask task{.count = static_cast<std::size_t>(top_)};
    task.tried = WH_TRY(tried_moves(tries_, given, evaluator));

    const Interruption interruption;
    const Deadline deadline = Deadline::after(Seconds(seconds_), Interruption::happened);
    // The rest is for the dictionary and the program.
    EndgameSolver solver(rules, given.lexicon, threads_, megabytes_ * kMegabyte * 3 / 4);
    task.best = solver.solve(position, deadline.share(top_ > 1 || !tries_.empty() ? 0.5 : 1));
    std::optional<EndgameSolver::Ranking> ranking;
    if (was_given("--top") || !tries_.empty()) {
      task.moves = evaluator.all_in_order(view);
      ranking = solver.rank(position, task, deadline);
    }
    if (output().json) return Answer{.text = endgame_as_json(rules, task.best, ranking)};
    return Answer{.text = endgame_as_text(rules, position, task.best, Output::colour()) +
                          (ranking ? ranking_as_text(rules, *ranking) : "")};
  }

  std::vector<std::string> position_;  // In several parts if it was not quoted.
  std::vector<std::string> tries_;
  std::optional<int> turn_;
  int top_ = 1;
  double seconds_ = 10;
  std::size_t threads_ = 1;
  int megabytes_ = 256;
};

}  // namespace

std::unique_ptr<Command> endgame_command(CLI::App& app) { return std::make_unique<Endgame>(app); }

}  // namespace wordhall::cli
