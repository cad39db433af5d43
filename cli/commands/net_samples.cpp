#include "bots/training/net_samples.hpp"

#include <unistd.h>

#include "cli/commands/command.hpp"
#include "engine/crossword/game.hpp"

namespace wordhall::cli {
namespace {

class NetSamples final : public Command {
 public:
  explicit NetSamples(CLI::App& parent)
      : Command(parent, "net-samples", "Write positions from self-play, to train a value net on",
                "  wordhall net-samples --games 1000 >samples.bin") {
    add_number("--games", games_, 1, 1'000'000'000, "How many (default 1000)");
    add_seed_flag(seed_, "Decides the games (default 0)");
    add_threads_flag(threads_);
    add_rules_flags();
    add_leaves_flag();
  }

  Result<Status> run() override {
    if (::isatty(STDOUT_FILENO) != 0) {
      return fail("usage",
                  "the samples are binary, so send them to a file or a pipe; "
                  "scripts/train-net runs this for you");
    }
    Setup setup(setup_flags(), Setup::Use::kLongSearch);
    const auto rules = WH_TRY(setup.rules());
    WH_TRY(check_crossword(*rules));
    WH_TRY(check_player_count(*rules, 2));
    if (rules->rack_size < kMinWordLength)
      return fail("usage", "training needs racks of two tiles or more");
    const Lexicon lexicon = WH_TRY(setup.lexicon(rules->tiles));
    const Values values = WH_TRY(setup.values(rules->tiles, lexicon)).under(*rules);
    training::write_net_samples({.rules = *rules,
                                 .lexicon = lexicon,
                                 .values = values,
                                 .seed = seed_,
                                 .games = static_cast<std::size_t>(games_),
                                 .threads = threads_},
                                Output::print);
    return Status::kSuccess;
  }

 private:
  int games_ = 1000;
  std::uint64_t seed_ = 0;
  std::size_t threads_ = 1;
};

}  // namespace

std::unique_ptr<Command> net_samples_command(CLI::App& app) {
  return std::make_unique<NetSamples>(app);
}

}  // namespace wordhall::cli
