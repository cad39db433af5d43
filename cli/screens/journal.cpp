#include "cli/screens/journal.hpp"

#include "cli/display/lobby_view.hpp"

namespace wordhall::cli {

void add_to_log(tui::Lines& log, std::string_view page, tui::Ink ink) {
  constexpr int kMostLines = 1000;
  std::ranges::move(tui::lines_of(page, ink), std::back_inserter(log));
  if (log.size() > kMostLines) log.erase(log.begin(), log.end() - (kMostLines / 2));
}

void Journal::record(const protocol::Update& update) {
  namespace notice = protocol::notice;
  const bool was_waiting = table.rules() && !table.started();
  const int revision = table.info().revision;
  table = *update.table;
  closed = update.is<notice::TableClosed>();
  if (update.is<notice::Table>() && !table.started()) {
    notices = {update.notice};
    score_sheet.clear();
    if (was_waiting && revision != table.info().revision)
      add_to_log(talk, "The settings have changed.", tui::Ink::kAccent);
  }
  const bool is_event = update.is<protocol::TableEvent>();
  if (is_event) notices.push_back(update.notice);
  const bool was_told = is_event && table.state().events <= events_told;
  events_told = std::max(events_told, table.state().events);

  if (const auto* poll = update.as<notice::PollOpened>()) votes[poll->poll].asker = poll->by.player;
  if (const auto* vote = update.as<notice::Voted>())
    votes[vote->poll].cast[vote->by.player] = vote->yes;
  if (const auto* poll = update.as<notice::PollClosed>()) votes.erase(poll->poll);
  if (const auto* rated = update.as<notice::Rated>())
    ratings = text::trim(describe_ratings(rated->ratings));
  if (const auto* undone = update.as<notice::Undone>())
    std::erase_if(score_sheet, [&](const ScoreLine& line) { return line.event >= undone->from; });
  if (const auto line = score_line(update)) {
    score_sheet.push_back(*line);
    return;
  }
  // These have places of their own on the screen.
  if (was_told || update.is<notice::Started, notice::Ended, notice::Rated, notice::Lettered,
                            notice::Rolled, notice::Found, notice::Tallied>())
    return;
  add_to_log(talk, narrate(update, false),
             update.is<notice::Chat>() ? tui::Ink::kText : tui::Ink::kFaint);
}

}  // namespace wordhall::cli
