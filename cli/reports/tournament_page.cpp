#include "cli/reports/tournament_page.hpp"

#include <cmath>

#include "cli/reports/html.hpp"
#include "cli/reports/standings.hpp"

namespace wordhall::cli {
namespace {

constexpr double kPlotWidth = 820;
constexpr double kNameWidth = 160;

std::string name_label(const tournament::Schedule& schedule, int player, double y) {
  return fmt::format(R"(<text x="{}" y="{}" text-anchor="end">{}</text>)", kNameWidth - 14, y,
                     html::escaped(schedule.plan().players[player].name));
}

std::string ratings_plot(const tournament::Schedule& schedule) {
  const std::vector<tournament::Elo> ratings = schedule.standings().ratings();
  double reach = 10;
  for (const tournament::Elo& elo : ratings)
    reach = std::max({reach, std::abs(elo.low.value_or(0)), std::abs(elo.high.value_or(0)),
                      std::abs(elo.value.value_or(0))});
  const html::Axis x{
      .low = -1.2 * reach, .high = 1.2 * reach, .from = kNameWidth, .to = kPlotWidth - 20};
  std::string marks;
  double y = 0;
  for (const int player : schedule.standings().ranking()) {
    const tournament::Elo& elo = ratings[player];
    y += 28;
    marks += name_label(schedule, player, y - 6);
    marks += fmt::format(
        R"(<line x1="{0:.1f}" x2="{1:.1f}" y1="{2}" y2="{2}" stroke="{3}" stroke-width="3" stroke-dasharray="{4}"/>)",
        x(elo.low.value_or(x.low)), x(elo.high.value_or(x.high)), y - 10, html::colour(player),
        elo.low && elo.high ? "none" : "6 4");
    if (elo.value)
      marks += fmt::format(R"(<circle cx="{:.1f}" cy="{}" r="4.5" fill="{}"/>)", x(*elo.value),
                           y - 10, html::colour(player));
  }
  return html::svg(kPlotWidth, y + 48, "Ratings",
                   html::horizontal_scale(
                       x, 0, y + 6, "Elo and its 95% interval, dashed if it has only one bound") +
                       marks);
}

// A histogram for each player, all to one scale.
std::string scores_plot(const tournament::Schedule& schedule) {
  constexpr double kRowHeight = 64;
  const std::vector<tournament::Record>& records = schedule.standings().records;
  std::optional<double> lowest;
  std::optional<double> highest;
  for (const tournament::Record& record : records) {
    if (record.games_by_score.empty()) continue;
    lowest = std::min<double>(lowest.value_or(INT_MAX), record.games_by_score.begin()->first);
    highest = std::max<double>(highest.value_or(INT_MIN), record.games_by_score.rbegin()->first);
  }
  if (!lowest || !highest) return "<p>No game was played out.</p>\n";
  const double bin = std::ceil((*highest - *lowest + 1) / 45);
  const html::Axis x{.low = *lowest - bin,
                     .high = *highest + (2 * bin),
                     .from = kNameWidth,
                     .to = kPlotWidth - 20};
  std::vector<std::map<double, double>> shares(records.size());
  double tallest = 0;
  for (std::size_t player = 0; player < records.size(); ++player) {
    const auto games = static_cast<double>(records[player].games_played_out());
    for (const auto& [score, count] : records[player].games_by_score)
      tallest = std::max(tallest, shares[player][std::floor(score / bin) * bin] +=
                                  static_cast<double>(count) / games);
  }
  std::string marks;
  double y = 0;
  for (const int player : schedule.standings().ranking()) {
    y += kRowHeight;
    marks += name_label(schedule, player, y - 4);
    for (const auto& [start, share] : shares[player]) {
      const double height = (kRowHeight - 8) * share / tallest;
      marks += fmt::format(
          R"(<rect x="{:.1f}" y="{:.1f}" width="{:.1f}" height="{:.1f}" fill="{}"><title>{} to {}: {:.1f}%</title></rect>)",
          x(start), y - height, x(start + bin) - x(start) - 1, height, html::colour(player), start,
          start + bin - 1, 100 * share);
    }
  }
  return html::svg(kPlotWidth, y + 42, "Distributions of scores",
                   html::horizontal_scale(x, 0, y, "Score in a game") + marks);
}

}  // namespace

std::string tournament_page(const tournament::Schedule& schedule) {
  const tournament::Plan& plan = schedule.plan();
  std::string body = "<p>" + html::escaped(describe(schedule)) + "</p>\n<h2>Standings</h2>\n" +
                     html::table(standings_cells(schedule));
  for (const std::string& sentence : remarks_on(schedule))
    body += "<p>" + html::escaped(sentence) + "</p>\n";
  body += "<h2>Cross-table</h2>\n" + html::table(cross_table_cells(schedule));
  body += "<h2>Ratings</h2>\n" + ratings_plot(schedule) + "<h2>Scores</h2>\n" +
          scores_plot(schedule) + "<h2>Players</h2>\n<ul>\n";
  for (const tournament::Plan::Player& player : plan.players)
    body += fmt::format("<li>{}: <code>{}</code>\n", html::escaped(player.name),
                        html::escaped(player.spec));
  if (const auto& forfeits = schedule.standings().first_forfeits; !forfeits.empty()) {
    body += fmt::format(
        "</ul>\n<h2>{}</h2>\n<ul>\n",
        forfeits.size() < tournament::Standings::kForfeitsKept ? "Forfeits" : "The first forfeits");
    for (const tournament::GameResult& game : forfeits)
      body += "<li>" + html::escaped(describe_forfeit(plan, game)) + '\n';
  }
  return html::page("Wordhall tournament", body + "</ul>");
}

}  // namespace wordhall::cli
