#include "cli/display/puzzle_view.hpp"

#include "cli/common/output.hpp"
#include "cli/display/board_view.hpp"
#include "engine/base/json.hpp"
#include "engine/formats/cgp.hpp"

namespace wordhall::cli {
namespace {

std::vector<std::string_view> theme_names(const protocol::reply::Puzzle& puzzle) {
  std::vector<std::string_view> names;
  names.reserve(puzzle.themes.size());
  for (const protocol::Theme theme : puzzle.themes) names.push_back(protocol::kThemes.name(theme));
  return names;
}

}  // namespace

std::string puzzle_as_json(const protocol::reply::Puzzle& puzzle, const PuzzleSource& source) {
  const auto answer = puzzle.answer.value_or(protocol::reply::HintedMove());
  Json json = {{"cgp", puzzle.cgp},
               {"answer", answer.move},
               {"score", answer.score},
               {"equity", answer.equity},
               {"margin", puzzle.margin.value_or(0)},
               {"themes", theme_names(puzzle)}};
  if (puzzle.played) json["played"] = *puzzle.played;
  if (!source.file.empty()) json.update({{"file", source.file}, {"turn", source.turn}});
  return json_line(json);
}

Result<std::string> puzzle_as_text(int number, const Rules& rules,
                                   const protocol::reply::Puzzle& puzzle,
                                   const PuzzleSource& source, bool colour) {
  const Position position = WH_TRY(parse_cgp(puzzle.cgp, rules));
  return fmt::format("Puzzle {}{}\n{}\nRack: {}\n\n", number,
                     source.file.empty() ? ""
                                         : fmt::format(", from turn {} of {}", source.turn,
                                                       text::printable(source.file)),
                     draw_board(rules, position.board, {}, colour),
                     draw_rack(rules.tiles, position.racks[0], colour));
}

std::string puzzle_answer(int number, const protocol::reply::Puzzle& puzzle) {
  const auto answer = puzzle.answer.value_or(protocol::reply::HintedMove());
  const bool was_missed = std::ranges::count(puzzle.themes, protocol::Theme::kMissed) > 0;
  return fmt::format(
      "{:>3}. {} for {}, {:.1f} better than any other move ({}).{}\n", number, answer.move,
      answer.score, puzzle.margin.value_or(0), fmt::join(theme_names(puzzle), ", "),
      was_missed ? fmt::format(" The game had {}.", puzzle.played.value_or("")) : "");
}

}  // namespace wordhall::cli
