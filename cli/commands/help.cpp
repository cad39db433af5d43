#include "cli/commands/command.hpp"
#include "engine/base/text.hpp"

namespace wordhall::cli {
namespace {

class ShowHelp final : public Command {
 public:
  explicit ShowHelp(CLI::App& parent)
      : Command(parent, "help", "Show the flags of a command, with examples",
                "  wordhall help moves\n  wordhall help bench selfplay") {
    app()
        .add_option("COMMAND", names_, "The command; without one, the list of them")
        ->type_name("");
  }

  Result<Status> run() override {
    CLI::App* command = app().get_parent();
    command->clear();  // Or its help would be that of the command which was typed.
    std::string above;
    for (const std::string& name : std::exchange(names_, {})) {
      const auto named =
          command->get_subcommands([&](CLI::App* part) { return part->check_name(name); });
      if (named.empty())
        return fail("usage", "there is no command {}; see `wordhall help`", text::quote(name));
      above += (above.empty() ? "" : " ") + command->get_name();
      command = named.front();
    }
    Output::print(command->help(above));
    return Status::kSuccess;
  }

 private:
  std::vector<std::string> names_;
};

}  // namespace

std::unique_ptr<Command> help_command(CLI::App& app) { return std::make_unique<ShowHelp>(app); }

}  // namespace wordhall::cli
