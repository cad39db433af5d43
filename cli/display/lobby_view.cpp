#include "cli/display/lobby_view.hpp"

#include <fmt/chrono.h>
#include <fmt/ranges.h>

#include "cli/display/columns.hpp"
#include "cli/display/game_display.hpp"
#include "cli/display/rule_changes.hpp"
#include "cli/display/table_view.hpp"
#include "engine/base/json.hpp"

namespace wordhall::cli {
namespace {

using Row = std::vector<std::string>;

std::string joined(const Row& parts) { return fmt::to_string(fmt::join(parts, ", ")); }

std::string start_time(const protocol::TableListing& table) {
  const std::time_t seconds = std::clamp<std::int64_t>(table.started.value_or(0), 0, 1LL << 37);
  return seconds == 0 ? "" : fmt::format("{:%Y-%m-%d %H:%M}", fmt::localtime(seconds));
}

template <class Item, class MakeRow>
std::string tabulate(std::span<const Item> items, const char* if_empty, Row heading,
                     MakeRow make_row) {
  if (items.empty()) return std::string(if_empty) + '\n';
  std::vector<Row> rows = {std::move(heading)};
  for (const Item& item : items) rows.push_back(make_row(item));
  return aligned(rows, [](std::size_t /*column*/) { return false; });
}

std::string name_of(const auto& user) { return user.name + (user.bot ? " (bot)" : ""); }

std::string status_of(const protocol::UserListing& user) {
  if (user.status == protocol::UserStatus::kClosed) return "not open for games";
  return user.status ? std::string(protocol::kUserStatuses.name(*user.status)) : "";
}

std::string state_of(const protocol::TableListing& table) {
  if (table.your_turn == true) return "YOUR TURN";
  if (table.phase == protocol::Phase::kWaiting)
    return fmt::format("waiting {}/{}", table.seated.size(), table.seats);
  return table.phase ? std::string(protocol::kPhases.name(*table.phase)) : "";
}

}  // namespace

std::string list_users(std::span<const protocol::UserListing> users) {
  const bool for_operator = !users.empty() && users.front().address;
  return tabulate(
      users, "Nobody is here.",
      {"Name", "Status", "Language", "Country", "Rating", for_operator ? "Address" : ""},
      [](const protocol::UserListing& user) {
        Row ratings;
        for (const auto& [game, rating] : user.ratings)
          ratings.push_back(fmt::format("{} {}", game, rating.rating));
        return Row{name_of(user),
                   status_of(user),
                   user.language,
                   user.country,
                   ratings.empty() ? "unrated" : joined(ratings),
                   user.address.value_or("")};
      });
}

std::string list_tables(std::span<const protocol::TableListing> tables) {
  return tabulate(tables, "There are no tables. Open one with new, or invite somebody.",
                  {"Table", "Rules", "State", "Started", "Moves", "Players"},
                  [](const protocol::TableListing& table) {
                    return Row{std::to_string(table.table),
                               table.preset + (table.is_private ? ", private" : ""),
                               state_of(table),
                               start_time(table),
                               table.moves ? std::to_string(*table.moves) : "",
                               joined(table.seated)};
                  });
}

std::string list_games(std::span<const protocol::GameSummary> games) {
  return tabulate(games, "There are no finished games.",
                  {"Game", "Started", "Rules", "Scores", "Winner", "Ending"},
                  [](const protocol::GameSummary& game) {
                    Row scores;
                    for (const auto& [nick, score] : game.outcome.scores) {
                      if (!is_removed(game.outcome, nick))
                        scores.push_back(fmt::format("{} {}", nick, score));
                    }
                    return Row{std::to_string(game.table.table),
                               start_time(game.table),
                               game.table.preset,
                               joined(scores),
                               joined(game.outcome.winners),
                               std::string(protocol::kEndReasons.name(game.outcome.reason))};
                  });
}

std::string list_leaders(std::span<const protocol::LeaderListing> players) {
  int rank = 0;
  return tabulate(
      players, "Nobody has a rating yet.", {"Rank", "Name", "Rating", "Deviation", "Games"},
      [&](const protocol::LeaderListing& player) {
        return Row{std::to_string(++rank), name_of(player), std::to_string(player.rating.rating),
                   std::to_string(player.rating.deviation), std::to_string(player.rating.games)};
      });
}

std::string list_settings(const Rules& rules) {
  constexpr int kWidth = 78;
  Json settings = to_json(rules);
  settings.erase("version");
  for (const std::string_view key : text::tokens(display_of(rules).unused_settings))
    settings.erase(std::string(key));
  for (const char* part : {"board", "tiles"}) {
    if (settings.contains(part)) settings[part] = Json(settings[part].at("name"));
  }
  std::string page;
  std::string line;
  for (const auto& [key, value] : settings.items()) {
    if (key.find('.') != std::string::npos && (value == 0 || value == false)) continue;
    const std::string setting =
        fmt::format("  {}={}", key,
                    value.is_string() ? text::printable(value.get<std::string>()) : value.dump());
    if (text::width(line + setting) > kWidth) page += std::exchange(line, "") + '\n';
    line += setting;
  }
  return page + line + '\n';
}

std::string describe_invitation(const protocol::notice::Invitation& invitation) {
  const protocol::UserListing& from = invitation.from;
  const auto known = [](const std::string& fact) { return fact.empty() ? "not given" : fact; };
  return fmt::format(
      "{} invites you to table {} ({}{}).\nDictionary: {}. Language: {}. Country: {}.\n", from.name,
      invitation.listing.table, invitation.listing.preset,
      invitation.listing.started ? ", to watch" : "", known(from.dictionary.value_or("")),
      known(from.language), known(from.country));
}

std::vector<std::string> explain_rules(const Rules& rules) {
  const TableRules& table = rules.table;
  std::vector<std::string> facts = display_of(rules).explain(rules);
  std::string clock = fmt::format("{} a {}", clock_face(std::int64_t{table.clock_seconds} * 1000),
                                  table.clock == ClockKind::kTurn ? "turn" : "game");
  if (table.clock == ClockKind::kGame && table.increment_seconds > 0)
    clock += fmt::format(", plus {} s a turn", table.increment_seconds);
  if (table.clock == ClockKind::kGame && table.overtime_seconds > 0)
    clock += fmt::format(", then {} points a minute", table.overtime_penalty);
  facts.push_back(fmt::format("{}. {}.{}{}", table.clock == ClockKind::kNone ? "No clock" : clock,
                              table.rated ? "Rated" : "Unrated", table.slow ? " Slow game." : "",
                              table.hints ? " Hints allowed." : ""));
  std::ranges::copy(handicaps_in_words(table), std::back_inserter(facts));
  return facts;
}

std::string describe_ratings(const protocol::ByName<protocol::RatingInfo>& ratings) {
  Row parts;
  for (const auto& [nick, rating] : ratings)
    parts.push_back(fmt::format("{} {} ({:+})", nick, rating.rating, rating.change.value_or(0)));
  return fmt::format("Ratings: {}.\n", joined(parts));
}

}  // namespace wordhall::cli
