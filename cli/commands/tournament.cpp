#include <bit>

#include "bots/tournament/results_file.hpp"
#include "cli/commands/command.hpp"
#include "cli/hosting/entrant.hpp"
#include "cli/hosting/hosting.hpp"
#include "cli/hosting/tournament_run.hpp"
#include "engine/base/json.hpp"
#include "engine/crossword/game.hpp"
#include "engine/formats/preset.hpp"
#include "engine/net/value_net.hpp"
#include "platform/editions.hpp"
#include "platform/parallel.hpp"

namespace wordhall::cli {
namespace {

class TournamentCommand final : public Command {
 public:
  explicit TournamentCommand(CLI::App& parent)
      : Command(parent, "tournament", "Have bots and engines play each other, unattended",
                R"(  wordhall tournament --player a=strong --player b=greedy --pairs 500
  wordhall tournament --player "new=engine:./mine" --player old=strong --sprt 0,10 --results run.jsonl
  wordhall tournament --player strong --player greedy --player easy --pairs 100 --html report.html
  wordhall tournament merge part-*.jsonl --csv standings.csv)") {
    app()
        .add_option("--player", players_,
                    "NAME=LEVEL, NAME=engine:CMD or NAME=network:CMD. A level may add ,leaves=FILE "
                    ",net=FILE "
                    ",dict=FILE ,seconds=S or ,threads=N")
        ->type_name("PLAYER")
        ->allow_extra_args(false);
    add_number("--pairs", pairs_, 1, tournament::kMaxPairs,
               "Pairs of games in each meeting (default 100; with --sprt, up to 100000)");
    app()
        .add_option("--format", format_,
                    fmt::format("{}. The first player runs a gauntlet",
                                fmt::join(tournament::kFormats.names, ", ")))
        ->type_name("NAME");
    add_number("--rounds", rounds_, 1, 1000, "Of a Swiss (default: enough to find a winner)");
    app()
        .add_option(
            "--sprt", test_,
            "Stop once the first player is shown to be ELO1 better rather than ELO0 (default 0,10)")
        ->type_name("ELO0,ELO1")
        ->delimiter(',')
        ->expected(0, 4);
    add_seconds("--seconds", seconds_, "The built-in levels' thinking time a move");
    add_seconds("--move-timeout", timeout_,
                "Forfeit a player that takes longer (default 20, plus 5 times --seconds)");
    add_number("--threads,--concurrency", lanes_, 1, 1024, "Games at once (default: one a core)");
    add_seed_flag(seed_, "Chooses the tiles (default 1)");
    app()
        .add_option("--shard", shard_, "Play only part I of N; `tournament merge` joins them")
        ->type_name("I/N");
    app()
        .add_option("--results", files_.results, "Store each game in this file, and resume from it")
        ->type_name("FILE");
    app().add_option("--gcg", files_.records, "Save each game in this folder")->type_name("DIR");
    app().add_option("--csv", files_.csv, "Save the standings")->type_name("FILE");
    app().add_option("--html", files_.html, "Save a report with plots")->type_name("FILE");
    add_rules_flags();
    add_values_flags();
    add_json_flag();

    merge_ =
        app()
            .add_subcommand(
                "merge",
                "Join the results of shards, or report on one file; takes --json, --csv and --html")
            ->fallthrough();
    merge_->add_option("FILE", parts_, "Results")->required()->type_name("");
    merge_->add_option("-o,--output", files_.results, "Save the whole tournament's results")
        ->type_name("FILE");
    merge_->footer(
        "Examples:\n  wordhall tournament merge part-*.jsonl -o all.jsonl --html report.html");
  }

  Result<Status> run() override {
    if (merge_->parsed()) return merge_tournament(parts_, files_, output());
    if (!shard_.empty() && files_.results.empty())
      return fail("usage", "a shard needs --results FILE, which `tournament merge` reads");
    tournament::Conditions conditions{.hall = WH_TRY(hall_settings(rules_flags(), seed_)),
                                      .keeps_records = !files_.records.empty()};
    const std::vector<Entrant> entrants = WH_TRY(read_entrants(conditions.hall));
    WH_TRY(keep_stored_exchange_rule(conditions.hall, entrants));
    const Rules& rules = conditions.hall.rules;
    WH_TRY(check_player_count(rules, 2));
    if (conditions.keeps_records && rules.game != GameKind::kCrossword)
      return fail("usage", "--gcg is for the crossword game");
    conditions.timeout =
        std::chrono::duration<double>(timeout_ > 0 ? timeout_ : 20 + (5 * seconds_));
    conditions.clock_decides =
        timeout_ == 0 && rules.table.clock != ClockKind::kNone && protocol::takes_turns(rules.game);

    for (const Entrant& entrant : entrants) {
      conditions.names.push_back(entrant.player.name);
      conditions.programs.push_back(entrant.program);
    }
    conditions.command_for = [&](int player, const protocol::Address& host) {
      return entrants[player].command(host);
    };
    return run_tournament(WH_TRY(plan_for(entrants, conditions.hall)), conditions, lanes_, files_,
                          output());
  }

 private:
  [[nodiscard]] SetupFlags rules_flags() const {
    SetupFlags flags = setup_flags();
    if (flags.rules.empty()) {
      flags.rules = "tournament";
      flags.settings.insert(flags.settings.begin(), {"word_check=speller", "clock=none"});
    }
    flags.settings.insert(flags.settings.end(), {"rated=false", "slow=false"});
    return flags;
  }

  [[nodiscard]] Result<std::vector<Entrant>> read_entrants(
      const protocol::HallSettings& hall) const {
    std::vector<Entrant> entrants;
    for (const std::string& given : players_) {
      Entrant entrant = WH_TRY(
          located("--player " + text::quote(given),
                  Entrant::parse(given, setup_flags(),
                                 was_given("--seconds") ? std::optional(seconds_) : std::nullopt,
                                 hall.rules, hall.lexicon)));
      const auto is_namesake = [&](const Entrant& other) {
        return other.player.name == entrant.player.name;
      };
      if (!entrant.is_named && std::ranges::any_of(entrants, is_namesake))
        entrant.player.name += std::to_string(entrants.size() + 1);
      entrants.push_back(std::move(entrant));
    }
    return entrants;
  }

  [[nodiscard]] Result<tournament::Plan> plan_for(const std::vector<Entrant>& entrants,
                                                  const protocol::HallSettings& hall) const {
    tournament::Plan plan{.pairs = pairs_,
                          .rounds = rounds_,
                          .seed = seed_,
                          .preset = hall.rules.name,
                          .dictionary = hall.lexicon.name()};
    for (const Entrant& entrant : entrants) plan.players.push_back(entrant.player);
    if (!format_.empty()) plan.format = WH_TRY(tournament::kFormats.parse("--format", format_));
    if (plan.format == tournament::Format::kRoundRobin && entrants.size() == 2)
      plan.format = tournament::Format::kHeadToHead;
    if (plan.format == tournament::Format::kSwiss && rounds_ == 0)
      plan.rounds = static_cast<int>(std::bit_width(entrants.size() - 1));
    if (was_given("--sprt")) plan.test = WH_TRY(sequential_test());
    if (pairs_ == 0) plan.pairs = plan.test ? 100'000 : 100;
    if (const auto numbers = text::split(shard_, '/'); !shard_.empty()) {
      plan.shard = {.number = text::to_int(numbers.front()).value_or(0),
                    .of = numbers.size() == 2 ? text::to_int(numbers.back()).value_or(0) : 0};
    }
    if (lasting_fingerprint(hall.lexicon) != hall.lexicon.fingerprint())
      plan.edition = hall.lexicon.fingerprint();
    plan.conditions = WH_TRY(digest_of(hall.rules, hall.lexicon, entrants));
    WH_TRY(plan.check());
    return plan;
  }

  [[nodiscard]] Result<std::string> digest_of(const Rules& rules, const Lexicon& lexicon,
                                              const std::vector<Entrant>& entrants) const {
    const Blob leaves = setup_flags().leaves.empty()
                            ? Blob()
                            : WH_TRY(read_file(setup_flags().leaves, kMaxLeavesBytes));
    std::string conditions =
        fmt::format("{} {} {} {}", identity_of(rules), lasting_fingerprint(lexicon),
                    checksum(leaves.bytes()), seconds_);
    std::vector<std::string> nets = {setup_flags().net};
    for (const Entrant& entrant : entrants) nets.push_back(entrant.own_net);
    for (const std::string& path : nets) {
      if (path.empty()) continue;
      const auto net = WH_TRY(load_net(path));
      conditions += fmt::format(" {}", net ? checksum(net->file()) : 0);
    }
    return hex(sha256(conditions));
  }

  // In release 0.1.0 Spanish tiles had no exchange rule of their own.
  [[nodiscard]] Result<> keep_stored_exchange_rule(protocol::HallSettings& hall,
                                                   const std::vector<Entrant>& entrants) const {
    Rules earlier = hall.rules;
    earlier.exchange_minimum = kUsualRack;
    if (hall.rules.exchange_minimum == kUsualRack ||
        hall.rules.exchange_minimum != usual_exchange_minimum(hall.rules.tiles) ||
        !std::filesystem::is_regular_file(files_.results))
      return {};
    const auto stored = tournament::ResultsReader::open(files_.results);
    if (!stored || stored->plan().conditions != WH_TRY(digest_of(earlier, hall.lexicon, entrants)))
      return {};
    remark(fmt::format("{} began with --set exchange_minimum={}, and goes on so", files_.results,
                       kUsualRack));
    hall.rules = std::move(earlier);
    return {};
  }

  [[nodiscard]] Result<tournament::SequentialTest> sequential_test() const {
    tournament::SequentialTest test;
    const std::array fields = {&test.elo0, &test.elo1, &test.alpha, &test.beta};
    if (test_.empty() || test_.front().empty()) return test;
    for (std::size_t i = 0; i < test_.size(); ++i) {
      const auto number = text::to_number(test_[i]);
      if (!number || test_.size() % 2 == 1 || i >= fields.size())
        return fail("usage", "--sprt takes ELO0,ELO1 or ELO0,ELO1,ALPHA,BETA, such as 0,10");
      *fields[i] = *number;
    }
    return test;
  }

  std::vector<std::string> players_;
  std::vector<std::string> parts_;
  std::vector<std::string> test_;
  std::string format_;
  std::string shard_;
  int pairs_ = 0;
  int rounds_ = 0;
  int lanes_ = static_cast<int>(available_cores());
  double seconds_ = 0;
  double timeout_ = 0;
  std::uint64_t seed_ = 1;
  TournamentFiles files_;
  CLI::App* merge_;
};

}  // namespace

std::unique_ptr<Command> tournament_command(CLI::App& app) {
  return std::make_unique<TournamentCommand>(app);
}

}  // namespace wordhall::cli
