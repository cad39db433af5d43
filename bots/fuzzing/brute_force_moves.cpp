#include <set>

#include "bots/fuzzing/board_change.hpp"
#include "bots/fuzzing/brute_force.hpp"
#include "engine/crossword/game.hpp"
#include "engine/crossword/scoring.hpp"

namespace wordhall::fuzzing {
namespace {

// Reads the whole dictionary once for each row and column.
class BruteForce {
 public:
  BruteForce(const Rules& rules, const PlainWords& words, const View& view, const Leaves& leaves,
             std::size_t most)
      : rules_(rules), words_(words), view_(view), leaves_(leaves), most_(most) {
    held_.add(view.rack);
  }

  std::optional<std::vector<Candidate>> run() && {
    for (int row = 0; row < rules_.layout.rows(); ++row)
      search_line({.direction = Direction::kAcross, .square = {row, 0}});
    for (int column = 0; column < rules_.layout.columns(); ++column)
      search_line({.direction = Direction::kDown, .square = {0, column}});
    if (moves_.size() > most_) return {};
    add_exchanges();
    if (moves_.empty()) moves_.push_back({.move = Pass{}, .equity = leaves_.value(view_.rack)});
    std::ranges::sort(moves_, better_equity);
    return std::move(moves_);
  }

 private:
  struct Cell {
    LetterSet fits;  // The letter that is there, or those that make a word the other way.
    bool touches = false;
  };

  [[nodiscard]] const Board& board() const { return view_.table.board; }

  [[nodiscard]] Cell cell_at(Square square, Direction direction) const {
    if (!board()[square].empty())
      return {.fits = LetterSet::of(board()[square].letter()), .touches = true};
    if (rules_.layout[square].blocked) return {};
    const Squares run = run_of(board(), square, crosswise(direction));
    if (run.size() == 1)
      return {.fits = rules_.alphabet().letters(), .touches = square == rules_.layout.start()};
    Cell cell{.touches = true};
    Word cross = letters_on(board(), run);
    Letter& gap = cross[std::ranges::find(run, square) - run.begin()];
    for (const Letter letter : rules_.alphabet().letters()) {
      gap = letter;
      if (words_.contains(cross)) cell.fits.insert(letter);
    }
    return cell;
  }

  // For each length, where a word could start so as to be whole, touch something and need no more
  // tiles than the rack has.
  [[nodiscard]] std::vector<std::vector<int>> starts_in(Coordinate line,
                                                        std::span<const Cell> cells) const {
    std::vector<std::vector<int>> starts;
    for (int start = 0; start < std::ssize(cells); ++start) {
      if (!board()[line + (start - 1)].empty()) continue;
      int fresh = 0;
      bool touches = false;
      for (int end = start; end < std::ssize(cells) && !cells[end].fits.empty(); ++end) {
        fresh += board()[line + end].empty() ? 1 : 0;
        touches = touches || cells[end].touches;
        if (fresh == 0 || fresh > view_.rack.size() || !touches) continue;
        const std::size_t length = end - start + 1;
        starts.resize(std::max(starts.size(), length + 1));
        if (board()[line + (end + 1)].empty()) starts[length].push_back(start);
      }
    }
    return starts;
  }

  void search_line(Coordinate line) {
    std::vector<Cell> cells;
    TileCounts supply = held_;
    for (int i = 0; rules_.layout.contains(line + i); ++i) {
      cells.push_back(cell_at(line + i, line.direction));
      if (!board()[line + i].empty()) ++supply[board()[line + i].letter()];
    }
    const std::vector<std::vector<int>> starts = starts_in(line, cells);
    if (starts.empty()) return;
    for (const std::size_t number : words_within(supply)) {
      const WordView word = words_[number];
      if (word.size() >= starts.size()) continue;
      for (const int start : starts[word.size()]) {
        const auto fits = [](Letter letter, const Cell& cell) {
          return cell.fits.contains(letter);
        };
        if (!std::equal(word.begin(), word.end(), cells.begin() + start, fits)) continue;
        placement_.at = {.direction = line.direction, .square = line + start};
        lay(word);
      }
    }
  }

  // Only to save time: the words that lack no more kinds of letter than there are blanks.
  [[nodiscard]] std::vector<std::size_t> words_within(const TileCounts& supply) const {
    LetterSet absent;
    for (const Letter letter : rules_.alphabet().letters()) {
      if (supply[letter] == 0) absent.insert(letter);
    }
    const int blanks = supply[kBlank];
    std::vector<std::size_t> numbers;
    for (std::size_t number = 0; const LetterSet letters : words_.letters()) {
      std::uint64_t lacking = (letters & absent).bits();
      for (int blank = 0; blank < blanks; ++blank) lacking &= lacking - 1;
      if (lacking == 0) numbers.push_back(number);
      ++number;
    }
    return numbers;
  }

  // Each empty square takes the letter's own tile, and then a blank.
  void lay(WordView word) {
    const int position = placement_.tiles.size();
    if (moves_.size() > most_) return;
    if (position == std::ssize(word)) {
      judge();
      return;
    }
    const Tile there = board()[placement_.at + position];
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
    const auto play = check_placement(rules_, board(), view_.rack, placement_);
    if (!play) return;
    const PlayScore points = score_play(rules_, board(), *play);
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
      if (!check_exchange(rules_, view_.table.bag_size, view_.rack, {tiles})) continue;
      moves_.push_back(
          {.move = Exchange{tiles}, .equity = leaves_.value(view_.rack.without(tiles))});
    }
  }

  const Rules& rules_;
  const PlainWords& words_;
  const View& view_;
  const Leaves& leaves_;
  std::size_t most_;
  TileCounts held_;
  Placement placement_;
  std::vector<Candidate> moves_;
};

}  // namespace

Rack some_of(const Rack& rack, int choice) {
  Rack chosen;
  for (int i = 0; const Letter tile : rack) {
    if (has_bit(static_cast<unsigned>(choice), i++)) chosen.add(tile);
  }
  return chosen;
}

std::optional<std::vector<Candidate>> brute_force_moves(const Rules& rules, const PlainWords& words,
                                                        const View& view, const Leaves& leaves,
                                                        std::size_t most) {
  return BruteForce(rules, words, view, leaves, most).run();
}

}  // namespace wordhall::fuzzing
