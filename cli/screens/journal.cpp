#include "cli/screens/journal.hpp"

#include "cli/display/lobby_view.hpp"
#include "cli/display/narrator.hpp"
#include "engine/base/json.hpp"
#include "engine/base/text.hpp"

namespace wordhall::cli {

void add_to_log(tui::Lines& log, std::string_view page, tui::Ink ink) {
  constexpr int kMostLines = 1000;
  std::ranges::move(tui::lines_of(page, ink), std::back_inserter(log));
  if (log.size() > kMostLines) log.erase(log.begin(), log.end() - (kMostLines / 2));
}

void Journal::record(const protocol::Session::Update& update) {
  const Json& message = update.message;
  const std::string kind = message.value("event", "");
  const bool was_waiting = table.rules() && !table.started();
  const int revision = table.info().revision;
  table = *update.table;
  closed = kind == "table-closed";
  if (kind == "table" && !table.started()) {
    notices = {message};
    ledger.clear();
    if (was_waiting && revision != table.info().revision)
      add_to_log(talk, "The settings have changed.", tui::Ink::kAccent);
  }
  if (message.contains("seq")) notices.push_back(message);
  const bool was_told = message.contains("seq") && table.events_seen() <= events_told;
  events_told = std::max(events_told, table.events_seen());

  const std::string player = text::printable(message.value("player", ""));
  if (kind == "poll") votes[message.value("poll", 0)].asker = player;
  if (kind == "voted") votes[message.value("poll", 0)].cast[player] = message.value("yes", false);
  if (kind == "poll-closed") votes.erase(message.value("poll", 0));
  if (kind == "rated") ratings = text::trim(describe_ratings(message.at("ratings")));

  const auto* event = std::get_if<Event>(&update.notice);
  if (const auto entry = event != nullptr ? ledger_entry(*event, table) : std::nullopt) {
    ledger.push_back({.nick = player,
                      .what = entry->what,
                      .points = entry->points,
                      .total = table.view().table[entry->seat].score});
    return;
  }
  // These have places of their own on the screen.
  constexpr std::array<std::string_view, 7> kShownElsewhere = {
      "started", "ended", "rated", "lettered", "rolled", "found", "tallied"};
  if (!was_told && std::ranges::count(kShownElsewhere, kind) == 0)
    add_to_log(talk, narrate(update, false), kind == "chat" ? tui::Ink::kText : tui::Ink::kFaint);
}

}  // namespace wordhall::cli
