#include "cli/display/endgame_view.hpp"

#include "cli/common/output.hpp"
#include "cli/display/board_view.hpp"
#include "cli/display/columns.hpp"
#include "engine/base/json.hpp"
#include "engine/formats/notation.hpp"

namespace wordhall::cli {

std::string endgame_as_json(const Rules& rules, const EndgameSolver::Solution& solution,
                            const std::optional<EndgameSolver::Ranking>& ranking) {
  Json line = Json::array();
  Json scores = Json::array();
  for (const auto& [move, score] : solution.line) {
    line.push_back(to_string(move, rules.alphabet()));
    scores.push_back(score);
  }
  Json json = {{"value", solution.value.points},
               {"proven", solution.value.proven},
               {"line", line},
               {"scores", scores},
               {"nodes", solution.nodes}};
  if (!ranking) return json_line(json);
  for (const auto& [move, value] : ranking->moves) {
    json["moves"].push_back({{"move", to_string(move.move, rules.alphabet())},
                             {"value", value.points},
                             {"proven", value.proven},
                             {"score", move.score}});
  }
  json["ranking_proven"] = ranking->is_proven;
  return json_line(json);
}

std::string ranking_as_text(const Rules& rules, const EndgameSolver::Ranking& ranking) {
  Cells cells = {{"Move", "Score", "Value", ""}};
  for (const auto& [move, value] : ranking.moves) {
    cells.push_back({std::holds_alternative<Pass>(move.move)
                         ? "- (pass)"
                         : to_string(move.move, rules.alphabet()),
                     std::to_string(move.score), fmt::format("{:+}", value.points),
                     value.proven ? "proven" : "estimate"});
  }
  return fmt::format("\n{}{}", aligned(cells),
                     ranking.is_proven ? "" : "With more --seconds, other moves may join these.\n");
}

std::string endgame_as_text(const Rules& rules, const Position& position,
                            const EndgameSolver::Solution& solution, bool colour) {
  constexpr std::array kSides = {"Mover", "Opponent"};
  std::string page = draw_board(rules, position.board, {}, colour) + '\n';
  for (const int side : {0, 1}) {
    page += fmt::format("{:<8} {:>4}  {}\n", kSides[side], position.scores[side],
                        draw_rack(rules.tiles, position.racks[side], colour));
  }
  page += '\n';
  int gain = 0;
  for (int turn = 0; const auto& [move, score] : solution.line) {
    const bool passes = std::holds_alternative<Pass>(move);
    page += fmt::format("{:>3}. {:<8}  {} {:>4}\n", turn + 1, kSides[turn % 2],
                        pad(passes ? "- (pass)" : to_string(move, rules.alphabet()), 24), score);
    gain += turn++ % 2 == 0 ? score : -score;
  }
  const auto [value, proven] = solution.value;
  if (proven && value != gain)
    page += fmt::format("     The tiles left give the mover {:+}.\n", value - gain);
  const int lead = position.scores[0] - position.scores[1] + value;
  const std::string result =
      lead == 0 ? "ties" : fmt::format("{} by {}", lead > 0 ? "wins" : "loses", std::abs(lead));
  return page + (proven ? fmt::format("\nValue {:+}, proven: the mover {}.\n", value, result)
                        : fmt::format("\nValue about {:+}, not proven; more --seconds may settle "
                                      "it. On this estimate the mover {}.\n",
                                      value, result));
}

}  // namespace wordhall::cli
