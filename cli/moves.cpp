#include <fmt/ranges.h>

#include "bots/strategy/static_evaluator.hpp"
#include "cli/command.hpp"
#include "cli/common/batch.hpp"
#include "cli/display/move_list.hpp"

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
    add_rules_flags();
    add_leaves_flag();
    add_json_flag();
  }

  Result<Status> run() override {
    Setup setup(setup_flags());
    WH_TRY(setup.rules());  // Bad flags are reported once, not for each line.
    return answer_input(output(), fmt::to_string(fmt::join(position_, " ")), 1,
                        [&](std::string_view cgp, std::size_t) { return answer(setup, cgp); });
  }

 private:
  // Kept from line to line while the rules stay the same.
  struct Engine {
    Engine(std::shared_ptr<const Rules> its_rules, Lexicon its_lexicon,
           std::shared_ptr<const Leaves> its_leaves)
        : rules(std::move(its_rules)),
          lexicon(std::move(its_lexicon)),
          leaves(std::move(its_leaves)) {}

    std::shared_ptr<const Rules> rules;
    Lexicon lexicon;
    std::shared_ptr<const Leaves> leaves;
    StaticEvaluator evaluator{*rules, lexicon, *leaves};
  };

  Result<Answer> answer(Setup& setup, std::string_view cgp) {
    const auto [rules, position] = WH_TRY(setup.read_position(cgp));
    if (position.racks[0].empty()) {
      return fail("bad-position",
                  "the player to move has no tiles; give that rack first, as in AEINRST/");
    }
    if (!engine_ || engine_->rules != rules) {
      Lexicon lexicon = WH_TRY(setup.lexicon(rules->tiles));
      auto leaves = WH_TRY(setup.leaves(rules->tiles));
      engine_ = std::make_unique<Engine>(rules, std::move(lexicon), std::move(leaves));
    }
    const View view = movers_view(*rules, position);
    const std::vector<Candidate> moves = ranked(view);
    return Answer{.text = output().json ? moves_as_json(*rules, view, moves)
                                        : moves_as_text(*rules, view, moves, Output::colour())};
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
  std::unique_ptr<Engine> engine_;
};

}  // namespace

std::unique_ptr<Command> moves_command(CLI::App& app) { return std::make_unique<Moves>(app); }

}  // namespace wordhall::cli
