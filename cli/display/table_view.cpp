#include "cli/display/table_view.hpp"

#include <fmt/ranges.h>

#include "cli/display/game_display.hpp"
#include "engine/base/json.hpp"

namespace wordhall::cli {

using protocol::PollSubject;
using protocol::TableMirror;

std::string draw_table(const TableMirror& table, bool colour, const std::string& whose) {
  std::vector<std::string> times;
  for (const std::int64_t millis : table.clocks())
    times.push_back(table.info().players[times.size()] + ' ' + clock_face(millis));
  return display_of(*table.rules()).draw(table, colour, whose) +
         (times.empty() ? "" : fmt::format("Time left: {}.\n", fmt::join(times, ", ")));
}

std::string what_is_awaited(const TableMirror& table) {
  if (const auto poll = table.poll_for_me()) return ask_about(*poll);
  return who_is_awaited(table);
}

std::string who_is_awaited(const TableMirror& table) {
  if (table.state().phase != protocol::Phase::kRunning)
    return fmt::format("The game is {}.", protocol::kPhases.name(table.state().phase));
  if (table.status().question) return "Waiting for votes.";
  if (!table.takes_turns())
    return table.has_turn() ? "Find words." : "Waiting for the players to finish.";
  return table.has_turn() ? "It is your turn."
                          : fmt::format("Waiting for {}.", table.nick_of(table.players().to_move));
}

std::string request_in_words(PollSubject subject) {
  if (subject == PollSubject::kUndo) return "take back their last move";
  return fmt::format("{} the game", protocol::kPollSubjects.name(subject));
}

std::string question_of(const protocol::Poll& poll) {
  const std::string words = fmt::to_string(fmt::join(poll.words, ", "));
  if (!is_about_words(poll.subject))
    return poll.subject == PollSubject::kUndo
               ? "May they take back their last move?"
               : fmt::format("Do you agree to {}?", request_in_words(poll.subject));
  if (poll.subject == PollSubject::kChallenge) return fmt::format("Words: {}.", words);
  if (poll.subject == PollSubject::kKeep)
    return fmt::format("Somebody's dictionary lacks {}{}. Keep the play, and risk the turn?",
                       poll.words.size() > 1 ? "at least one of " : "", words);
  return fmt::format("Do you accept {}?", words);
}

std::string ask_about(const protocol::Poll& poll) {
  return question_of(poll) + (poll.subject == PollSubject::kChallenge
                                  ? " Type ok to let them stand, or challenge."
                                  : " Type yes or no.");
}

std::string clock_face(std::int64_t millis) {
  const std::int64_t seconds = (std::abs(millis) + 500) / 1000;
  const char* sign = millis <= -500 ? "-" : "";
  if (seconds >= 6000) return fmt::format("{}{}h{:02}", sign, seconds / 3600, seconds / 60 % 60);
  return fmt::format("{}{}:{:02}", sign, seconds / 60, seconds % 60);
}

std::string why_it_ended(const TableMirror& table) {
  constexpr std::array kWhy = {"the last tile was played",
                               "too many turns went by without a play",
                               "by resignation",
                               "on time",
                               "a player left",
                               "its owner or the host ended it",
                               "it was aborted",
                               "the board is full",
                               "everyone has finished"};
  const EndReason reason = table.outcome().reason;
  return fmt::format("Game over: {}.", !table.takes_turns() && reason == EndReason::kTime
                                           ? "the time is up"
                                           : kWhy[static_cast<std::size_t>(reason)]);
}

bool is_removed(const protocol::Outcome& outcome, const std::string& nick) {
  return outcome.removed && std::ranges::count(*outcome.removed, nick) > 0;
}

std::string scores_of(const protocol::Outcome& outcome) {
  std::vector<std::string> scores;
  for (const auto& [nick, score] : outcome.scores) {
    if (is_removed(outcome, nick)) continue;
    scores.push_back(
        fmt::format("{} {}{}", nick, score,
                    std::ranges::count(outcome.forfeited, nick) > 0 ? " (forfeit)" : ""));
  }
  return fmt::to_string(fmt::join(scores, ", "));
}

std::string result_of(const protocol::Outcome& outcome) {
  const char* verdict = outcome.winners.size() == 1 ? " wins" : " tie";
  if (outcome.winners.empty()) verdict = "Nobody wins";
  return fmt::format("{}{}. Final scores: {}.", fmt::join(outcome.winners, " and "), verdict,
                     scores_of(outcome));
}

Json game_over_json(const protocol::Outcome& outcome) {
  Json scores = Json::object();
  for (const auto& [nick, score] : outcome.scores) scores[nick] = score;
  return {{"event", "game-over"},
          {"scores", scores},
          {"winners", outcome.winners},
          {"reason", protocol::kEndReasons.name(outcome.reason)},
          {"forfeited", outcome.forfeited}};
}

std::string seats_kept(const protocol::Participant& person) {
  std::string lines;
  for (const auto& [id, table] : person.session.tables()) {
    const TableRules& rules = table.rules()->table;
    if (!table.is_playing()) continue;
    const bool for_good = person.is_host || rules.leaver == Leaver::kKeepsSeat || rules.slow;
    lines +=
        fmt::format("Your seat at table {} is kept{}. Run the same command to come back.\n", id,
                    for_good ? "" : " for " + text::counted(rules.grace_seconds, "second"));
  }
  return lines;
}

}  // namespace wordhall::cli
