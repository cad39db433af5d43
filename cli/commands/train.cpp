#include <unistd.h>

#include "bots/training/course.hpp"
#include "cli/commands/command.hpp"
#include "cli/common/progress.hpp"
#include "engine/base/json.hpp"

namespace wordhall::cli {
namespace {

class Train final : public Command {
 public:
  explicit Train(CLI::App& parent)
      : Command(parent, "train", "Learn leave values and winning chances by self-play",
                R"(  wordhall train --dict french -o french.klv2
  wordhall play --dict french --leaves french.klv2
  wordhall train --dict french --small -o french.json)") {
    app()
        .add_option("-o,--output", output_,
                    "The KLV2 file to write. The rest goes in a .json file beside it. Run the same "
                    "command again to resume")
        ->required()
        ->type_name("FILE");
    app().add_flag("--small", course_.small,
                   "Write only a fitted model of the leaves, in a few kilobytes of JSON");
    add_number("--games", course_.games, 100, 2'000'000, "How many in all (default 60000)");
    add_seed_flag(course_.seed, "Decides the games (default 0)");
    add_threads_flag(course_.threads, Threads::kAll);
    add_rules_flags();
    add_json_flag();
  }

  Result<Status> run() override {
    Setup setup(setup_flags(), Setup::Use::kLongSearch);
    const auto rules = WH_TRY(setup.rules());
    WH_TRY(check_crossword(*rules));
    const Lexicon lexicon = WH_TRY(setup.lexicon(rules->tiles));
    Progress progress(true);
    course_.output = output_;
    if (::isatty(STDERR_FILENO) != 0 && !course_.small)
      remark("Ctrl-C stops; the same command then resumes");
    course_.on_step = [&](std::string_view step) { progress.begin(step); };
    course_.on_progress = [&](double fraction) { progress.advance(fraction); };
    const int rounds = WH_TRY(training::train(*rules, lexicon, course_));
    progress.clear();
    if (course_.small) {
      Output::print(output().json
                        ? json_line({{"leaves", output_}, {"rounds_played", rounds}})
                        : text::printable(fmt::format("Wrote {0}. Use --leaves {0}.", output_)) +
                              '\n');
      return Status::kSuccess;
    }
    const std::string model = training::model_path(output_).string();
    Output::print(
        output().json
            ? json_line({{"leaves", output_}, {"model", model}, {"rounds_played", rounds}})
            : text::printable(fmt::format("{} {} and {}. Keep them together, and use --leaves {}.",
                                          rounds > 0 ? "Wrote" : "Nothing is left to do for",
                                          output_, model, output_)) +
                  '\n');
    return Status::kSuccess;
  }

  std::string output_;
  training::Course course_{.games = 60'000};
};

}  // namespace

std::unique_ptr<Command> train_command(CLI::App& app) { return std::make_unique<Train>(app); }

}  // namespace wordhall::cli
