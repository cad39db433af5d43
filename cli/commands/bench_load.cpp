#include <fmt/ranges.h>

#include "bots/load/load.hpp"
#include "cli/commands/command.hpp"
#include "cli/common/progress.hpp"
#include "engine/base/json.hpp"
#include "engine/base/text.hpp"
#include "platform/entropy.hpp"
#include "platform/interruption.hpp"
#include "platform/places.hpp"

namespace wordhall::cli {
namespace {

double to_tenths(double figure) { return std::round(figure * 10) / 10; }

class BenchLoad final : public Command {
 public:
  explicit BenchLoad(CLI::App& parent)
      : Command(parent, "load",
                "Time a host of its own under a crowd of clients, and check its store",
                R"(  wordhall bench load --seconds 60
  wordhall bench load --connections 60 --games 20 --moves 500 --kills 200 --match
  wordhall bench load --connections 1000 --handshakes 300 --exporters 4)") {
    add_number("--connections", plan_.connections, 2, 100'000,
               "Players and people in the lobby (default 10000)");
    add_number("--games", plan_.games, 1, 50'000,
               "At once (default 2000, or a fifth of the connections)");
    add_number("--moves", plan_.moves_a_second, 1, 1'000'000,
               "A second, in all (default: one in each game)");
    add_number("--pests", plan_.pests, 0, 1000, "Further clients that misbehave (default 8)");
    app().add_flag("--tls", plan_.tls, "Encrypt every connection");
    app().add_flag("--websocket", plan_.websocket, "Connect every client as a browser does");
    add_number("--handshakes", plan_.handshakes, 1, 10'000,
               "Further clients that begin TLS at once, every two seconds; implies --tls");
    add_number("--exporters", plan_.exporters, 1, 1000,
               "Further clients that keep exporting a long game");
    app().add_flag("--match", plan_.match, "Make one of the games the host's own match");
    add_seconds("--seconds", plan_.seconds, "How long to measure (default 30)");
    add_number("--kills", plan_.kills, 1, 100'000,
               "Go on until the host has been killed this often")
        ->excludes("--seconds");
    add_seed_flag(plan_.seed, "Decides what the crowd does, and when the host is killed");
    app()
        .add_option("--folder", folder_, "Where to keep the store meanwhile (default: the cache)")
        ->type_name("DIR");
    add_json_flag();
  }

  Result<Status> run() override {
    if (plan_.seconds == 0) return fail("usage", "--seconds must be more than 0");
    if (!was_given("--games")) plan_.games = std::max(plan_.connections / 5, 1);
    if (!was_given("--moves")) plan_.moves_a_second = plan_.games;
    if (plan_.handshakes > 0) plan_.tls = true;
    Setup setup({});
    const auto rules = WH_TRY(setup.rules());
    const Lexicon lexicon = WH_TRY(setup.lexicon(rules->tiles));
    const Values values = WH_TRY(setup.values(rules->tiles, lexicon));
    const Path parent = folder_.empty() ? WH_TRY(cache_folder()) : Path(folder_);
    const Scratch folder(parent / ("load-" + hex(fresh_secret().bytes).substr(0, 12)));
    WH_TRY(prepare_folder(folder.path()));

    const Interruption interruption;
    Progress progress(true);
    plan_.folder = folder.path();
    plan_.program = executable_path();
    plan_.on_step = [&](std::string_view step) { progress.begin(step); };
    plan_.on_progress = [&](double fraction) {
      progress.advance(fraction);
      return !Interruption::happened();
    };
    const load::Findings found = WH_TRY(load::run(*rules, lexicon, *values.leaves, plan_));
    progress.clear();
    Output::print(output().json ? as_json(found) : as_text(found));
    return found.faults.empty() ? Status::kSuccess : Status::kNo;
  }

 private:
  [[nodiscard]] std::string as_json(const load::Findings& found) const {
    const auto start = [](load::Start figures) {
      return Json{{"ms", to_tenths(figures.seconds * 1000)}, {"mb", to_tenths(figures.megabytes)}};
    };
    Json megabytes = Json::array();
    for (const double sample : found.megabytes) megabytes.push_back(to_tenths(sample));
    return json_line({{"connections", plan_.connections},
                      {"games", plan_.games},
                      {"seconds", to_tenths(found.seconds)},
                      {"moves", found.moves},
                      {"median_ms", to_tenths(found.median_millis)},
                      {"p99_ms", to_tenths(found.p99_millis)},
                      {"worst_ms", to_tenths(found.worst_millis)},
                      {"peak_mb", to_tenths(found.peak_megabytes)},
                      {"mb", megabytes},
                      {"lobby_bytes_a_second", to_tenths(found.lobby_bytes_a_second)},
                      {"arrivals", found.arrivals},
                      {"pests_refused", found.pests_refused},
                      {"handshakes", found.handshakes},
                      {"exports", found.exports},
                      {"match_games", found.match_games},
                      {"kills", found.kills},
                      {"games_finished", found.games_finished},
                      {"empty_start", start(found.empty_start)},
                      {"full_start", start(found.full_start)},
                      {"faults", found.faults}});
  }

  [[nodiscard]] std::string as_text(const load::Findings& found) const {
    std::string page;
    const auto line = [&](std::string_view label, const std::string& figures) {
      page += fmt::format("{:<13}{}\n", label, figures);
    };
    line("Connections", fmt::format("{}, with {} arrivals in {:.0f} s", plan_.connections,
                                    found.arrivals, found.seconds));
    line("Games", fmt::format("{} at once, {} finished", plan_.games, found.games_finished));
    line("Moves", fmt::format("{:.0f} a second", static_cast<double>(found.moves) / found.seconds));
    line("Replies", fmt::format("half in {:.1f} ms, 99% in {:.1f} ms, all in {:.0f} ms",
                                found.median_millis, found.p99_millis, found.worst_millis));
    line("Host's MB", fmt::format("{:.0f} at most; by tenths of the run {:.0f}",
                                  found.peak_megabytes, fmt::join(found.megabytes, " ")));
    line("Lobby", fmt::format("{:.0f} bytes a second to each person", found.lobby_bytes_a_second));
    line("Pests", fmt::format("{}, refused or dropped {} times", plan_.pests, found.pests_refused));
    if (plan_.handshakes > 0)
      line("Handshakes", fmt::format("{}, {} at once", found.handshakes, plan_.handshakes));
    if (plan_.exporters > 0)
      line("Exports",
           fmt::format("{}, by {}", found.exports, text::counted(plan_.exporters, "client")));
    if (plan_.match) line("Match", text::counted(found.match_games, "game"));
    line("Start-up", fmt::format("{:.0f} ms and {:.0f} MB before, {:.0f} ms and {:.0f} MB after",
                                 found.empty_start.seconds * 1000, found.empty_start.megabytes,
                                 found.full_start.seconds * 1000, found.full_start.megabytes));
    if (found.kills > 0) line("Kills", std::to_string(found.kills));
    for (const std::string& fault : found.faults) line("Fault", fault);
    if (found.faults.empty())
      line("Store",
           "every game is whole, each acknowledged move is in it once, and the ratings add up");
    return page;
  }

  load::Plan plan_;
  std::string folder_;
};

}  // namespace

std::unique_ptr<Command> bench_load_command(CLI::App& group) {
  return std::make_unique<BenchLoad>(group);
}

}  // namespace wordhall::cli
