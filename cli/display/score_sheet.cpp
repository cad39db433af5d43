#include "cli/display/score_sheet.hpp"

#include <fmt/ranges.h>

#include "cli/display/board_view.hpp"
#include "cli/display/columns.hpp"
#include "engine/formats/notation.hpp"

namespace wordhall::cli {
namespace {

// "(8x2 + 1 + 5) x 2"
std::string working(const Rules& rules, const Board& board, const Placement& word) {
  std::vector<std::string> terms;
  std::string multipliers;
  for (int position = 0; position < word.tiles.size(); ++position) {
    const Premium premium = premium_at(rules, board, word.at + position);
    terms.push_back(std::to_string(rules.tiles.points(word.tiles[position])));
    if (premium.letter > 1) terms.back() += fmt::format("x{}", premium.letter);
    if (premium.word > 1) multipliers += fmt::format(" x {}", premium.word);
  }
  const std::string sum = fmt::to_string(fmt::join(terms, " + "));
  return multipliers.empty() ? sum : '(' + sum + ')' + multipliers;
}

}  // namespace

std::string play_score_as_text(const Rules& rules, const Board& board, const Play& play,
                               const PlayScore& scored, bool colour) {
  Board after = board;
  after.place(play);
  std::string page = draw_board(rules, after, play, colour) + '\n';
  const auto add_row = [&](std::string_view what, int points, const std::string& note) {
    page += fmt::format("{} {:>4}{}\n", pad(what, 20), points, note.empty() ? "" : "   " + note);
  };
  for (const ScoredWord& formed : scored.words) {
    add_row(to_string(Move(formed.word), rules.alphabet()), formed.points,
            working(rules, board, formed.word));
  }
  if (scored.bonus > 0) add_row(fmt::format("All {} tiles", rules.rack_size), scored.bonus, "");
  add_row("Total", scored.total, "");
  return page;
}

std::string audit_as_text(const Rules& rules, const gcg::Record& record, const gcg::Audit& audit,
                          bool colour) {
  int nick_width = 6;
  std::vector<std::string> totals;
  for (const gcg::Player& player : record.players) {
    nick_width = std::max(nick_width, std::min(text::width(player.nick), 24));
    totals.push_back(fmt::format("{} {}", player.nick, audit.totals[totals.size()]));
  }
  std::string page = fmt::format("Line  {}  {:<8} {:<20} Score Total\n", pad("Player", nick_width),
                                 "Rack", "Move");
  for (std::size_t number = 0; number < record.turns.size(); ++number) {
    const gcg::Turn& turn = record.turns[number];
    const gcg::AuditedTurn& audited = audit.turns[number];
    std::string row = text::printable(fmt::format(
        "{:>4}  {}  {} {} {:>+5} {:>5}", turn.line, pad(turn.nick, nick_width), pad(turn.rack, 8),
        pad(gcg::action_of(turn), 20), audited.score, audited.total));
    if (audited.miscounted) {
      row += fmt::format("  <- recorded {:+}", turn.score);
      if (turn.total) row += fmt::format(" {}", *turn.total);
      if (colour) row = fmt::format("\x1B[1;31m{}\x1B[0m", row);
    }
    if (const gcg::Player* challenger = gcg::challenger_who_paid(record, turn))
      row += text::printable(
          fmt::format("  <- at the table, {:+} for {}", -turn.score, challenger->nick));
    page += row + '\n';
  }
  page += '\n' + draw_board(rules, audit.board, {}, colour) + '\n';
  for (const std::string& warning : audit.warnings)
    page += text::printable("Warning: " + warning) + '\n';
  const auto miscounts = std::ranges::count_if(audit.turns, &gcg::AuditedTurn::miscounted);
  return page +
         text::printable(
             fmt::format("Totals: {}. {}.", fmt::join(totals, ", "),
                         miscounts == 0 ? "No miscounts" : text::counted(miscounts, "miscount"))) +
         '\n';
}

}  // namespace wordhall::cli
