#include "cli/reports/manual.hpp"

#include "cli/commands/command.hpp"
#include "engine/base/choice.hpp"
#include "engine/base/text.hpp"

namespace wordhall::cli {
namespace {

CommandHelp help_of(const CLI::App& command) {
  CommandHelp help{.name = command.get_name(), .summary = command.get_description()};
  const std::string footer = command.get_footer();
  for (const std::string_view line : text::split(footer, '\n')) {
    if (line.starts_with(' ')) help.examples.emplace_back(text::trim(line));
  }
  for (const CLI::Option* option : command.get_options()) {
    OptionHelp& entry = help.options.emplace_back(OptionHelp{.meaning = option->get_description()});
    for (const std::string& name : option->get_snames()) entry.flags.push_back('-' + name);
    for (const std::string& name : option->get_lnames()) entry.flags.push_back("--" + name);
    if (option->get_positional()) {
      entry.value = option->get_name();
    } else if (option->get_items_expected_max() > 0) {
      entry.value = option->get_type_name();
    }
  }
  for (const CLI::App* part : command.get_subcommands({})) help.commands.push_back(help_of(*part));
  return help;
}

class Manual final : public Command {
 public:
  explicit Manual(CLI::App& parent)
      : Command(parent, "manual",
                "Print the man page, the list of flags, or completions for a shell",
                R"(  wordhall manual man | man -l -
  source <(wordhall manual bash))") {
    app()
        .add_option("FORMAT", format_, "One of:\nman\nbash\nzsh\nfish\nmarkdown")
        ->required()
        ->type_name("");
  }

  Result<Status> run() override {
    constexpr Choices<std::size_t, 5> kFormats{{"man", "bash", "zsh", "fish", "markdown"}};
    constexpr std::array kWriters = {man_page, bash_completions, zsh_completions, fish_completions,
                                     flag_reference};
    Output::print(
        kWriters[WH_TRY(kFormats.parse("the format", format_))](help_of(*app().get_parent())));
    return Status::kSuccess;
  }

 private:
  std::string format_;
};

}  // namespace

std::unique_ptr<Command> manual_command(CLI::App& app) { return std::make_unique<Manual>(app); }

}  // namespace wordhall::cli
