#include <fmt/ranges.h>

#include "cli/command.hpp"
#include "cli/common/batch.hpp"
#include "cli/display/boggle_words.hpp"
#include "engine/boggle/faces.hpp"

namespace wordhall::cli {
namespace {

class SolveBoggle final : public Command {
 public:
  explicit SolveBoggle(CLI::App& parent)
      : Command(parent, "solve-boggle", "Find every word in a Boggle grid",
                R"(  wordhall solve-boggle PERS/LATG/SINE/TERS
  wordhall solve-boggle - --summary --json --threads 2 < grids.txt)") {
    app()
        .add_option("GRID", rows_, "Rows joined by /, with Q for the Qu face; - reads one a line")
        ->required()
        ->type_name("");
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
    std::vector solvers(threads_, boggle::Solver(lexicon));
    return answer_input(output(), fmt::to_string(fmt::join(rows_, " ")), threads_,
                        [&](std::string_view grid, std::size_t worker) {
                          return solve(solvers[worker], lexicon.alphabet(), grid);
                        });
  }

 private:
  Result<Answer> solve(boggle::Solver& solver, const Alphabet& alphabet,
                       std::string_view text) const {
    const boggle::Grid grid = WH_TRY(boggle::parse_grid(text, alphabet));
    if (summary_only_) {
      const boggle::Summary summary = solver.summarise(grid, options_);
      return Answer{.text = output().json ? summary_as_json(summary) : summary_as_text(summary)};
    }
    const auto words = solver.find_words(grid, options_);
    return Answer{.text = output().json ? words_as_json(grid, words, alphabet)
                                        : words_as_text(grid, words, alphabet)};
  }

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
