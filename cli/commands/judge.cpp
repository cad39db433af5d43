#include "engine/lexicon/judge.hpp"

#include <unistd.h>

#include "cli/commands/command.hpp"
#include "cli/common/batch.hpp"
#include "engine/base/json.hpp"
#include "engine/base/text.hpp"
#include "platform/line_reader.hpp"

namespace wordhall::cli {
namespace {

class JudgeCommand final : public Command {
 public:
  explicit JudgeCommand(CLI::App& parent)
      : Command(parent, "judge", "Rule on a challenge, without naming the word at fault",
                R"(  wordhall judge qi zax
  wordhall judge --dict french)") {
    app()
        .add_option("WORD", words_, "All that are challenged; with none, each line is a challenge")
        ->type_name("");
    add_dictionary_flag();
    add_tiles_flag();
    add_json_flag();
  }

  Result<Status> run() override {
    Setup setup(setup_flags());
    lexicon_ = WH_TRY(setup.lexicon());
    if (!words_.empty() && words_ != std::vector<std::string>{"-"})
      return output().deliver(verdict(fmt::to_string(fmt::join(words_, " "))));
    const bool is_kiosk =
        !output().json && ::isatty(STDIN_FILENO) != 0 && ::isatty(STDOUT_FILENO) != 0;
    LineReader input(STDIN_FILENO, kMaxInputLineBytes);
    Status worst = Status::kSuccess;
    for (bool shows_verdict = false;;) {
      if (is_kiosk) prompt(shows_verdict);
      Output::flush();
      const auto line = input.wait_for_line();
      if (!line) return is_kiosk ? Status::kSuccess : worst;
      shows_verdict = !*line || !text::trim(**line).empty();
      if (is_kiosk) Output::clear_screen();
      if (shows_verdict || !is_kiosk)
        worst = std::max(worst, output().deliver(line->and_then(
                                    [&](const std::string& words) { return verdict(words); })));
    }
  }

 private:
  void prompt(bool shows_verdict) const {
    Output::print(
        fmt::format("{}Word judge, by {}. Type all the challenged words, and press Enter.\n> ",
                    shows_verdict ? "\nEnter clears the screen.\n" : "", lexicon_.name()));
  }

  [[nodiscard]] Result<Answer> verdict(const std::string& typed) const {
    const auto [words, is_acceptable] = WH_TRY(judge_words(lexicon_, typed));
    return Answer{.text = output().json
                              ? json_line({{"words", words}, {"acceptable", is_acceptable}})
                              : fmt::format("{}\nThe play is {}.\n", fmt::join(words, ", "),
                                            is_acceptable ? "acceptable" : "unacceptable"),
                  .status = is_acceptable ? Status::kSuccess : Status::kNo};
  }

  std::vector<std::string> words_;
  Lexicon lexicon_;
};

}  // namespace

std::unique_ptr<Command> judge_command(CLI::App& app) {
  return std::make_unique<JudgeCommand>(app);
}

}  // namespace wordhall::cli
