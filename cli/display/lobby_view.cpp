#include "cli/display/lobby_view.hpp"

#include <fmt/chrono.h>
#include <fmt/ranges.h>

#include "cli/display/boggle_words.hpp"
#include "cli/display/columns.hpp"
#include "cli/display/table_view.hpp"
#include "engine/base/json.hpp"
#include "engine/formats/preset.hpp"

namespace wordhall::cli {
namespace {

using Row = std::vector<std::string>;

// Any value, without JSON's quotes and brackets.
std::string plain(const Json& value) {
  if (value.is_string()) return text::printable(value.get<std::string>());
  if (value.is_primitive()) return value.is_null() ? "" : value.dump();
  Row parts;
  for (const auto& [key, item] : value.items())
    parts.push_back(value.is_object() ? text::printable(key) + ' ' + plain(item) : plain(item));
  return fmt::to_string(fmt::join(parts, ", "));
}

std::string cell(const Json& object, const char* key) { return plain(object.value(key, Json())); }

std::string start_time(const Json& table) {
  const auto seconds = table.value<std::time_t>("started", 0);
  return seconds == 0 ? "" : fmt::format("{:%Y-%m-%d %H:%M}", fmt::localtime(seconds));
}

template <class MakeRow>
std::string tabulate(const Json& items, const char* if_empty, Row heading, MakeRow make_row) {
  if (items.empty()) return std::string(if_empty) + '\n';
  std::vector<Row> rows = {std::move(heading)};
  for (const Json& item : items) rows.push_back(make_row(item));
  const std::vector<int> widths = column_widths(rows);
  std::string page;
  for (const Row& row : rows) {
    std::string line;
    for (std::size_t i = 0; i < row.size(); ++i) line += pad(row[i], widths[i] + 2);
    page += std::string(text::trim(line)) + '\n';
  }
  return page;
}

std::string_view keys_of_other_games(GameKind game) {
  if (game != GameKind::kBoggle) return "grid_size min_length wrap";
  return "board rack_size bingo_bonus exchanges exchange_minimum pass_redraws scoreless_rounds "
         "end_racks word_check "
         "challenge_judge challenge_penalty challenge_points challenge_seconds increment_seconds "
         "overtime_seconds overtime_penalty timeout_submits";
}

std::string name_of(const Json& user) {
  return cell(user, "name") + (user.value("bot", false) ? " (bot)" : "");
}

}  // namespace

std::string list_users(const Json& users) {
  const bool for_operator = !users.empty() && users.front().contains("address");
  return tabulate(
      users, "Nobody is here.",
      {"Name", "Status", "Language", "Country", "Rating", for_operator ? "Address" : ""},
      [](const Json& user) {
        Json ratings = Json::object();
        for (const auto& [game, rating] : user.at("ratings").items())
          ratings[game] = rating.at("rating");
        const std::string status = cell(user, "status");
        return Row{name_of(user),
                   status == "closed" ? "not open for games" : status,
                   cell(user, "language"),
                   cell(user, "country"),
                   ratings.empty() ? "unrated" : plain(ratings),
                   cell(user, "address")};
      });
}

std::string list_tables(const Json& tables) {
  return tabulate(
      tables, "There are no tables. Open one with new, or invite somebody.",
      {"Table", "Rules", "State", "Started", "Moves", "Players"}, [](const Json& table) {
        std::string state = table.value("your_turn", false) ? "YOUR TURN" : cell(table, "phase");
        if (state == "waiting")
          state += fmt::format(" {}/{}", table.at("seated").size(), cell(table, "seats"));
        return Row{cell(table, "table"),
                   cell(table, "preset") + (table.value("private", false) ? ", private" : ""),
                   state,
                   start_time(table),
                   cell(table, "moves"),
                   cell(table, "seated")};
      });
}

std::string list_games(const Json& games) {
  return tabulate(games, "There are no finished games.",
                  {"Game", "Started", "Rules", "Scores", "Winner", "Ending"}, [](const Json& game) {
                    const std::string reason = cell(game, "reason");
                    Json scores = game.value("scores", Json::object());
                    for (const Json& nick : game.value("removed", Json::array()))
                      scores.erase(plain(nick));
                    return Row{cell(game, "table"), start_time(game),      cell(game, "preset"),
                               plain(scores),       cell(game, "winners"), reason};
                  });
}

std::string list_leaders(const Json& players) {
  int rank = 0;
  return tabulate(players, "Nobody has a rating yet.",
                  {"Rank", "Name", "Rating", "Deviation", "Games"}, [&](const Json& player) {
                    return Row{std::to_string(++rank), name_of(player), cell(player, "rating"),
                               cell(player, "deviation"), cell(player, "games")};
                  });
}

std::string list_settings(const Rules& rules, const Rules* compared_with) {
  constexpr int kWidth = 78;
  Json settings = to_json(rules);
  const Json before = compared_with != nullptr ? to_json(*compared_with) : Json::object();
  for (const auto& [key, value] : before.items()) {
    if (settings.at(key) == value) settings.erase(key);
  }
  settings.erase("version");
  for (const std::string_view key : text::tokens(keys_of_other_games(rules.game)))
    settings.erase(std::string(key));
  for (const char* part : {"board", "tiles"}) {
    if (settings.contains(part)) settings[part] = Json(settings[part].at("name"));
  }
  std::string page;
  std::string line;
  for (const auto& [key, value] : settings.items()) {
    const std::string setting = fmt::format("  {}={}", key, plain(value));
    if (text::width(line + setting) > kWidth) page += std::exchange(line, "") + '\n';
    line += setting;
  }
  return page + line + '\n';
}

std::string describe_invitation(const Json& invitation) {
  const Json& from = invitation.at("from");
  const auto known = [&](const char* key) {
    return cell(from, key).empty() ? "not given" : cell(from, key);
  };
  return fmt::format(
      "{} invites you to table {} ({}{}).\nDictionary: {}. Language: {}. Country: {}.\n",
      cell(from, "name"), cell(invitation, "table"), cell(invitation, "preset"),
      invitation.contains("started") ? ", to watch" : "", known("dictionary"), known("language"),
      known("country"));
}

std::vector<std::string> explain_rules(const Rules& rules) {
  const TableRules& table = rules.table;
  std::vector<std::string> facts;
  if (rules.game == GameKind::kBoggle) {
    facts.push_back(fmt::format("Boggle on {0}x{0}. {1} Words that several find cancel.",
                                rules.grid_size, describe(rules.boggle)));
  } else {
    constexpr std::array kChecks = {"The host checks the words.", "The others vote on the words.",
                                    "Doubted words go to a vote.",
                                    "Doubted words can be taken back, or go to a vote.",
                                    "A play stands unless it is challenged."};
    facts.push_back(fmt::format("{} on {}x{}, {} tiles.",
                                rules.game == GameKind::kLetters ? "Letters" : "Crossword",
                                rules.layout.rows(), rules.layout.columns(), rules.tiles.name()));
    facts.emplace_back(kChecks[static_cast<std::size_t>(rules.word_check)]);
  }
  std::string clock = fmt::format("{} a {}", clock_face(std::int64_t{table.clock_seconds} * 1000),
                                  table.clock == ClockKind::kTurn ? "turn" : "game");
  if (table.clock == ClockKind::kGame && table.increment_seconds > 0)
    clock += fmt::format(", plus {} s a turn", table.increment_seconds);
  if (table.clock == ClockKind::kGame && table.overtime_seconds > 0)
    clock += fmt::format(", then {} points a minute", table.overtime_penalty);
  facts.push_back(fmt::format("{}. {}.{}{}", table.clock == ClockKind::kNone ? "No clock" : clock,
                              table.rated ? "Rated" : "Unrated", table.slow ? " Slow game." : "",
                              table.hints ? " Hints allowed." : ""));
  return facts;
}

std::string describe_ratings(const Json& ratings) {
  Row parts;
  for (const auto& [nick, rating] : ratings.items()) {
    parts.push_back(fmt::format("{} {} ({:+})", text::printable(nick), cell(rating, "rating"),
                                rating.value("change", 0)));
  }
  return fmt::format("Ratings: {}.\n", fmt::join(parts, ", "));
}

}  // namespace wordhall::cli
