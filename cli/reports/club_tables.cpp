#include <fmt/chrono.h>

#include "cli/reports/club_report.hpp"
#include "cli/reports/html.hpp"
#include "engine/club/standings.hpp"

namespace wordhall::cli {
namespace {

std::string signed_number(int number) { return number == 0 ? "0" : fmt::format("{:+}", number); }

std::string unless_zero(int number) { return number == 0 ? "" : std::to_string(number); }

std::string record_of(int wins, int losses, int ties) {
  return fmt::format("{}-{}{}", wins, losses, ties > 0 ? fmt::format("-{}", ties) : "");
}

std::string name_with_start(const club::Event& event, int id, int opponent) {
  const int points = event.handicap(id, opponent);
  return event.name_of(id) + (points > 0 ? fmt::format(" (+{})", points) : "");
}

std::string result_of_game(const club::Event& event, const club::Game& game) {
  const club::Line& first = event.line(game.first, game.round);
  const club::Line& second = event.line(game.second, game.round);
  if (first.kind == club::Kind::kForfeit) {
    if (first.outcome == second.outcome) return "both forfeit";
    return event.name_of(first.outcome == club::Outcome::kLoss ? game.first : game.second) +
           " forfeits";
  }
  if (first.score && second.score) return fmt::format("{} to {}", *first.score, *second.score);
  if (!first.reported.empty())
    return fmt::format("{} to {}?", first.reported[0], first.reported[1]);
  if (!second.reported.empty())
    return fmt::format("{} to {}?", second.reported[1], second.reported[0]);
  return "";
}

// "W 4 +24": the outcome, the opponent's row, and the spread.
std::string cross_cell(const club::Event& event, int id, int round,
                       const std::map<int, int>& rows) {
  const club::Line* line = event.players.at(id).line(round);
  if (line == nullptr) return "";
  std::string against = line->kind == club::Kind::kGame
                            ? std::to_string(rows.at(line->opponent))
                            : std::string(club::kKinds.name(line->kind));
  const std::optional<club::Reckoning> worth = club::reckon(event, id, round);
  if (!worth) return "v " + against;
  if (!worth->outcome) return against;
  return fmt::format("{} {} {}", "LTW"[static_cast<int>(*worth->outcome)], against,
                     signed_number(worth->spread));
}

bool holds_numbers(const Cells& cells, std::size_t column) {
  return std::ranges::all_of(std::span(cells).subspan(1), [&](const auto& row) {
    return row[column].find_first_not_of("0123456789+-.") == std::string::npos;
  });
}

std::string heading_of(std::string_view what, const club::Event& event,
                       const std::string& division) {
  return event.divisions().size() > 1 ? fmt::format("{}, division {}", what, division)
                                      : std::string(what);
}

}  // namespace

Cells pairing_cells(const club::Event& event, int round, const std::string& division) {
  Cells cells = {{"Board", "First", "Second", "Result"}};
  for (const club::Game& game : event.games_in(round)) {
    if (event.players.at(game.first).division != division) continue;
    cells.push_back({std::to_string(game.board), name_with_start(event, game.first, game.second),
                     name_with_start(event, game.second, game.first), result_of_game(event, game)});
  }
  for (const int id : event.byes_in(round)) {
    if (event.players.at(id).division != division) continue;
    const std::optional<int> score = event.line(id, round).score;
    cells.push_back({"", event.name_of(id), "(bye)", score ? signed_number(*score) : ""});
  }
  return cells;
}

Cells standing_cells(const club::Event& event, const std::string& division, int last_round) {
  Cells cells = {{"Rank", "Name", "Points", "Record", "Spread"}};
  for (const club::Tally& row : club::standings(event, division, last_round)) {
    cells.push_back({std::to_string(row.rank),
                     event.name_of(row.id) + (event.players.at(row.id).off ? " (withdrawn)" : ""),
                     fmt::format("{}", row.points()), record_of(row.wins, row.losses, row.ties),
                     signed_number(row.spread)});
  }
  return cells;
}

Cells cross_table_cells(const club::Event& event, const std::string& division) {
  const std::vector<club::Tally> standings = club::standings(event, division);
  std::map<int, int> rows;
  for (const club::Tally& row : standings) rows.emplace(row.id, static_cast<int>(rows.size()) + 1);
  const int rounds = event.rounds_paired(division);
  Cells cells = {{"No.", "Name", "Points", "Spread"}};
  for (int round = 1; round <= rounds; ++round) cells[0].push_back(fmt::format("Round {}", round));
  for (const club::Tally& row : standings) {
    cells.push_back({std::to_string(rows.at(row.id)), event.name_of(row.id),
                     fmt::format("{}", row.points()), signed_number(row.spread)});
    for (int round = 1; round <= rounds; ++round)
      cells.back().push_back(cross_cell(event, row.id, round, rows));
  }
  return cells;
}

Cells score_card_cells(const club::Event& event, int id) {
  Cells cells = {{"Round", "Board", "Starts", "Opponent", "For", "Against", "Points", "Spread"}};
  const club::Player& player = event.players.at(id);
  for (int round = 1;
       round <= std::max(event.settings.rounds, event.rounds_paired(player.division)); ++round) {
    std::vector<std::string>& row = cells.emplace_back(cells[0].size());
    row[0] = std::to_string(round);
    const club::Line* line = player.line(round);
    if (line == nullptr) continue;
    const bool was_played = line->kind == club::Kind::kGame;
    row[1] = unless_zero(line->board);
    row[2] = was_played && line->starts == club::Starts::kFirst ? "yes" : "";
    row[3] = was_played ? event.name_of(line->opponent)
                        : fmt::format("({})", club::kKinds.name(line->kind));
    if (!event.is_finished(id, round)) continue;
    const club::Tally so_far = club::tally_of(event, id, round);
    row[4] = std::to_string(line->score.value_or(0));
    row[5] = was_played ? std::to_string(event.line(line->opponent, round).score.value_or(0)) : "";
    row[6] = fmt::format("{}", so_far.points());
    row[7] = signed_number(so_far.spread);
  }
  return cells;
}

Cells season_cells(std::span<const club::SeasonRow> rows) {
  Cells cells = {{"Rank", "Name", "Nights", "Record", "Spread", "Rating", "Change"}};
  for (const auto& [rank, member, rating, change] : rows) {
    cells.push_back({std::to_string(rank), member.name, std::to_string(member.nights),
                     record_of(member.wins, member.losses, member.ties),
                     signed_number(member.spread), unless_zero(rating),
                     change == 0 ? "" : signed_number(change)});
  }
  return cells;
}

Cells player_cells(const club::Event& event) {
  Cells cells = {{"Name", "Division", "Rating", "Notes"}};
  for (const auto& [id, player] : event.players) {
    std::vector<std::string> notes;
    if (player.off) notes.emplace_back("withdrawn");
    if (event.is_online(id)) notes.emplace_back("online");
    if (!player.nick.empty()) notes.push_back(player.nick + " in the hall");
    cells.push_back({player.name, player.division, unless_zero(player.rating),
                     fmt::to_string(fmt::join(notes, ", "))});
  }
  return cells;
}

std::string tabulated(const Cells& cells) {
  return aligned(cells, [&](std::size_t column) { return holds_numbers(cells, column); });
}

std::string pairings_as_text(const club::Event& event, int round, const Division& division) {
  std::string page;
  for (const std::string& name : event.divisions(division)) {
    page += fmt::format("{}{}\n{}", page.empty() ? "" : "\n",
                        heading_of(fmt::format("Round {}", round), event, name),
                        tabulated(pairing_cells(event, round, name)));
  }
  return page;
}

std::string log_as_text(const club::Log& log) {
  Cells cells = {{"No.", "When", "Who", "What"}};
  for (const club::Entry& entry : log.entries()) {
    const std::time_t time = std::clamp<std::int64_t>(entry.author.time, 0, 1L << 37);
    cells.push_back({std::to_string(cells.size()), fmt::format("{:%F at %R}", fmt::localtime(time)),
                     entry.author.name, (entry.is_undone ? "(undone) " : "") + entry.what});
  }
  return tabulated(cells);
}

std::string event_page(const club::Event& event, const Division& division) {
  std::string body;
  const auto add = [&](std::string_view kind, const std::string& heading, const Cells& cells) {
    body += fmt::format("<section class={}><h2>{}</h2>\n<div class=scroll><table>\n", kind,
                        html::escaped(heading));
    std::vector<std::string_view> classes(cells[0].size());
    for (std::size_t column = 0; column < classes.size(); ++column)
      classes[column] = holds_numbers(cells, column) ? "" : " class=words";
    for (const std::vector<std::string>& row : cells) {
      body += "<tr>";
      for (std::size_t column = 0; column < row.size(); ++column) {
        body += fmt::format("<{}{}>{}", &row == cells.data() ? "th" : "td", classes[column],
                            html::escaped(row[column]));
      }
    }
    body += "</table></div></section>\n";
  };
  const int round = event.current_round();
  for (const std::string& name : event.divisions(division)) {
    if (round > 0)
      add("leaf", heading_of(fmt::format("Round {}", round), event, name),
          pairing_cells(event, round, name));
    add("leaf", heading_of("Standings", event, name),
        standing_cells(event, name, club::kMaxRounds));
    add("leaf", heading_of("Cross-table", event, name), cross_table_cells(event, name));
  }
  for (const std::string& name : event.divisions(division)) {
    for (const int id : event.ids_in(name))
      add("score-card", heading_of(event.name_of(id), event, name), score_card_cells(event, id));
  }
  return html::page(event.settings.title.empty() ? "Event" : event.settings.title, body);
}

}  // namespace wordhall::cli
