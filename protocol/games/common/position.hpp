#pragma once

#include "protocol/games/common/events.hpp"
#include "protocol/games/common/tiles.hpp"

// What a game tells a client that keeps no rule book. Each fills in the fields that it has.

namespace wordhall::protocol {

// Enough to choose a move by.
struct BriefPosition {
  std::optional<int> bag;
  std::optional<std::string> rack;
  std::optional<std::string> board;  // As in CGP.
  std::optional<std::string> grid;

  void fields(auto& f) {
    f("bag", bag, kFromZero);
    f("rack", rack);
    f("board", board);
    f("grid", grid);
  }
};

// Enough to draw the game by.
struct FullPosition {
  BriefPosition brief;
  std::optional<TilesBySquare> tiles;
  std::optional<std::vector<std::string>> rack_tiles;
  std::optional<ByName<int>> unseen;  // By tile.
  std::optional<std::vector<int>> rack_sizes;
  std::optional<std::string> last_move;
  std::optional<std::vector<std::string>> last_squares;  // That it filled.
  std::optional<std::string> offered;                    // A play that does not stand yet.
  std::optional<TilesBySquare> offered_tiles;
  std::optional<std::vector<std::string>> cells;  // Of a grid, row by row.
  std::optional<std::vector<std::string>> found;  // The viewer's own words.
  std::optional<std::vector<int>> word_counts;
  std::optional<std::vector<Seat>> finished;

  void fields(auto& f) {
    brief.fields(f);
    f("tiles", tiles);
    f("rack_tiles", rack_tiles);
    f("unseen", unseen);
    f("rack_sizes", rack_sizes);
    f("last_move", last_move);
    f("last_squares", last_squares);
    f("offered", offered);
    f("offered_tiles", offered_tiles);
    f("cells", cells);
    f("found", found);
    f("word_counts", word_counts);
    f("finished", finished);
  }
};

// What a move would do. No word is looked up for it.
struct MovePreview {
  std::string move;  // Written out in full.
  std::vector<std::string> words;
  std::vector<int> word_scores;
  int score = 0;
  std::optional<TilesBySquare> tiles;    // That it lays.
  std::optional<std::vector<int>> path;  // Cells of a grid, row by row from 0.

  void fields(auto& f) {
    f("move", move);
    f("words", words);
    f("word_scores", word_scores);
    f("score", score);
    f("tiles", tiles);
    f("path", path);
  }
};

}  // namespace wordhall::protocol
