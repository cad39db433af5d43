#include "protocol/client/board_position.hpp"

#include "engine/crossword/placement.hpp"
#include "engine/crossword/scoring.hpp"

namespace wordhall::protocol {
namespace {

BoardPosition position_in(const CrosswordView& game) {
  const PublicState& table = game.view().table;
  BoardPosition position{.board = table.board, .last_play = game.last_play()};
  if (!table.review) return position;
  const Play& play = position.offered.emplace(table.review->play);
  position.board.place(play);
  for (const int place : play.fresh_positions())
    position.in_question.push_back(play.word.at + place);
  return position;
}

BoardPosition position_in(const LettersView& game) {
  const letters::State& state = game.state();
  BoardPosition position{.board = state.board};
  const std::optional<Square> last = game.last_square();
  if (!last) return position;
  Play& play = position.last_play.emplace(Play{.word = {.at = {.square = *last}}, .fresh = 1});
  play.word.tiles.push_back(state.board[*last]);
  for (const Direction direction : {Direction::kAcross, Direction::kDown}) {
    const ScoredWord run{.word = run_through(state.board, *last, state.board[*last], direction)};
    if (state.claims.empty() || run.letters() != state.claims.front()) continue;
    for (int place = 0; place < run.word.tiles.size(); ++place)
      position.in_question.push_back(run.word.at + place);
    break;
  }
  return position;
}

}  // namespace

std::optional<BoardPosition> board_position(const TableMirror& table) {
  if (!table.started()) return {};
  return std::visit(
      [](const auto& game) -> std::optional<BoardPosition> {
        if constexpr (requires { position_in(game); }) return position_in(game);
        return std::nullopt;
      },
      table.game());
}

}  // namespace wordhall::protocol
