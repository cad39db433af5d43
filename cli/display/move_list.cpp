#include "cli/display/move_list.hpp"

#include <fmt/compile.h>

#include "cli/display/board_view.hpp"
#include "cli/display/columns.hpp"
#include "engine/crossword/fitting.hpp"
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

std::string moves_as_text(const Rules& rules, const View& view, std::span<const Candidate> moves,
                          bool colour) {
  return fmt::format("{}\nRack: {}\n\n{}", draw_board(rules, view.table.board, {}, colour),
                     draw_rack(rules.tiles, view.rack, colour), move_table(rules, view, moves));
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
