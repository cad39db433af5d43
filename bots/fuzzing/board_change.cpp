#include "bots/fuzzing/board_change.hpp"

namespace wordhall::fuzzing {

Squares changed_squares(const Board& before, const Board& after) {
  Squares changed;
  for (int row = 0; row < kMaxBoardSize; ++row) {
    for (int column = 0; column < kMaxBoardSize; ++column) {
      if (before.row(row)[column] != after.row(row)[column]) changed.emplace_back(row, column);
    }
  }
  return changed;
}

Squares run_of(const Board& board, Square square, Direction direction) {
  Square next = square;
  while (!board[next.moved(direction, -1)].empty()) next = next.moved(direction, -1);
  Squares run;
  for (; next == square || !board[next].empty(); next = next.moved(direction, 1))
    run.push_back(next);
  return run;
}

std::vector<Squares> runs_of(const Board& board, const Squares& squares) {
  std::vector<Squares> runs;
  for (const Square square : squares) {
    for (const Direction direction : {Direction::kAcross, Direction::kDown}) {
      Squares run = run_of(board, square, direction);
      if (run.size() > 1 && std::ranges::count(runs, run) == 0) runs.push_back(std::move(run));
    }
  }
  return runs;
}

Word letters_on(const Board& board, const Squares& squares) {
  Word word(squares.size());
  std::ranges::transform(squares, word.begin(), [&](Square at) { return board[at].letter(); });
  return word;
}

}  // namespace wordhall::fuzzing
