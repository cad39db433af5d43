#include "properties/brute_force.hpp"

#include <set>

#include "engine/crossword/scoring.hpp"

namespace wordhall::test {
namespace {

class BruteForce {
 public:
  BruteForce(const Setting& setting, const View& view, const Leaves& leaves)
      : setting_(setting), view_(view), leaves_(leaves) {
    held_.add(view.rack);
  }

  std::vector<Candidate> run() && {
    const BoardLayout& layout = setting_.rules.layout;
    for (int row = 0; row < layout.rows(); ++row) {
      for (int column = 0; column < layout.columns(); ++column) {
        for (const Direction direction : {Direction::kAcross, Direction::kDown}) {
          placement_.at = {.direction = direction, .square = {row, column}};
          if (!within_reach()) continue;
          for (const Word& word : setting_.words) lay(word);
        }
      }
    }
    add_exchanges();
    if (moves_.empty()) moves_.push_back({.move = Pass{}, .equity = leaves_.value(view_.rack)});
    std::ranges::sort(moves_, better_equity);
    return std::move(moves_);
  }

 private:
  // Only to save time: a rack's length from here there is a tile, a tile's neighbour or the start.
  [[nodiscard]] bool within_reach() const {
    for (int i = 0; i <= view_.rack.size(); ++i) {
      for (const int side : {-1, 0, 1}) {
        const Square square = (placement_.at + i).moved(crosswise(placement_.at.direction), side);
        if (!view_.table.board[square].empty() || square == setting_.rules.layout.start())
          return true;
      }
    }
    return false;
  }

  // Each empty square takes the letter's own tile, and then a blank.
  void lay(const Word& word) {
    const int position = placement_.tiles.size();
    if (position == std::ssize(word)) {
      judge();
      return;
    }
    if (placement_.tiles.full()) return;
    const Tile there = view_.table.board[placement_.at + position];
    for (const Tile tile : {Tile(word[position]), Tile::blank_as(word[position])}) {
      if (there.empty() ? held_[tile.face()] == 0 : tile != there) continue;
      const int used = there.empty() ? 1 : 0;
      held_[tile.face()] -= used;
      placement_.tiles.push_back(tile);
      lay(word);
      placement_.tiles.pop_back();
      held_[tile.face()] += used;
    }
  }

  void judge() {
    const auto play = check_placement(setting_.rules, view_.table.board, view_.rack, placement_);
    if (!play || play->word != placement_) return;
    const PlayScore points = score_play(setting_.rules, view_.table.board, *play);
    for (const ScoredWord& formed : points.words) {
      if (!std::ranges::binary_search(setting_.words, formed.letters())) return;
    }
    const bool counted_across = play->tiles_used().size() == 1 && points.words.size() == 2 &&
                                placement_.at.direction == Direction::kDown;
    if (counted_across) return;
    moves_.push_back({.move = placement_,
                      .score = points.total,
                      .equity = Equity::of_points(points.total) +
                                leaves_.value(view_.rack.without(play->tiles_used()))});
  }

  void add_exchanges() {
    std::set<Rack> choices;
    for (int mask = 1; mask < 1 << view_.rack.size(); ++mask)
      choices.insert(some_of(view_.rack, mask));
    for (const Rack& tiles : choices) {
      if (!check_exchange(setting_.rules, view_.table.bag_size, view_.rack, {tiles})) continue;
      moves_.push_back(
          {.move = Exchange{tiles}, .equity = leaves_.value(view_.rack.without(tiles))});
    }
  }

  const Setting& setting_;
  const View& view_;
  const Leaves& leaves_;
  TileCounts held_;
  Placement placement_;
  std::vector<Candidate> moves_;
};

bool can_trace(const boggle::Grid& grid, bool wrap, std::string_view rest, std::vector<int>& path) {
  if (rest.empty()) return true;
  for (int cell = 0; cell < grid.cells.size(); ++cell) {
    const std::string& label = classic().alphabet().label(grid.cells[cell]);
    const std::string_view face = label == "Q" ? std::string_view("QU") : label;
    if (!rest.starts_with(face) || std::ranges::count(path, cell) > 0) continue;
    if (!path.empty() && !are_neighbours(grid, path.back(), cell, wrap)) continue;
    path.push_back(cell);
    if (can_trace(grid, wrap, rest.substr(face.size()), path)) return true;
    path.pop_back();
  }
  return false;
}

}  // namespace

std::vector<Candidate> brute_force_moves(const Setting& setting, const View& view,
                                         const Leaves& leaves) {
  return BruteForce(setting, view, leaves).run();
}

bool are_neighbours(const boggle::Grid& grid, int a, int b, bool wrap) {
  for (const int down : {-1, 0, 1}) {
    for (const int right : {-1, 0, 1}) {
      int row = (a / grid.columns) + down;
      int column = (a % grid.columns) + right;
      if (wrap) {
        row = (row + grid.rows) % grid.rows;
        column = (column + grid.columns) % grid.columns;
      }
      if (a != b && row == b / grid.columns && column == b % grid.columns) return true;
    }
  }
  return false;
}

std::vector<Word> brute_force_boggle(const std::vector<Word>& words, const boggle::Grid& grid,
                                     const boggle::Options& options) {
  std::vector<Word> found;
  for (const Word& word : words) {
    std::vector<int> path;
    if (std::ssize(word) >= options.min_length &&
        can_trace(grid, options.wrap, classic().alphabet().spell(word), path)) {
      found.push_back(word);
    }
  }
  return found;
}

}  // namespace wordhall::test
