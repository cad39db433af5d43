#include "cli/display/thought_view.hpp"

#include "bots/search/appraisal_json.hpp"
#include "cli/common/output.hpp"
#include "cli/display/board_view.hpp"
#include "cli/display/columns.hpp"
#include "engine/base/json.hpp"
#include "engine/crossword/fitting.hpp"
#include "engine/formats/notation.hpp"

namespace wordhall::cli {

std::string thought_as_json(const Rules& rules, const View& view, const Thinker::Thought& thought) {
  Json moves = Json::array();
  for (const Appraisal& move : thought.moves) moves.push_back(to_json(rules, view, move));
  return json_line({{"moves", moves}, {"method", kMethods.name(thought.method)}});
}

std::string thought_as_text(const Rules& rules, const View& view, const Thinker::Thought& thought,
                            bool colour) {
  constexpr std::array kLegends = {
      "Win is the chance of winning, with its standard error. Gain is the change in the lead.",
      "Win is the chance of winning over every possible draw. Gain is the change in the lead.\n"
      "Moves lower down were searched less, so their figures are rougher.",
      "The bag is empty. Gain is the change in the lead, and is proven where the error is zero."};
  std::string page = fmt::format("{}\nRack: {}\n\n{:>3}  {:<20} {:>5} {:>14} {:>7} {:>7}  {}\n",
                                 draw_board(rules, view.table.board, {}, colour),
                                 draw_rack(rules.tiles, view.rack, colour), "", "Move", "Score",
                                 "Win", "Gain", "Trials", "Leave");
  for (int rank = 1; const auto& [move, prospect, error, trials] : thought.moves) {
    const Rack leave = leave_after(view.table.board, view.rack, move.move);
    page += fmt::format("{:>3}  {} {:>5} {:>6.1f}% ±{:>4.1f}% {:>+7.1f} {:>7}{}\n", rank++,
                        pad(to_string(move.move, rules.alphabet()), 20), move.score,
                        100 * prospect.chance, 100 * error, prospect.gain, trials,
                        leave.empty() ? "" : "  " + rules.alphabet().write(leave));
  }
  return fmt::format("{}\n{}\n", page, kLegends[static_cast<std::size_t>(thought.method)]);
}

}  // namespace wordhall::cli
