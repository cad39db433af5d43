#include <set>

#include "bots/analysis/analyst.hpp"
#include "cli/commands/command.hpp"
#include "cli/common/progress.hpp"
#include "cli/display/analysis_view.hpp"
#include "cli/reports/analysis_page.hpp"
#include "cli/reports/annotated_record.hpp"
#include "cli/reports/form_report.hpp"
#include "cli/streaming/batch.hpp"
#include "engine/base/json.hpp"
#include "platform/interruption.hpp"

namespace wordhall::cli {
namespace {

// None unless the file is a game record.
std::vector<gcg::Turn> turns_in(const Path& file) {
  if (std::error_code ignored; !std::filesystem::is_regular_file(file, ignored)) return {};
  const auto reading = read_file(file, kMaxRecordBytes).and_then([](const Blob& record) {
    return gcg::read(record.bytes());
  });
  return reading ? reading->record.turns : std::vector<gcg::Turn>();
}

bool are_same_moves(const std::vector<gcg::Turn>& some, const std::vector<gcg::Turn>& others) {
  return std::ranges::equal(some, others, {}, gcg::action_of, gcg::action_of);
}

class Analyze final : public Command {
 public:
  explicit Analyze(CLI::App& parent)
      : Command(parent, "analyze", "Show the best moves and the mistakes in game records",
                R"(  wordhall analyze game.gcg --html game.html
  wordhall analyze club-night/*.gcg --gcg annotated/ --dict NWL.txt
  wordhall analyze season/*.gcg --player ann --summary)") {
    app().alias("analyse");
    app()
        .add_option("GAME.gcg", files_, "The records; - reads their names from standard input")
        ->required()
        ->type_name("");
    app()
        .add_option("--html", page_,
                    "Write a page; - is standard output, and for several games name a folder")
        ->type_name("PATH");
    app()
        .add_option("--gcg", annotated_, "Write the record with notes; likewise")
        ->type_name("PATH");
    app()
        .add_option("--player", player_, "Judge only this player's turns")
        ->type_name("NICK")
        ->excludes("--html");
    app().add_flag("--summary", only_sums_up_, "Print only what each player's games add up to");
    add_seconds("--seconds", seconds_, "The most time for each game (default 10)");
    add_number("--top", shown_, 1, 50, "Best moves to show a turn (default 5)");
    add_number("--trials", plan_.most_trials, 1, 1'000'000, "The most deals to simulate a turn");
    add_threads_flag(plan_.threads, Threads::kAll);
    add_seed_flag(plan_.seed, "Decides the deals that are simulated (default 0)");
    add_record_encoding_flag(encoding_);
    add_rules_flags();
    add_values_flags();
    add_json_flag();
  }

  Result<Status> run() override {
    Setup setup(setup_flags(), Setup::Use::kLongSearch);
    WH_TRY(setup.rules());  // Bad flags are reported once, not for each game.
    if (seconds_ == 0) return fail("usage", "--seconds must be more than 0");
    if (has_several_games() && (page_.ends_with(".html") || annotated_.ends_with(".gcg")))
      return fail("usage", "for several games, --html and --gcg each name a folder");
    const int printed = (page_ == "-" ? 1 : 0) + (annotated_ == "-" ? 1 : 0);
    if (printed > 0 && (printed > 1 || output().json || only_sums_up_ || has_several_games()))
      return fail("usage",
                  "standard output takes one of --html -, --gcg - and --json, for one game");
    plan_.shown = shown_;
    Status worst = Status::kSuccess;
    for (const std::string& file : files_) {
      if (Interruption::happened()) break;
      worst =
          std::max(worst, answer_input(output(), file, 1, [&](std::string_view path, std::size_t) {
                     return answer(setup, std::string(path));
                   }));
    }
    if (only_sums_up_ && output().json) Output::print(forms_as_json(forms_));
    if (!forms_.empty() && !output().json && (only_sums_up_ || has_several_games()))
      Output::print(forms_as_text(forms_));
    if (player_.empty() || !forms_.empty() || worst != Status::kSuccess) return worst;
    return fail("usage", "no player in those records is called {}", text::quote(player_));
  }

 private:
  Result<Answer> answer(Setup& setup, const std::string& path) {
    const auto [record, warnings, rules, bytes] = WH_TRY(setup.read_record(path, encoding_));
    WH_TRY(check_crossword(*rules));
    const Lexicon lexicon = WH_TRY(located(path, setup.lexicon_for_record(*rules)));
    const Values values = WH_TRY(setup.values(rules->tiles, lexicon)).under(*rules);
    setup.tell_if_no_net(values, *rules, static_cast<int>(record.players.size()));
    gcg::Replay replay = WH_TRY(located(path, gcg::decisions_of(record, *rules, lexicon)));
    replay.warnings.insert(replay.warnings.begin(), warnings.begin(), warnings.end());
    if (!record.lexicon.empty() && setup_flags().dictionary.empty() &&
        record.lexicon != lexicon.name()) {
      replay.warnings.push_back(fmt::format(
          "the game was played with {}; name that list with --dict", text::quote(record.lexicon)));
    }
    const auto wanted = std::ranges::find_if(
        record.players, [&](const gcg::Player& player) { return player.is_called(player_); });
    if (!player_.empty() && wanted == record.players.end()) {
      remark(fmt::format("{} is passed over, since {} is not in it", path, text::quote(player_)));
      return Answer();
    }
    if (!player_.empty()) plan_.only = static_cast<Seat>(wanted - record.players.begin());
    const Path page = WH_TRY(destination(page_, path, ".html"));
    const Path notes = WH_TRY(destination(annotated_, path, ".gcg"));
    const std::vector<gcg::Turn> replaced = turns_in(notes);
    const bool loses_game = !replaced.empty() && !are_same_moves(replaced, record.turns);
    if (loses_game || !turns_in(page).empty()) {
      return fail("exists", "{} holds a game record that would be lost; write to another place",
                  (loses_game ? notes : page).string());
    }

    const Interruption interruption;
    Progress progress(true);
    progress.begin("analysing " + path);
    plan_.progress = [&](double fraction) { progress.advance(fraction); };
    const protocol::Analysis analysis =
        analyse(record, replay, *rules, lexicon, values, plan_,
                Deadline::after(Seconds(seconds_), Interruption::happened));
    if (!page.empty()) WH_TRY(write_output(page, analysis_page(*rules, replay, analysis)));
    if (!notes.empty())
      WH_TRY(write_output(notes, WH_TRY(annotated(bytes.bytes(), encoding_, record, analysis))));
    add_to_forms(forms_, path, analysis);
    return reported(path, analysis, page == "-" || notes == "-" || only_sums_up_);
  }

  [[nodiscard]] Answer reported(const std::string& path, const protocol::Analysis& analysis,
                                bool only_warns) const {
    if (only_warns) {
      for (const std::string& warning : analysis.warnings)
        remark(fmt::format("{}: {}", path, warning));
      return {};
    }
    if (!output().json)
      return {.text = fmt::format("{}\n\n{}\n", text::printable(path), analysis_as_text(analysis))};
    Json object = {{"file", path}};
    object.update(analysis.to_json());
    return {.text = json_line(object)};
  }

  [[nodiscard]] bool has_several_games() const {
    return files_.size() > 1 || files_.front() == "-";
  }

  // Where one game's output goes, checked before the time is spent. Empty if none is wanted.
  Result<Path> destination(const std::string& given, const Path& game, std::string_view extension) {
    if (given.empty() || given == "-") return given;
    std::error_code ignored;
    const bool is_folder = has_several_games() || given.ends_with('/') ||
                           std::filesystem::is_directory(given, ignored);
    Path file = is_folder ? given / game.filename().replace_extension(extension) : Path(given);
    const auto is_same = [&](const Path& other) {
      return std::filesystem::equivalent(file, other, ignored);
    };
    if (is_same(game) || std::ranges::any_of(files_, is_same))
      return fail("usage", "{} is a record being analysed; write to another place", file.string());
    if (!written_.insert(std::filesystem::absolute(file).lexically_normal()).second)
      return fail("usage", "{} would be written twice; give the games or outputs different names",
                  file.string());
    WH_TRY(prepare_folder(std::filesystem::absolute(file).parent_path()));
    return file;
  }

  std::vector<std::string> files_;
  std::string page_;
  std::string annotated_;
  std::string encoding_;
  double seconds_ = AnalysisPlan::kUsualTime.count();
  int shown_ = 5;
  AnalysisPlan plan_;
  std::string player_;
  bool only_sums_up_ = false;
  std::vector<PlayerForm> forms_;
  std::set<Path> written_;
};

}  // namespace

std::unique_ptr<Command> analyze_command(CLI::App& app) { return std::make_unique<Analyze>(app); }

}  // namespace wordhall::cli
