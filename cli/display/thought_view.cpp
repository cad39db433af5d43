#include "cli/display/thought_view.hpp"

#include "bots/search/appraisal_json.hpp"
#include "cli/common/output.hpp"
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

std::string thought_as_text(const Rules& rules, const View& view, const Thinker::Thought& thought) {
  constexpr std::array kLegends = {
      "Win is the chance of winning, with its standard error. Gain is the change in the lead.",
      "Win is the chance of winning over every possible draw. Gain is the change in the lead.\n"
      "A move marked ~ was searched less deeply, so its figures do not compare with those above.",
      "The bag is empty. Gain is the change in the lead, which is proven unless it is marked ~."};
  std::size_t plies = 0;
  for (const Appraisal& move : thought.moves) plies = std::max(plies, move.replies.size());
  Cells cells = {{"     Move", "Score", "Leave", "Win", "Gain", "Trials"}};
  for (std::size_t ply = 1; ply <= plies; ++ply) cells[0].push_back(fmt::format("Reply {}", ply));
  for (int rank = 1;
       const auto& [move, prospect, error, trials, is_rough, replies, doubt] : thought.moves) {
    std::vector<std::string> row = {
        fmt::format("{:>3}  {}{}", rank++, to_string(move.move, rules.alphabet()),
                    std::holds_alternative<Pass>(move.move) ? " (pass)" : ""),
        std::to_string(move.score),
        rules.alphabet().write(leave_after(view.table.board, view.rack, move.move)),
        fmt::format("{}{:.1f}% ±{:.1f}", is_rough ? "~" : "", 100 * prospect.chance, 100 * error),
        fmt::format("{}{:+.1f}",
                    thought.method == Thinker::Method::kEndgame && error > 0 ? "~" : "",
                    prospect.gain),
        std::to_string(trials)};
    for (const auto& [score, bingo_rate] : replies)
      row.push_back(fmt::format("{:.1f} {:>2.0f}%", score, 100 * bingo_rate));
    row.resize(cells[0].size());
    cells.push_back(std::move(row));
  }
  return fmt::format(
      "{}\n{}\n{}", aligned(cells), kLegends[static_cast<std::size_t>(thought.method)],
      plies > 0 ? "Each reply has its mean score, and how often it is a bingo.\n" : "");
}

}  // namespace wordhall::cli
