#include "cli/display/table_view.hpp"

#include <fmt/ranges.h>

#include "cli/display/board_view.hpp"
#include "cli/display/boggle_words.hpp"

namespace wordhall::cli {

namespace {

using protocol::TableMirror;

std::string scores_of(const protocol::Outcome& outcome) {
  std::vector<std::string> scores;
  scores.reserve(outcome.scores.size());
  for (const auto& [nick, score] : outcome.scores) {
    if (std::ranges::count(outcome.removed, nick) > 0) continue;
    scores.push_back(
        fmt::format("{} {}{}", nick, score,
                    std::ranges::count(outcome.forfeited, nick) > 0 ? " (forfeit)" : ""));
  }
  return fmt::to_string(fmt::join(scores, ", "));
}

std::string clocks_of(const TableMirror& table) {
  std::vector<std::string> times;
  for (const std::int64_t millis : table.clocks()) {
    times.push_back(table.info().players[times.size()] + ' ' + clock_face(millis));
  }
  return times.empty() ? "" : fmt::format("Time left: {}.\n", fmt::join(times, ", "));
}

}  // namespace

std::string draw_table(const TableMirror& table, bool colour, const std::string& whose) {
  if (const auto& round = table.boggle())
    return '\n' + draw_grid(round->puzzle.grid, round->faces.alphabet()) + clocks_of(table);
  const View& view = table.view();
  const Rules& rules = *table.rules();
  Board board = view.table.board;
  std::optional<Play> marked = table.last_play();
  if (view.table.review && rules.game == GameKind::kCrossword) {
    board.place(view.table.review->play);
    marked = view.table.review->play;
  }
  std::string picture = fmt::format("\n{}Scores: {}.", draw_board(rules, board, marked, colour),
                                    scores_of(table.outcome()));
  if (rules.game == GameKind::kLetters) return picture + '\n' + clocks_of(table);
  picture += fmt::format(" In the bag: {}.\n{}", view.table.bag_size, clocks_of(table));
  if (view.seat) picture += whose + " rack: " + draw_rack(rules.tiles, view.rack, colour) + '\n';
  return picture;
}

std::string what_is_awaited(const TableMirror& table) {
  if (const auto poll = table.poll_for_me()) return ask_about(poll->second);
  return who_is_awaited(table);
}

std::string who_is_awaited(const TableMirror& table) {
  if (table.state().phase != protocol::Phase::kRunning)
    return fmt::format("The game is {}.", protocol::kPhases.name(table.state().phase));
  if (table.view().table.review) return "Waiting for votes.";
  if (table.boggle())
    return table.has_turn() ? "Find words." : "Waiting for the players to finish.";
  return table.has_turn()
             ? "It is your turn."
             : fmt::format("Waiting for {}.", table.nick_of(table.view().table.to_move));
}

std::string question_of(const protocol::Poll& poll) {
  const std::string words = fmt::to_string(fmt::join(poll.words, ", "));
  if (poll.words.empty()) return fmt::format("Do you agree to {} the game?", poll.subject);
  if (poll.subject == "challenge") return fmt::format("Words: {}.", words);
  if (poll.subject == "keep")
    return fmt::format("Somebody's dictionary lacks {}{}. Keep the play, and risk the turn?",
                       poll.words.size() > 1 ? "at least one of " : "", words);
  return fmt::format("Do you accept {}?", words);
}

std::string ask_about(const protocol::Poll& poll) {
  return question_of(poll) + (poll.subject == "challenge"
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
  const EndReason reason = table.view().table.ending.value_or(event::Ended()).reason;
  return fmt::format("Game over: {}.", table.boggle() && reason == EndReason::kTime
                                           ? "the time is up"
                                           : kWhy[static_cast<std::size_t>(reason)]);
}

std::string result_of(const protocol::Outcome& outcome) {
  const char* verdict = outcome.winners.size() == 1 ? " wins" : " tie";
  if (outcome.winners.empty()) verdict = "Nobody wins";
  return fmt::format("{}{}. Final scores: {}.", fmt::join(outcome.winners, " and "), verdict,
                     scores_of(outcome));
}

}  // namespace wordhall::cli
