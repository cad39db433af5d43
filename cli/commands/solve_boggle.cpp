#include <fmt/ranges.h>

#include "cli/commands/command.hpp"
#include "cli/display/boggle_words.hpp"
#include "cli/solo/best_grid.hpp"
#include "cli/solo/boggle_setup.hpp"
#include "cli/streaming/grid_summaries.hpp"
#include "engine/base/json.hpp"
#include "engine/base/text.hpp"
#include "engine/boggle/dice.hpp"
#include "engine/boggle/faces.hpp"
#include "platform/entropy.hpp"

namespace wordhall::cli {
namespace {

class SolveBoggle final : public Command {
 public:
  explicit SolveBoggle(CLI::App& parent)
      : Command(parent, "solve-boggle", "Find every word in a Boggle grid",
                R"(  wordhall solve-boggle PERS/LATG/SINE/TERS
  wordhall solve-boggle 'Th E R/A # In/S T Er' --rules super-big-boggle
  wordhall solve-boggle - --summary --json --threads 2 < grids.txt
  wordhall solve-boggle --best 4x4 --threads 2)") {
    CLI::Option* grid = app()
                            .add_option("GRID", rows_,
                                        "Rows joined by /, with Q for Qu, [Th] for such a face and "
                                        "# for a blocked one; - reads one a line")
                            ->type_name("");
    CLI::Option* best =
        app()
            .add_option("--best", shape_, "Search for the highest-scoring grid of this size")
            ->type_name("ROWSxCOLUMNS")
            ->excludes(grid);
    add_seconds("--seconds", hunt_.seconds, "How long to search (default 50)")->needs(best);
    add_seed_flag(hunt_.seed, "Chooses where the search starts (default: at random)")->needs(best);
    app()
        .add_option("--rules", preset_,
                    "Count and score as boggle, big-boggle or super-big-boggle does")
        ->type_name("NAME|FILE");
    app()
        .add_option("--scoring", scoring_, "standard, or long_words for 2 a letter from 9 letters")
        ->type_name("NAME");
    app().add_flag("--wrap", options_.wrap, "Opposite edges touch");
    add_number("--min-length", options_.min_length, kMinWordLength, kMaxWordLength,
               "Letters in the shortest word (default 3)");
    app().add_flag("--summary", summary_only_, "Only the number of words and their score");
    add_threads_flag(threads_);
    add_dictionary_flag();
    add_tiles_flag();
    add_json_flag();
  }

  Result<Status> run() override {
    const Lexicon lexicon =
        WH_TRY(Setup(setup_flags()).lexicon().and_then(boggle::letter_by_letter));
    options_ = WH_TRY(chosen_options());
    if (was_given("--best")) return output().deliver(search(lexicon));
    if (rows_.empty()) return fail("usage", "give a GRID, or - to read them, or --best 4x4");
    const std::string input = fmt::to_string(fmt::join(rows_, " "));
    const Alphabet& alphabet = lexicon.alphabet();
    remark_on_other_reading(input, alphabet);
    if (summary_only_) return summarise_grids(output(), input, threads_, lexicon, options_);
    std::vector solvers(threads_, boggle::Solver(lexicon));
    return answer_input(
        output(), input, threads_,
        [&](std::string_view text, std::size_t worker) -> Result<Answer> {
          const boggle::Puzzle puzzle{.grid = WH_TRY(boggle::parse_grid(text, alphabet)),
                                      .options = options_};
          const auto words = solvers[worker].find_words(puzzle.grid, options_);
          WH_TRY(solvers[worker].check_finished());
          return Answer{.text = output().json ? words_as_json(puzzle, words, alphabet)
                                              : words_as_text(puzzle, words, alphabet)};
        });
  }

 private:
  // A flag wins over the preset.
  [[nodiscard]] Result<boggle::Options> chosen_options() const {
    boggle::Options options;
    if (was_given("--rules")) {
      SetupFlags flags = setup_flags();
      flags.rules = preset_;
      options = WH_TRY(boggle_preset(flags)).boggle;
    }
    if (was_given("--wrap")) options.wrap = options_.wrap;
    if (was_given("--min-length")) options.min_length = options_.min_length;
    if (was_given("--scoring"))
      options.scoring = WH_TRY(boggle::kScorings.parse("--scoring", scoring_));
    return options;
  }

  Result<Answer> search(const Lexicon& lexicon) {
    const std::string shape = text::lower(shape_);
    const std::vector<std::string_view> sides = text::split(shape, 'x');
    hunt_.rows = text::to_int(sides.front()).value_or(0);
    hunt_.columns = text::to_int(sides.back()).value_or(0);
    if (sides.size() > 2 || std::min(hunt_.rows, hunt_.columns) < 1 ||
        std::max(hunt_.rows, hunt_.columns) > boggle::kMaxSide) {
      return fail("usage", "--best takes a size such as 4x4, up to {0}x{0}", boggle::kMaxSide);
    }
    hunt_.options = options_;
    hunt_.threads = threads_;
    if (!was_given("--seed")) hunt_.seed = Random(fresh_secret()).below(INT_MAX);
    const auto [grid, summary] = find_best_grid(lexicon, hunt_);
    const std::string written = to_string(grid, lexicon.alphabet());
    return Answer{
        .text =
            output().json
                ? json_line({{"grid", written}, {"count", summary.count}, {"score", summary.score}})
                : draw_grid(grid, lexicon.alphabet()) + written + ": " + summary_as_text(summary)};
  }

  std::string preset_;
  std::string scoring_;
  std::string shape_;
  GridHunt hunt_{.seconds = 50};
  std::vector<std::string> rows_;
  boggle::Options options_;
  bool summary_only_ = false;
  std::size_t threads_ = 1;
};

}  // namespace

std::unique_ptr<Command> solve_boggle_command(CLI::App& app) {
  return std::make_unique<SolveBoggle>(app);
}

}  // namespace wordhall::cli
