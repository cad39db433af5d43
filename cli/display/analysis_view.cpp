#include "cli/display/analysis_view.hpp"

namespace wordhall::cli {
namespace {

using protocol::Analysis;

std::string points_lost(double points) {
  return points > 0 && points < 0.05 ? "<0.1" : fmt::format("{:.1f}", points);
}

std::string chance_lost(double chance) { return points_lost(100 * chance) + '%'; }

std::string verdict_on_move(const Analysis::Turn& turn) {
  if (turn.has(Analysis::Mark::kTurnLost)) return "The pass was no choice, so it is not judged.";
  if (turn.has(Analysis::Mark::kRackUnknown))
    return turn.rack.empty()
               ? "The rack is not recorded, so the move is not judged."
               : "The rack is only partly or wrongly recorded, so the move is not judged.";
  if (turn.has(Analysis::Mark::kTilesUnknown))
    return "The tiles exchanged are not recorded, so the move is not judged.";
  if (!turn.judged) return "There was no time to judge the move.";
  if (turn.equity_lost == 0 && turn.win_lost == 0) {
    if (turn.has(Analysis::Mark::kPhony)) return "No valid move would have done better.";
    return turn.played.move == turn.best.front().move ? "The best move." : "As good as the best.";
  }
  if (turn.equity_lost == 0) {
    return fmt::format("Lost {} winning chance, though it gains as much as the best move.",
                       chance_lost(turn.win_lost));
  }
  if (turn.win_lost == 0)
    return fmt::format("Lost {} equity, but no winning chance.", points_lost(turn.equity_lost));
  return fmt::format("Lost {} equity and {} winning chance.", points_lost(turn.equity_lost),
                     chance_lost(turn.win_lost));
}

std::string indented(std::string_view lines) {
  std::string page;
  while (!lines.empty()) page += fmt::format("     {}\n", text::take_line(lines));
  return page;
}

}  // namespace

std::string percent(double chance) { return fmt::format("{:.1f}%", 100 * chance); }

std::string move_made(const Analysis::Turn& turn) {
  const std::string& move = turn.played.move;
  if (move == "-") return "pass";
  if (move.starts_with('-')) return "exchange " + move.substr(1);
  return fmt::format("{} {:+}", move, turn.played.score);
}

std::vector<std::string> comments_on(const Analysis::Turn& turn) {
  using Mark = Analysis::Mark;
  std::vector<std::string> comments = {verdict_on_move(turn)};
  if (turn.grade() != Analysis::Grade::kNone)
    comments.push_back(fmt::format("A {} mistake.", protocol::kGrades.name(turn.grade())));
  if (turn.has(Mark::kUncertain))
    comments.emplace_back("That is within the error of the search, so it may be no mistake.");
  if (turn.has(Mark::kPhony))
    comments.push_back(fmt::format("Phony: {}.", fmt::join(turn.phonies, ", ")));
  if (turn.has(Mark::kWithdrawn))
    comments.emplace_back("It came off the board, so it counts as a pass.");
  if (turn.has(Mark::kMissedBingo))
    comments.push_back(fmt::format("Missed bingo: {}.", turn.bingo));
  if (turn.has(Mark::kEndgameError)) comments.emplace_back("Endgame error.");
  if (turn.has(Mark::kUnproven)) comments.emplace_back("The endgame values are estimates.");
  return comments;
}

Cells choice_cells(const Analysis::Turn& turn) {
  Cells cells = {{"Move", "Score", "Leave", "Win", "Gain"}};
  bool shown = false;
  const auto add = [&](const Analysis::Choice& choice) {
    const bool played = choice.move == turn.played.move;
    shown |= played;
    cells.push_back({(choice.move == "-" ? "- (pass)" : choice.move) + (played ? " *" : ""),
                     std::to_string(choice.score), choice.leave,
                     fmt::format("{}{} ±{:.1f}", choice.is_rough ? "~" : "", percent(choice.win),
                                 100 * choice.error),
                     fmt::format("{:+.1f}", choice.gain)});
  };
  std::ranges::for_each(turn.best, add);
  if (turn.judged && !shown) add(turn.played);
  return cells;
}

Cells summary_cells(const Analysis& analysis) {
  Cells cells = {{"Player", "Score", "Judged", "Best", "Equity lost", "Win lost", "Bingos missed",
                  "Phonies", "Endgame errors"}};
  for (int seat = 0; const Analysis::Player& player : analysis.players) {
    const Analysis::Summary sum = analysis.summary_of(seat++);
    cells.push_back(
        {player.name, std::to_string(player.score), fmt::format("{} of {}", sum.judged, sum.turns),
         std::to_string(sum.best_moves), sum.judged > 0 ? points_lost(sum.equity_lost) : "-",
         sum.judged > 0 ? chance_lost(sum.win_lost) : "-", std::to_string(sum.missed_bingos),
         std::to_string(sum.phonies), std::to_string(sum.endgame_errors)});
  }
  return cells;
}

std::string analysis_as_text(const Analysis& analysis) {
  std::string page;
  for (const Analysis::Turn& turn : analysis.turns) {
    page += fmt::format(
        "{:>3}. {}, {}with {} in the bag, at {}: {}\n{}\n", turn.line,
        analysis.players[turn.player].name, turn.rack.empty() ? "" : "holding " + turn.rack + ", ",
        turn.bag, fmt::join(turn.scores, "-"), move_made(turn),
        indented(fmt::format("{}\n{}", fmt::join(comments_on(turn), " "),
                             turn.best.empty() ? "" : aligned(choice_cells(turn)))));
  }
  page += aligned(summary_cells(analysis));
  page += fmt::format(
      "\n* was played, and ~ was searched less deeply. ± is a standard error.\n"
      "Gain is the expected change in the lead. Dictionary: {}.\n",
      analysis.dictionary);
  for (const std::string& warning : analysis.warnings)
    page += fmt::format("Warning: {}\n", warning);
  return page;
}

}  // namespace wordhall::cli
