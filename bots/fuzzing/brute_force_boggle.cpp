#include "bots/fuzzing/brute_force.hpp"

namespace wordhall::fuzzing {
namespace {

class PathFinder {
 public:
  PathFinder(const boggle::Grid& grid, std::vector<Word> faces, bool wrap)
      : grid_(grid), faces_(std::move(faces)), wrap_(wrap) {}

  [[nodiscard]] bool gave_up() const { return steps_left_ < 0; }

  bool can_trace(WordView rest) {
    if (rest.empty()) return true;
    if (--steps_left_ < 0) return false;
    for (int cell = 0; cell < std::ssize(faces_); ++cell) {
      const Word& face = faces_[cell];
      if (face.empty() || face.size() > rest.size() ||
          !std::ranges::equal(face, rest.first(face.size())) || std::ranges::count(path_, cell) > 0)
        continue;
      if (!path_.empty() && !are_neighbours(grid_, path_.back(), cell, wrap_)) continue;
      path_.push_back(cell);
      const bool traced = can_trace(rest.subspan(face.size()));
      path_.pop_back();
      if (traced) return true;
    }
    return false;
  }

 private:
  const boggle::Grid& grid_;
  std::vector<Word> faces_;
  bool wrap_;
  std::vector<int> path_;
  // A long run of one letter on a grid full of it would take years.
  int steps_left_ = 2'000'000;
};

}  // namespace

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

std::optional<std::vector<Word>> brute_force_boggle(const PlainWords& words,
                                                    const Alphabet& alphabet,
                                                    const boggle::Grid& grid,
                                                    const std::vector<std::string>& faces,
                                                    const boggle::Options& options) {
  std::vector<Word> spellings;
  TileCounts supply;
  for (const std::string& face : faces) {
    for (const Letter letter : spellings.emplace_back(alphabet.read_word(face).value_or(Word())))
      ++supply[letter];
  }
  PathFinder finder(grid, std::move(spellings), options.wrap);
  std::vector<Word> found;
  for (std::size_t number = 0; number < words.size(); ++number) {
    const WordView word = words[number];
    if (std::ssize(word) >= options.min_length && shortfall(word, supply) == 0 &&
        finder.can_trace(word))
      found.emplace_back(word.begin(), word.end());
  }
  if (finder.gave_up()) return {};
  return found;
}

}  // namespace wordhall::fuzzing
