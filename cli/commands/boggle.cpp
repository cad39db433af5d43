#include "cli/commands/command.hpp"
#include "cli/screens/full_screen.hpp"
#include "cli/solo/line_boggle.hpp"
#include "cli/tui/terminal.hpp"
#include "engine/boggle/dice.hpp"
#include "engine/boggle/solver.hpp"

namespace wordhall::cli {
namespace {

class Boggle final : public Command {
 public:
  explicit Boggle(CLI::App& parent)
      : Command(parent, "boggle", "Play Boggle alone, with no network",
                R"(  wordhall boggle
  wordhall boggle --size 5 --min-length 4 --find-all --shade --familiar
  wordhall boggle --grid PERS/LATG/SINE/TERS --plain)") {
    CLI::Option* grid =
        app()
            .add_option("--grid", grid_, "Play this grid: rows joined by /, with Q for the Qu face")
            ->type_name("GRID");
    seed_option_ = add_seed_flag(seed_, "Roll the same grid as a friend")->excludes(grid);
    add_number("--size", given_.size, boggle::kSmallestRoll, boggle::kLargestRoll,
               "Cells along a side, 3 to 6 (default 4)")
        ->excludes(grid);
    add_number("--min-length", given_.options.min_length, 3, 6,
               "Letters in the shortest word, 3 to 6 (default 3)");
    app().add_flag("--wrap,!--no-wrap", given_.options.wrap, "Opposite edges touch");
    CLI::Option* seconds = add_number("--seconds", given_.seconds, 1, kLongestBoggleSeconds,
                                      "Time allowed (default 180)");
    app()
        .add_flag("--find-all")
        ->description("No time limit: the clock counts up until all are found")
        ->excludes(seconds);
    app().add_flag("--shade,!--no-shade", given_.shading,
                   "Show how many words still start in each cell");
    app().add_flag("--familiar,!--no-familiar", given_.familiar,
                   "Count only familiar words as missed");
    add_plain_flag(plain_);
    add_save_flag();
    add_dictionary_flag();
    add_tiles_flag();
    add_json_flag();
  }

  Result<Status> run() override {
    Preferences preferences = WH_TRY(load_preferences());
    BogglePreferences& chosen = preferences.boggle;
    if (was_given("--size")) chosen.size = given_.size;
    if (was_given("--min-length")) chosen.options.min_length = given_.options.min_length;
    if (was_given("--wrap")) chosen.options.wrap = given_.options.wrap;
    if (was_given("--seconds")) chosen.seconds = given_.seconds;
    if (was_given("--find-all")) chosen.seconds = 0;
    if (was_given("--shade")) chosen.shading = given_.shading;
    if (was_given("--familiar")) chosen.familiar = given_.familiar;
    const BoggleWords words =
        WH_TRY(Setup({.dictionary = preferences.dictionary, .tiles = preferences.tiles})
                   .lexicon()
                   .and_then(BoggleWords::of));
    if (chosen.familiar && !words.familiarity.is_known())
      remark("this dictionary does not say which words are familiar, so all count");

    const std::uint64_t seed = seed_option_->count() > 0 ? seed_ : fresh_grid_seed();
    const bool rolls = !was_given("--grid");
    const boggle::Grid grid = rolls ? WordHunt::roll(words, chosen, seed)
                                    : WH_TRY(boggle::parse_grid(grid_, words.lexicon.alphabet()));
    boggle::Solver trial(words.lexicon);
    trial.find_words(grid, chosen.options);
    WH_TRY(trial.check_finished());
    WH_TRY(save_if_asked(preferences));
    WordHunt hunt(words, grid, chosen, std::chrono::steady_clock::now());
    if (plain_ || output().json || !tui::Terminal::is_present()) {
      play_boggle_in_lines(hunt, output());
      return Status::kSuccess;
    }
    SoloBoggleScreen screen(words, std::move(hunt), rolls ? std::optional(seed) : std::nullopt);
    WH_TRY(run_solo_boggle_screen(screen));
    Output::print(fmt::format("{}\nTo share it: wordhall boggle {}\n", screen.hunt().result(),
                              screen.flags_to_share()));
    return Status::kSuccess;
  }

 private:
  BogglePreferences given_;
  std::string grid_;
  std::uint64_t seed_ = 0;
  CLI::Option* seed_option_;
  bool plain_ = false;
};

}  // namespace

std::unique_ptr<Command> boggle_command(CLI::App& app) { return std::make_unique<Boggle>(app); }

}  // namespace wordhall::cli
