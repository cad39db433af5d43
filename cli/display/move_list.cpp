#include "cli/display/move_list.hpp"

#include <fmt/compile.h>
#include <fmt/ranges.h>

#include "cli/display/board_view.hpp"
#include "cli/display/columns.hpp"
#include "engine/crossword/fitting.hpp"
#include "engine/crossword/lead.hpp"
#include "engine/formats/notation.hpp"

namespace wordhall::cli {

// A position can have tens of thousands of moves, so no JSON tree is built. Nothing here needs
// escaping, since an alphabet holds only letters.
std::string moves_as_json(const Rules& rules, const View& view, std::span<const Candidate> moves) {
  fmt::memory_buffer line;
  for (const Candidate& candidate : moves) {
    fmt::format_to(
        fmt::appender(line),
        FMT_COMPILE(R"({}{{"kind":"{}","move":"{}","score":{},"equity":{},"leave":"{}"}})"),
        line.size() == 0 ? "" : ",", kind_of(candidate.move),
        to_string(candidate.move, rules.alphabet()), candidate.score, candidate.equity.points(),
        rules.alphabet().write(leave_after(view.table.board, view.rack, candidate.move)));
  }
  return R"({"moves":[)" + fmt::to_string(line) + "]}\n";
}

std::string position_as_text(const Rules& rules, const gcg::Decision& decision, bool colour) {
  const View& view = decision.view;
  const Alphabet& alphabet = rules.alphabet();
  const TileCounts unseen = view.unseen(rules.tiles);
  std::vector<std::string> groups;
  int vowels = 0;
  for (const Letter tile : rules.tiles.faces()) {
    if (unseen[tile] <= 0) continue;
    vowels += rules.tiles.vowels().contains(tile) ? unseen[tile] : 0;
    groups.push_back(unseen[tile] == 1 ? alphabet.label(tile)
                                       : alphabet.label(tile) + std::to_string(unseen[tile]));
  }
  std::string page = fmt::format(
      "{}\nRack: {}\nUnseen: {}\n        {} in all, {}; {} in the bag. The lead is {:+}.\n",
      draw_board(rules, view.table.board, decision.clues.last.play, colour),
      draw_rack(rules.tiles, view.rack, colour), fmt::join(groups, " "), unseen.total(),
      text::counted(vowels, "vowel"), view.table.bag_size, lead_of(view.table, view.table.to_move));
  if (!decision.clues.shown.empty())
    page += fmt::format("The opponent has shown {}.\n", alphabet.write(decision.clues.shown));
  if (decision.move)
    page += fmt::format("Played: {} for {}\n", to_string(*decision.move, alphabet), decision.score);
  return page + '\n';
}

std::string move_table(const Rules& rules, const View& view, std::span<const Candidate> moves) {
  std::string page =
      fmt::format("{:>5}  {:<24} {:>5} {:>7}  {}\n", "", "Move", "Score", "Equity", "Leave");
  for (int rank = 1; const Candidate& candidate : moves) {
    const std::string leave =
        rules.alphabet().write(leave_after(view.table.board, view.rack, candidate.move));
    page += fmt::format("{:>5}  {} {:>5} {:>7.2f}{}\n", rank++,
                        pad(to_string(candidate.move, rules.alphabet()), 24), candidate.score,
                        candidate.equity.points(), leave.empty() ? "" : "  " + leave);
  }
  return page;
}

}  // namespace wordhall::cli
