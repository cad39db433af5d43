#include "cli/commands/command.hpp"
#include "cli/screens/full_screen.hpp"
#include "cli/solo/boggle_setup.hpp"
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
  wordhall boggle --rules super-big-boggle
  wordhall boggle --grid PERS/LATG/SINE/TERS --plain)") {
    CLI::Option* grid = app()
                            .add_option("--grid", grid_,
                                        "Play this grid: rows joined by /, with Q for Qu, [Th] for "
                                        "such a face and # for a blocked one")
                            ->type_name("GRID");
    app()
        .add_option("--rules", preset_,
                    "Start from a preset: boggle, big-boggle or super-big-boggle")
        ->type_name("NAME|FILE");
    seed_option_ = add_seed_flag(seed_, "Roll the same grid as a friend")->excludes(grid);
    add_number("--size", given_.size, boggle::kSmallestRoll, boggle::kLargestRoll,
               "Cells along a side, 3 to 6 (default 4)")
        ->excludes(grid);
    app()
        .add_option("--dice", dice_, fmt::to_string(fmt::join(boggle::kDice.names, ", ")))
        ->type_name("NAME")
        ->excludes(grid);
    app()
        .add_option("--scoring", scoring_, "standard, or long_words for 2 a letter from 9 letters")
        ->type_name("NAME");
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
    WH_TRY(apply_flags(preferences));
    const BogglePreferences& chosen = preferences.boggle;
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
    remark_on_other_reading(grid_, words.lexicon.alphabet());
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
  // A flag wins over the preset, and that over what was saved.
  Result<> apply_flags(Preferences& preferences) const {
    BogglePreferences& chosen = preferences.boggle;
    if (was_given("--rules")) {
      const Rules rules = WH_TRY(boggle_preset(
          {.dictionary = preferences.dictionary, .tiles = preferences.tiles, .rules = preset_}));
      chosen.size = rules.grid_size;
      chosen.dice = rules.dice;
      chosen.options = rules.boggle;
      chosen.seconds = rules.table.clock == ClockKind::kNone
                           ? 0
                           : std::min(rules.table.clock_seconds, kLongestBoggleSeconds);
    }
    if (was_given("--dice")) chosen.dice = WH_TRY(boggle::kDice.parse("--dice", dice_));
    if (was_given("--scoring"))
      chosen.options.scoring = WH_TRY(boggle::kScorings.parse("--scoring", scoring_));
    if (was_given("--size")) chosen.size = given_.size;
    if (was_given("--min-length")) chosen.options.min_length = given_.options.min_length;
    if (was_given("--wrap")) chosen.options.wrap = given_.options.wrap;
    if (was_given("--seconds")) chosen.seconds = given_.seconds;
    if (was_given("--find-all")) chosen.seconds = 0;
    if (was_given("--shade")) chosen.shading = given_.shading;
    if (was_given("--familiar")) chosen.familiar = given_.familiar;
    return {};
  }

  BogglePreferences given_;
  std::string preset_;
  std::string dice_;
  std::string scoring_;
  std::string grid_;
  std::uint64_t seed_ = 0;
  CLI::Option* seed_option_;
  bool plain_ = false;
};

}  // namespace

std::unique_ptr<Command> boggle_command(CLI::App& app) { return std::make_unique<Boggle>(app); }

}  // namespace wordhall::cli
