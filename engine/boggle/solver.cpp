#include "engine/boggle/solver.hpp"

#include <algorithm>

#include "engine/boggle/path_limit.hpp"

namespace wordhall::boggle {

Solver::Solver(const Lexicon& lexicon) : graph_(lexicon.graph()) {
  const auto qu = lexicon.alphabet().read_word("QU");
  if (qu && qu->size() == 2) {
    q_ = qu->front();
    u_ = qu->back();
  }
}

void Solver::set_shape(int rows, int columns, bool wrap) {
  if (std::exchange(shape_, {rows, columns, wrap}) == shape_) return;
  for (int cell = 0; cell < rows * columns; ++cell) {
    neighbours_[cell] = 0;
    for (int other = 0; other < rows * columns; ++other) {
      if (touch(rows, columns, wrap, cell, other)) {
        neighbours_[cell] |= 1ULL << other;
      }
    }
  }
}

std::vector<FoundWord> Solver::find_words(const Grid& grid, const Options& options) {
  set_shape(grid.rows, grid.columns, options.wrap);
  min_length_ = options.min_length;
  paths_ = 0;
  grid_ = &grid;
  cells_with_.fill(0);
  long_faces_ = 0;
  LetterSet letters;
  for (int cell = 0; cell < grid.cells.size(); ++cell) {
    letters.insert(grid.cells[cell]);
    if (grid.cells[cell] == kBlocked) continue;
    (grid.tail(cell).empty() ? cells_with_[index(grid.cells[cell])] : long_faces_) |= 1ULL << cell;
    letters_near_[cell] = {};
    for (const int other : SetBits(neighbours_[cell]))
      letters_near_[cell].insert(grid.cells[other]);
  }
  extend({.node = graph_.root()}, ~Cells{0}, letters, 0, 0);
  grid_ = nullptr;

  std::vector<FoundWord> words;
  words.reserve(found_.size());
  for (auto& [rank, path] : std::exchange(found_, {})) {
    FoundWord& found = words.emplace_back(FoundWord{.path = std::move(path)});
    found.word.reserve(found.path.size() + 1);
    for (const int cell : found.path) {
      found.word.push_back(grid.cells[cell]);
      if (has_bit(long_faces_, cell)) {
        std::ranges::copy(grid.tail(cell), std::back_inserter(found.word));
      } else if (grid.cells[cell] == q_) {
        found.word.push_back(u_);
      }
    }
  }
  return words;
}

Result<> Solver::check_finished() const { return check_paths(paths_); }

Solver::Prefix Solver::step(Prefix prefix, Letter letter) const {
  return {.node = graph_.child(prefix.node, letter),
          .rank = prefix.rank + graph_.words_before(prefix.node, letter),
          .letters = prefix.letters + 1};
}

// Goes letter by letter rather than cell by cell, so a neighbour that no word wants costs nothing.
void Solver::extend(Prefix prefix, Cells reachable, LetterSet nearby, Cells used, int depth) {
  if (++paths_ > kMostPaths) return;
  for (const Letter letter : prefix.node.next() & nearby) {
    const Cells cells = cells_with_[index(letter)] & reachable & ~used;
    if (cells == 0) continue;
    Prefix longer = step(prefix, letter);
    if (letter == q_) {
      if (!longer.node.next().contains(u_)) continue;
      longer = step(longer, u_);
    }
    if (is_word(longer)) note_word(longer, std::countr_zero(cells), depth);
    for (const int cell : SetBits(cells)) {
      if ((longer.node.next() & letters_near_[cell]).empty()) continue;
      path_[depth] = static_cast<std::uint8_t>(cell);
      extend(longer, neighbours_[cell], letters_near_[cell], used | (1ULL << cell), depth + 1);
    }
  }
  for (const int cell : SetBits(long_faces_ & reachable & ~used))
    enter_long_face(prefix, cell, used, depth);
}

void Solver::enter_long_face(Prefix prefix, int cell, Cells used, int depth) {
  const auto take = [&](Letter letter) {
    if (!prefix.node.next().contains(letter)) return false;
    prefix = step(prefix, letter);
    return true;
  };
  if (!take(grid_->cells[cell])) return;
  for (const Letter letter : grid_->tail(cell)) {
    if (!take(letter)) return;
  }
  if (is_word(prefix)) note_word(prefix, cell, depth);
  path_[depth] = static_cast<std::uint8_t>(cell);
  extend(prefix, neighbours_[cell], letters_near_[cell], used | (1ULL << cell), depth + 1);
}

void Solver::note_word(Prefix prefix, int last_cell, int depth) {
  path_[depth] = static_cast<std::uint8_t>(last_cell);
  found_.try_emplace(prefix.rank, path_.begin(), path_.begin() + depth + 1);
}

}  // namespace wordhall::boggle
