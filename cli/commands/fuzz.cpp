#include "cli/commands/command.hpp"
#include "cli/common/progress.hpp"
#include "cli/reports/fuzz_report.hpp"
#include "engine/base/corpus.hpp"
#include "platform/entropy.hpp"
#include "platform/interruption.hpp"

namespace wordhall::cli {
namespace {

class Fuzz final : public Command {
 public:
  explicit Fuzz(CLI::App& parent)
      : Command(parent, "fuzz", "Test a variant's rules with random games, and see how it plays",
                R"(  wordhall fuzz
  wordhall fuzz --rules mine.json --tiles mine-tiles.json --dict words.txt --games 2000 --seed 1
  wordhall fuzz --rules club --set word_check=challenge --minutes 5)") {
    CLI::Option* games =
        add_number("--games", games_, 1, 1'000'000'000, "How many in all (default 2000)");
    CLI::Option* minutes = app()
                               .add_option("--minutes", minutes_, "Play for this long instead")
                               ->type_name("M")
                               ->excludes(games);
    CLI::Option* seed = add_seed_flag(plan_.seed, "Decides the games (default: a new one)");
    app()
        .add_option("--replay", replay_, "Show and check one game, as a report names it")
        ->type_name("GAME")
        ->excludes(games, minutes, seed);
    add_threads_flag(plan_.threads, Threads::kAll);
    add_rules_flags();
    add_json_flag();
  }

  Result<Status> run() override {
    plan_.games = games_;
    if (was_given("--minutes")) {
      const double minutes = text::to_number(minutes_).value_or(0);
      if (minutes <= 0)
        return fail("usage", "--minutes takes a number above 0, such as 0.5, not {}",
                    text::quote(minutes_));
      plan_.time = std::chrono::duration<double>(60 * minutes);
    }
    const bool replays = was_given("--replay");
    const bool chosen = replays || was_given("--rules") || was_given("--set");
    WH_TRY(chosen ? add_subject(setup_flags()) : add_presets());
    if (replays) {
      WH_TRY(replay());
    } else {
      explore();
    }
    return output().deliver(fuzz_answer(run_, output().json));
  }

 private:
  Result<> add_subject(const SetupFlags& flags) {
    Setup setup(flags);
    const auto rules = WH_TRY(setup.rules());
    // A word list is compiled once, and remarked on once.
    if (!lexicon_) lexicon_ = WH_TRY(setup.lexicon(rules->tiles));
    Rules even = *rules;
    even.table.handicaps.clear();  // They are for players by name.
    run_.subjects.push_back(
        WH_TRY(fuzzing::Subject::make(std::move(even), lexicon_.value_or(Lexicon()))));
    run_.flags.push_back(flags);
    return {};
  }

  // A small tile set cannot fill the racks of every preset.
  Result<> add_presets() {
    std::vector<std::pair<std::string_view, Error>> unfit;
    for (const std::string_view name : corpus::names("rules")) {
      SetupFlags flags = setup_flags();
      flags.rules = name;
      const Result<> added = add_subject(flags);
      if (!added && added.error().code != "bad-rules") return added;
      if (!added) unfit.emplace_back(name, added.error());
    }
    if (run_.subjects.empty()) return tl::unexpected(unfit.front().second);
    for (const auto& [name, why] : unfit) remark(fmt::format("skipping {}: {}", name, why.message));
    return {};
  }

  Result<> replay() {
    const fuzzing::Subject& subject = run_.subjects.front();
    const fuzzing::Transcript transcript =
        fuzzing::transcribe(subject, WH_TRY(fuzzing::parse_script(replay_, subject.rules)));
    run_.report = fuzzing::report_on(transcript);
    run_.replayed = transcript.entries;
    return {};
  }

  void explore() {
    if (!was_given("--seed")) plan_.seed = Random(fresh_secret()).below(1'000'000'000);
    run_.seed = plan_.seed;
    const Interruption interruption;
    Progress progress(true);
    progress.begin(fmt::format("Fuzzing from seed {}", plan_.seed));
    fuzzing::Plan plan = plan_;
    plan.should_stop = Interruption::happened;
    plan.on_progress = [&](double fraction, std::int64_t games, std::int64_t failed) {
      progress.advance(fraction, [&] {
        return fmt::format("{}, {} failed", text::counted(games, "game"), failed);
      });
    };
    plan.on_shrinking = [&] { progress.begin("Shrinking the games that failed"); };
    run_.report = fuzzing::run_campaign(run_.subjects, plan);
    run_.interrupted = Interruption::happened();
  }

  int games_ = 2000;
  std::string minutes_;
  std::string replay_;
  fuzzing::Plan plan_;
  std::optional<Lexicon> lexicon_;
  FuzzRun run_;
};

}  // namespace

std::unique_ptr<Command> fuzz_command(CLI::App& app) { return std::make_unique<Fuzz>(app); }

}  // namespace wordhall::cli
