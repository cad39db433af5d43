#include "cli/hosting/tournament_run.hpp"

#include <set>

#include "bots/tournament/merge.hpp"
#include "cli/common/progress.hpp"
#include "cli/reports/standings.hpp"
#include "cli/reports/tournament_page.hpp"
#include "engine/base/json.hpp"
#include "platform/entropy.hpp"
#include "platform/interruption.hpp"
#include "platform/places.hpp"

namespace wordhall::cli {
namespace {

std::string game_as_json(const tournament::Plan& plan, const tournament::GameResult& game) {
  Json line = {{"event", "game"}};
  line.update(game.to_json(plan));
  line.erase("milliseconds");
  return json_line(line);
}

Result<Status> report_on(const tournament::Schedule& schedule, const TournamentFiles& files,
                         const Output& output) {
  if (files.csv != "-" && files.html != "-")
    Output::print(output.json ? standings_as_json(schedule) : standings_as_text(schedule));
  if (!files.csv.empty()) WH_TRY(write_output(files.csv, standings_as_csv(schedule)));
  if (!files.html.empty()) WH_TRY(write_output(files.html, tournament_page(schedule)));
  return schedule.is_complete() ? Status::kSuccess : Status::kNo;
}

// Better now than after hours of play.
Result<> prepare_places(const TournamentFiles& files, const Output& output,
                        std::span<const std::string> inputs = {}) {
  WH_TRY(check_not_dash(files.results));
  if (output.json && (files.csv == "-" || files.html == "-"))
    return fail("usage", "--json and - both write to standard output; leave one of them out");
  std::set<Path> taken;
  for (const std::string& input : inputs)
    taken.insert(std::filesystem::weakly_canonical(std::filesystem::absolute(input)));
  for (const std::string& file : {files.results, files.csv, files.html}) {
    if (std::error_code ignored; file.empty() || std::filesystem::is_other(file, ignored)) continue;
    const Path path = std::filesystem::weakly_canonical(std::filesystem::absolute(file));
    if (!taken.insert(path).second)
      return fail("usage", "{} is named twice; give each output a file of its own", file);
    WH_TRY(prepare_folder(path.parent_path()));
  }
  return files.records.empty() ? Result<>() : prepare_folder(files.records);
}

}  // namespace

Result<Status> run_tournament(const tournament::Plan& plan,
                              const tournament::Conditions& conditions, std::size_t lanes,
                              const TournamentFiles& files, const Output& output) {
  constexpr int kForfeitsTold = 10;
  WH_TRY(prepare_places(files, output));
  const Path path = files.results.empty()
                        ? WH_TRY(cache_folder()) /
                              ("tournament-" + hex(fresh_secret().bytes).substr(0, 8) + ".jsonl")
                        : Path(files.results);
  tournament::Schedule schedule(plan);
  Progress progress(true);
  int forfeits = 0;
  const auto announce = [&](const tournament::GameResult& game) {
    if (output.json) Output::print(game_as_json(plan, game));
    if (!game.forfeit || ++forfeits > kForfeitsTold) return;
    progress.clear();
    remark(describe_forfeit(plan, game) +
           (forfeits == kForfeitsTold ? ". Later forfeits are only recorded" : ""));
  };
  tournament::ResultsWriter results =
      WH_TRY(tournament::ResultsWriter::open(path, plan, [&](tournament::GameResult game) {
        return schedule.add(std::move(game)).map([&](const auto& counted) {
          std::ranges::for_each(counted, announce);
        });
      }));
  if (schedule.standings().games > 0)
    remark(fmt::format("{} has {} already{}", path.string(),
                       text::counted(schedule.standings().games, "game"),
                       files.records.empty() ? "" : "; --gcg saves only those played now"));
  if (results.plan().edition != plan.edition)
    remark(path.string() +
           " began with another edition of the default dictionary; any games that are left use "
           "this one");
  if (files.results.empty())
    remark("if this run is cut short, resume it by adding --results " + path.string());

  const Interruption interruption;
  progress.begin(fmt::format("{}{}", plan.test ? "up to " : "",
                             text::counted(schedule.total_games(), "game")));
  const auto tick = [&] {
    std::ignore = std::fflush(stdout);
    progress.advance(static_cast<double>(schedule.standings().games) /
                         static_cast<double>(schedule.total_games()),
                     [&] { return running_result(schedule); });
    return !Interruption::happened();
  };
  const Result<> played = tournament::play_schedule(
      schedule, results, conditions,
      {.lanes = lanes,
       .record_folder = files.records.empty() ? std::nullopt : std::optional<Path>(files.records),
       .on_game = announce,
       .on_tick = tick});
  progress.clear();
  // The remedy may well be another command, which the stored plan would refuse.
  const bool never_began = !played && results.clear_if_unused();
  if (!schedule.is_complete() && !never_began)
    remark("to go on, run the same command with --results " + path.string());
  Result<Status> status = played.and_then([&] { return report_on(schedule, files, output); });
  if (std::error_code ignored;
      files.results.empty() && (never_began || (status && schedule.is_complete())))
    std::filesystem::remove(path, ignored);
  return status;
}

Result<Status> merge_tournament(std::span<const std::string> parts, const TournamentFiles& files,
                                const Output& output) {
  std::string stored;
  std::string printed;
  const tournament::Schedule whole = WH_TRY(tournament::merge_results(
      parts, [&](const tournament::Plan& plan, const tournament::GameResult& game) {
        if (!files.results.empty()) stored += json_line(game.to_json(plan));
        if (output.json) printed += game_as_json(plan, game);
      }));
  WH_TRY(prepare_places(files, output, parts));
  for (const std::string& part : parts) {
    if (WH_TRY(tournament::ResultsReader::open(part)).plan().edition != whole.plan().edition)
      remark(fmt::format("{} and {} began with different editions of the default dictionary",
                         parts.front(), part));
  }
  if (!files.results.empty())
    WH_TRY(write_file(files.results, json_line(whole.plan().to_json()) + stored, WriteMode::kNew));
  Output::print(printed);
  return report_on(whole, files, output);
}

}  // namespace wordhall::cli
