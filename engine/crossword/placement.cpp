#include "engine/crossword/placement.hpp"

namespace wordhall {
namespace {

Coordinate start_of_run(const Board& board, Coordinate at) {
  while (!board[at + -1].empty()) at.square = at + -1;
  return at;
}

bool has_neighbour(const Board& board, Square square, Direction direction) {
  return !board[square.moved(direction, -1)].empty() || !board[square.moved(direction, 1)].empty();
}

void append_run(const Board& board, Placement& word) {
  for (Tile next; !(next = board[word.at + word.tiles.size()]).empty();) word.tiles.push_back(next);
}

}  // namespace

Placement run_through(const Board& board, Square square, Tile tile, Direction direction) {
  Placement run{.at = start_of_run(board, {.direction = direction, .square = square})};
  while (run.at + run.tiles.size() != square) run.tiles.push_back(board[run.at + run.tiles.size()]);
  run.tiles.push_back(tile);
  append_run(board, run);
  return run;
}

Result<Play, Refusal> lay_out(const BoardLayout& layout, const Board& board,
                              const Placement& placement) {
  Coordinate at = placement.at;
  if (placement.tiles.empty()) return refuse(refusal::NoNewTiles{});
  if (!layout.contains(at.square) || !layout.contains(at + (placement.tiles.size() - 1))) {
    return refuse(refusal::OffBoard{});
  }
  // A lone tile with no neighbour in the direction given forms its word the other way.
  if (placement.tiles.size() == 1 && !has_neighbour(board, at.square, at.direction)) {
    at.direction = crosswise(at.direction);
  }

  Play play{.word = {.at = start_of_run(board, at)}};
  TileRun& tiles = play.word.tiles;
  while (play.word.at + tiles.size() != at.square)
    tiles.push_back(board[play.word.at + tiles.size()]);
  for (const Tile written : placement.tiles) {
    const Square square = play.word.at + tiles.size();
    const Tile there = board[square];
    if (there.empty()) {
      if (written.empty()) return refuse(refusal::LeavesGap{square});
      if (layout[square].blocked) return refuse(refusal::Blocked{square});
      play.fresh |= 1U << tiles.size();
    } else if (!written.empty() && written.letter() != there.letter()) {
      return refuse(refusal::Occupied{.at = square, .there = there, .wanted = written});
    }
    tiles.push_back(there.empty() ? written : there);
  }
  append_run(board, play.word);

  if (play.fresh == 0) return refuse(refusal::NoNewTiles{});
  if (tiles.size() == 1) return refuse(refusal::SingleLetter{});
  return play;
}

Result<void, Refusal> check_contact(const BoardLayout& layout, const Board& board,
                                    const Play& play) {
  for (const int position : play.fresh_positions()) {
    const Square square = play.word.at + position;
    if (has_neighbour(board, square, Direction::kAcross) ||
        has_neighbour(board, square, Direction::kDown) ||
        (board.empty() && square == layout.start())) {
      return {};
    }
  }
  if (board.empty()) return refuse(refusal::MissesStart{layout.start()});
  return refuse(refusal::Disconnected{});
}

}  // namespace wordhall
