#include "bots/levels/letter_strategy.hpp"

#include "engine/letters/claims.hpp"

namespace wordhall {
namespace {

struct Option {
  LetterMove move;
  int points = 0;
};

class LetterSearch {
 public:
  LetterSearch(const Rules& rules, const Knowledge& knowledge, std::optional<Tier> vocabulary)
      : rules_(rules), knowledge_(knowledge), vocabulary_(vocabulary) {}

  // Every move, best first, and among equals nearest the centre, where words have room to grow.
  [[nodiscard]] std::vector<Option> options(const Board& board) const {
    std::vector<Option> all;
    for (int row = 0; row < rules_.layout.rows(); ++row) {
      for (int column = 0; column < rules_.layout.columns(); ++column)
        add_options(board, {row, column}, all);
    }
    const Square centre = rules_.layout.start();
    std::ranges::stable_sort(all, {}, [&](const Option& option) {
      const Square at = option.move.at;
      // Equal letters take turns to come first, or the board would fill with one of them.
      return std::tuple(-option.points,
                        std::abs(at.row - centre.row) + std::abs(at.column - centre.column), at,
                        key_of(option.move.letter) * (board.tile_count() + 1U));
    });
    return all;
  }

  // The option's points less what the next player can then gain on us, `plies` moves deep.
  [[nodiscard]] int margin(Board board, const Option& option, std::span<const Option> scoring,
                           int plies) const {
    constexpr std::size_t kReplies = 8;
    if (plies == 1) return option.points;
    board.set(option.move.at, Tile(option.move.letter));
    const std::vector<Option> replies = scoring_after(board, option.move.at, scoring);
    std::optional<int> best;
    for (const Option& reply : std::span(replies).first(std::min(replies.size(), kReplies))) {
      best = std::max(best, std::optional(margin(board, reply, replies, plies - 1)));
    }
    return option.points - best.value_or(0);
  }

 private:
  [[nodiscard]] bool knows(WordView word) const {
    return knowledge_.lexicon.contains(word) &&
           (!vocabulary_ || knowledge_.familiarity.within(*vocabulary_, word));
  }

  // A letter changes only what can be scored at the ends of its two runs.
  [[nodiscard]] std::vector<Option> scoring_after(const Board& board, Square placed,
                                                  std::span<const Option> before) const {
    std::vector<Square> changed = {placed};
    std::vector<Option> after;
    for (const Direction direction : {Direction::kAcross, Direction::kDown}) {
      for (const int step : {-1, 1}) {
        Square end = placed;
        while (!board[end].empty()) end = end.moved(direction, step);
        changed.push_back(end);
        add_options(board, end, after);
      }
    }
    std::erase_if(after, [](const Option& option) { return option.points == 0; });
    std::ranges::copy_if(before, std::back_inserter(after), [&](const Option& option) {
      return std::ranges::count(changed, option.move.at) == 0;
    });
    std::ranges::stable_sort(after, std::greater(), &Option::points);
    return after;
  }

  void add_options(const Board& board, Square square, std::vector<Option>& options) const {
    if (!rules_.layout.contains(square) || rules_.layout[square].blocked || !board[square].empty())
      return;
    const Letter marker{kLetterSlots - 1};
    std::array runs = {letters::run_with(board, square, marker, Direction::kAcross),
                       letters::run_with(board, square, marker, Direction::kDown)};
    const std::array gaps = {std::ranges::find(runs[0], marker),
                             std::ranges::find(runs[1], marker)};
    for (const Letter letter : rules_.alphabet().letters()) {
      *gaps[0] = *gaps[1] = letter;
      const bool across = knows(runs[0]);
      const bool down = knows(runs[1]);
      constexpr std::array kClaims = {Claim::kNone, Claim::kAcross, Claim::kDown, Claim::kAll};
      options.push_back({.move = {.at = square,
                                  .letter = letter,
                                  .claim = kClaims[(across ? 1 : 0) + (down ? 2 : 0)]},
                         .points = static_cast<int>((across ? runs[0].size() : 0) +
                                                    (down ? runs[1].size() : 0))});
    }
  }

  const Rules& rules_;
  const Knowledge& knowledge_;
  std::optional<Tier> vocabulary_;
};

}  // namespace

std::optional<LetterMove> choose_letter(Level level, const Rules& rules, const Knowledge& knowledge,
                                        const Board& board) {
  const bool look_ahead = level >= Level::kStrong;
  constexpr std::size_t kConsidered = 40;
  // An even depth would end on the reply, and two such players never dare to start a word.
  constexpr int kPlies = 3;
  const LetterSearch search(rules, knowledge, vocabulary_of(level));
  const std::vector<Option> options = search.options(board);
  if (options.empty()) return {};
  const auto considered =
      std::span(options).first(look_ahead ? std::min(options.size(), kConsidered) : 1);
  const std::span scoring(considered.begin(), std::ranges::find(considered, 0, &Option::points));
  std::vector<int> margins;
  for (const Option& option : considered)
    margins.push_back(search.margin(board, option, scoring, kPlies));
  return considered[std::ranges::max_element(margins) - margins.begin()].move;
}

}  // namespace wordhall
