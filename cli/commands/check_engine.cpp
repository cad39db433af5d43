#include "bots/player/engine_check.hpp"
#include "cli/commands/command.hpp"
#include "cli/common/progress.hpp"
#include "engine/base/json.hpp"
#include "engine/base/text.hpp"
#include "engine/crossword/game.hpp"

namespace wordhall::cli {
namespace {

class CheckEngine final : public Command {
 public:
  explicit CheckEngine(CLI::App& parent)
      : Command(
            parent, "check-engine",
            "Try an external engine on many positions, and say what it gets wrong",
            R"(  wordhall check-engine "python3 examples/engine.py words.txt" --dict words.txt)") {
    app()
        .add_option("CMD", command_, "The shell command that starts it")
        ->required()
        ->type_name("");
    add_number("--games", games_, 1, 100'000, "Games to take the positions from (default 2)");
    add_seconds("--move-timeout", timeout_,
                "The longest that it may take over a move (default 10)");
    add_rules_flags();
    add_json_flag();
  }

  Result<Status> run() override {
    SetupFlags flags = setup_flags();
    flags.settings.insert(flags.settings.end(), {"word_check=speller", "scoreless_rounds=3"});
    Setup setup(flags);
    const auto rules = WH_TRY(setup.rules());
    WH_TRY(check_crossword(*rules));
    WH_TRY(check_player_count(*rules, 2));
    const EngineReport report = examine(*rules, WH_TRY(setup.lexicon(rules->tiles)));
    Output::print(output().json ? as_json(report) : as_text(report));
    return report.findings.empty() ? Status::kSuccess : Status::kNo;
  }

 private:
  [[nodiscard]] EngineReport examine(const Rules& rules, const Lexicon& lexicon) const {
    Progress progress(true);
    progress.begin("asking the engine");
    ExternalEngine engine(command_, Seconds(timeout_), false);
    return check_engine(engine, rules, lexicon, games_,
                        [&](double fraction) { progress.advance(fraction); });
  }

  static std::string as_json(const EngineReport& report) {
    Json faults = Json::array();
    for (const auto& [code, finding] : report.findings) {
      faults.push_back(json::from_error(finding.fault));
      faults.back().update(
          {{"times", finding.times}, {"position", finding.position}, {"answer", finding.answer}});
    }
    return json_line({{"ok", faults.empty()}, {"positions", report.positions}, {"faults", faults}});
  }

  static std::string as_text(const EngineReport& report) {
    std::string page;
    for (const auto& [code, finding] : report.findings) {
      page += fmt::format("{}, {}: {}.\n", code, text::counted(finding.times, "time"),
                          text::printable(finding.fault.message));
      if (!finding.position.empty()) page += fmt::format("  Asked:    {}\n", finding.position);
      if (!finding.answer.empty())
        page += fmt::format("  Answered: {}\n", text::printable(finding.answer));
    }
    return page + fmt::format("{} in {}. The slowest answer took {:.2f} s.\n",
                              report.findings.empty()
                                  ? "No faults"
                                  : text::counted(std::ssize(report.findings), "fault"),
                              text::counted(report.positions, "position"), report.slowest_seconds);
  }

  std::string command_;
  int games_ = 2;
  double timeout_ = 10;
};

}  // namespace

std::unique_ptr<Command> check_engine_command(CLI::App& app) {
  return std::make_unique<CheckEngine>(app);
}

}  // namespace wordhall::cli
