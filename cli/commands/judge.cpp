#include "engine/lexicon/judge.hpp"

#include <unistd.h>

#include "cli/commands/command.hpp"
#include "cli/streaming/batch.hpp"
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
    if (!output().json && ::isatty(STDIN_FILENO) != 0 && ::isatty(STDOUT_FILENO) != 0)
      return run_kiosk();
    return answer_input(output(), "-", 1, [&](std::string_view words, std::size_t) {
      return verdict(std::string(words));
    });
  }

 private:
  [[nodiscard]] Status run_kiosk() const {
    LineReader input(STDIN_FILENO, kMaxInputLineBytes);
    for (bool shows_verdict = false;;) {
      prompt(shows_verdict);
      Output::flush();
      const auto line = input.wait_for_line();
      if (!line) return Status::kSuccess;
      shows_verdict = !*line || !text::trim(**line).empty();
      Output::clear_screen();
      if (shows_verdict)
        std::ignore = output().deliver(
            line->and_then([&](const std::string& words) { return verdict(words); }));
    }
  }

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
