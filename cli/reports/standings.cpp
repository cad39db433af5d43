#include "cli/reports/standings.hpp"

#include <cmath>

#include "cli/common/output.hpp"
#include "cli/display/columns.hpp"
#include "engine/base/json.hpp"

namespace wordhall::cli {
namespace {

using tournament::Elo;
using tournament::Schedule;

double rounded(double value) {
  return (std::round(value * 10) / 10) + 0.0;
}  // Adding 0 turns -0 into 0.

Json number_or_null(std::optional<double> value) { return value ? Json(rounded(*value)) : Json(); }

std::string signed_whole(double value) { return fmt::format("{:+}", std::lround(value)); }

std::string interval_of(const Elo& elo) {
  if (elo.low && elo.high) return signed_whole(*elo.low) + " to " + signed_whole(*elo.high);
  if (elo.low) return "above " + signed_whole(*elo.low);
  return elo.high ? "below " + signed_whole(*elo.high) : "unknown";
}

double per_game(std::int64_t total, std::int64_t games) {
  return static_cast<double>(total) / static_cast<double>(std::max<std::int64_t>(games, 1));
}

// In a gauntlet the players have not played as many games, so points would not rank them. The one
// who runs it comes first.
std::vector<int> listing_order(const Schedule& schedule) {
  std::vector<int> players = schedule.standings().ranking();
  if (schedule.plan().format != tournament::Format::kGauntlet) return players;
  const auto& records = schedule.standings().records;
  std::ranges::stable_sort(players, std::greater(), [&](int player) {
    return player == 0 ? INFINITY : per_game(records[player].half_points, records[player].games());
  });
  return players;
}

Json standings_of(const Schedule& schedule) {
  const std::vector<Elo> ratings = schedule.standings().ratings();
  Json rows = Json::array();
  for (const int player : listing_order(schedule)) {
    const tournament::Record& record = schedule.standings().records[player];
    rows.push_back({{"name", schedule.plan().players[player].name},
                    {"wins", record.wins},
                    {"losses", record.losses},
                    {"draws", record.draws},
                    {"forfeits", record.forfeits},
                    {"byes", record.byes},
                    {"points", static_cast<double>(record.half_points) / 2},
                    {"spread", record.spread},
                    {"mean_score", rounded(record.mean_score())},
                    {"bingos", record.bingos},
                    {"elo", number_or_null(ratings[player].value)},
                    {"elo_low", number_or_null(ratings[player].low)},
                    {"elo_high", number_or_null(ratings[player].high)}});
  }
  return rows;
}

double seconds_of(const tournament::Record& record) {
  return static_cast<double>(record.milliseconds) / 1000;
}

std::string_view verdict_of(const tournament::TestState& test) {
  if (!test.is_decided()) return "undecided";
  return test.log_likelihood_ratio > 0 ? "H1" : "H0";
}

}  // namespace

Cells standings_cells(const Schedule& schedule) {
  const std::vector<Elo> ratings = schedule.standings().ratings();
  Cells cells = {{"Player", "Won", "Lost", "Drawn", "Spread", "Mean", "Bingos", "Time", "Elo",
                  "95% interval"}};
  const bool has_forfeits = !schedule.standings().first_forfeits.empty();
  const bool is_swiss = schedule.plan().format == tournament::Format::kSwiss;
  if (has_forfeits) cells[0].emplace_back("Forfeits");
  if (is_swiss) cells[0].insert(cells[0].end(), {"Byes", "Points"});
  for (const int player : listing_order(schedule)) {
    const tournament::Record& record = schedule.standings().records[player];
    const Elo& elo = ratings[player];
    cells.push_back({schedule.plan().players[player].name, std::to_string(record.wins),
                     std::to_string(record.losses), std::to_string(record.draws),
                     fmt::format("{:+}", record.spread), fmt::format("{:.1f}", record.mean_score()),
                     std::to_string(record.bingos), fmt::format("{:.1f} s", seconds_of(record)),
                     elo.value ? signed_whole(*elo.value) : "-", interval_of(elo)});
    if (has_forfeits) cells.back().push_back(std::to_string(record.forfeits));
    if (is_swiss)
      cells.back().insert(cells.back().end(),
                          {std::to_string(record.byes),
                           fmt::to_string(static_cast<double>(record.half_points) / 2)});
  }
  return cells;
}

Cells cross_table_cells(const Schedule& schedule) {
  const std::vector<int> players = listing_order(schedule);
  Cells cells = {{"Score against"}};
  for (const int player : players) {
    cells[0].push_back(schedule.plan().players[player].name);
    cells.push_back({cells[0].back()});
    for (const int other : players) {
      const tournament::PairCounts& pairs = schedule.standings().meetings[player][other];
      cells.back().push_back(pairs.total() == 0 ? "-"
                                                : fmt::format("{:.1f}%", 100 * pairs.score()));
    }
  }
  return cells;
}

std::string describe(const Schedule& schedule) {
  const tournament::Plan& plan = schedule.plan();
  return fmt::format(
      "{}{}, {}, {} rules, {}, seed {}", tournament::kFormats.name(plan.format),
      plan.shard.of > 1 ? fmt::format(", shard {}/{}", plan.shard.number, plan.shard.of) : "",
      text::counted(schedule.standings().games, "game"), plan.preset, plan.dictionary, plan.seed);
}

std::string describe_forfeit(const tournament::Plan& plan, const tournament::GameResult& game) {
  const auto forfeit = game.forfeit.value_or(tournament::GameResult::Forfeit());
  return fmt::format("Game {}: {} forfeits ({}): {}", game.pairing.game + 1,
                     plan.players[game.pairing.players[forfeit.seat]].name, forfeit.why.code,
                     forfeit.why.message);
}

std::vector<std::string> remarks_on(const Schedule& schedule) {
  const tournament::Plan& plan = schedule.plan();
  const tournament::PairCounts& pairs = schedule.standings().meetings[0][1];
  std::vector<std::string> remarks;
  if (plan.players.size() > 2) {
    remarks.emplace_back(all_took_points(schedule.standings().meetings)
                             ? "Elo is against the mean of all the players."
                             : "Elo is against the mean of all. Some took no points off the rest, "
                               "so the true gaps may be far wider.");
  } else if (pairs.total() > 0) {
    remarks.push_back(fmt::format("{} scored {:.1f}%. Its pairs by points, Ptnml(0-2): {}.",
                                  plan.players[0].name, 100 * pairs.score(),
                                  fmt::join(pairs.by_half_points, ", ")));
  }
  if (const auto test = schedule.test(); test && plan.test) {
    std::string verdict = "undecided";
    if (verdict_of(*test) == "H1")
      verdict = fmt::format("H1 accepted: {} is better than {:+} Elo", plan.players[0].name,
                            plan.test->elo0);
    if (verdict_of(*test) == "H0")
      verdict = fmt::format("H0 accepted: {} falls short of {:+} Elo", plan.players[0].name,
                            plan.test->elo1);
    remarks.push_back(fmt::format("SPRT: {} (LLR {:.2f}, bounds {:.2f} and {:.2f}).", verdict,
                                  test->log_likelihood_ratio, test->lower, test->upper));
    if (const Elo elo = elo_after_test(*plan.test, pairs); elo.value) {
      remarks.push_back(fmt::format("Allowing for when a test stops, its Elo is {} ({}).",
                                    signed_whole(*elo.value), interval_of(elo)));
    }
  }
  if (const auto& forfeits = schedule.standings().first_forfeits; !forfeits.empty()) {
    remarks.push_back("These figures count forfeits as losses. The first was " +
                      describe_forfeit(plan, forfeits.front()));
  }
  if (!schedule.is_complete())
    remarks.push_back(
        fmt::format("Unfinished: {} are planned.", text::counted(schedule.total_games(), "game")));
  return remarks;
}

std::string running_result(const Schedule& schedule) {
  const int player =
      schedule.plan().players.size() == 2 ? 0 : schedule.standings().ranking().front();
  const tournament::Record& record = schedule.standings().records[player];
  const std::string news = fmt::format("{} {}-{}-{}", schedule.plan().players[player].name,
                                       record.wins, record.losses, record.draws);
  if (const auto test = schedule.test())
    return news + fmt::format(", LLR {:.2f}", test->log_likelihood_ratio);
  return schedule.plan().players.size() == 2
             ? news + ", Elo " + interval_of(schedule.standings().ratings().front())
             : news + " leads";
}

std::string standings_as_text(const Schedule& schedule) {
  std::string page = describe(schedule) + "\n\n" + aligned(standings_cells(schedule)) + '\n';
  if (schedule.plan().players.size() > 2) page += aligned(cross_table_cells(schedule)) + '\n';
  return page + fmt::format("{}\n", fmt::join(remarks_on(schedule), "\n"));
}

std::string standings_as_json(const Schedule& schedule) {
  const auto& players = schedule.plan().players;
  Json times = {{"event", "time-used"}};
  Json last = {{"standings", standings_of(schedule)},
               {"games", schedule.standings().games},
               {"complete", schedule.is_complete()},
               {"meetings", Json::array()}};
  for (std::size_t player = 0; player < players.size(); ++player) {
    times["seconds"][players[player].name] = seconds_of(schedule.standings().records[player]);
    for (std::size_t other = player + 1; other < players.size(); ++other) {
      const tournament::PairCounts& pairs = schedule.standings().meetings[player][other];
      if (pairs.total() > 0)
        last["meetings"].push_back(
            {{"players", Json::array({players[player].name, players[other].name})},
             {"score", pairs.score()},
             {"pairs", pairs.by_half_points}});
    }
  }
  const auto& planned = schedule.plan().test;
  if (const auto test = schedule.test(); test && planned) {
    const Elo elo = elo_after_test(*planned, schedule.standings().meetings[0][1]);
    last["sprt"] = {{"verdict", verdict_of(*test)},
                    {"llr", test->log_likelihood_ratio},
                    {"lower", test->lower},
                    {"upper", test->upper},
                    {"elo", number_or_null(elo.value)},
                    {"elo_low", number_or_null(elo.low)},
                    {"elo_high", number_or_null(elo.high)}};
  }
  return json_line(times) + json_line(last);
}

// No cell needs quoting or can pass for a formula, since a name begins with a letter or a digit.
std::string standings_as_csv(const Schedule& schedule) {
  const std::vector<int> players = listing_order(schedule);
  const Json rows = standings_of(schedule);
  std::string page;
  for (const auto& [key, value] : rows.front().items()) page += key + ',';
  page += "seconds\n";
  for (std::size_t row = 0; row < rows.size(); ++row) {
    page += rows[row].at("name").get<std::string>();
    for (const Json& value : rows[row]) page += value.is_number() ? value.dump() + ',' : ",";
    page += fmt::format("{}\n", seconds_of(schedule.standings().records[players[row]]));
  }
  return page;
}

}  // namespace wordhall::cli
