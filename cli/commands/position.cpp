#include "cli/commands/command.hpp"
#include "cli/common/position_input.hpp"
#include "engine/base/json.hpp"

namespace wordhall::cli {
namespace {

class PositionCommand final : public Command {
 public:
  explicit PositionCommand(CLI::App& parent)
      : Command(parent, "position", "Print the position before a turn of a game record",
                R"(  wordhall position game.gcg --turn 12
  wordhall position game.gcg --turn 12 | wordhall moves -)") {
    app()
        .add_option("GAME.gcg", path_, "The record; - is standard input")
        ->required()
        ->type_name("");
    add_turn_flag(turn_);
    add_record_encoding_flag(encoding_);
    add_rules_flags();
    add_json_flag();
  }

  Result<Status> run() override {
    Setup setup(setup_flags());
    const GivenPosition given = WH_TRY(position_in_record(setup, path_, turn_, encoding_));
    const std::string lexicon = setup_flags().dictionary.empty()
                                    ? given.lexicon_name
                                    : WH_TRY(setup.lexicon(given.rules->tiles)).name();
    const std::string cgp =
        WH_TRY(located(path_, gcg::cgp_of(given.decision, *given.rules, lexicon)));
    Output::print(output().json ? json_line({{"cgp", cgp}}) : text::printable(cgp) + '\n');
    return Status::kSuccess;
  }

 private:
  std::string path_;
  std::string encoding_;
  std::optional<int> turn_;
};

}  // namespace

std::unique_ptr<Command> position_command(CLI::App& app) {
  return std::make_unique<PositionCommand>(app);
}

}  // namespace wordhall::cli
