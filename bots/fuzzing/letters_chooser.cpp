#include "bots/fuzzing/board_change.hpp"
#include "bots/fuzzing/brute_force.hpp"
#include "bots/fuzzing/chooser.hpp"
#include "engine/formats/notation.hpp"

namespace wordhall::fuzzing {
namespace {

class LettersChooser final : public Chooser {
 public:
  LettersChooser(const Subject& subject, int seed) : Chooser(subject, seed) {}

 private:
  [[nodiscard]] Action make(const LetterMove& chosen, Legality legality = Legality::kLegal) const {
    return move(Kind::kLetter, to_string(chosen, rules().alphabet()), legality);
  }

  [[nodiscard]] bool is_free(const Board& board, Square square) const {
    return rules().layout.contains(square) && !rules().layout[square].blocked &&
           board[square].empty();
  }

  [[nodiscard]] LetterOption best_at(const Board& board, Square square, Letter first) const {
    return best_letter_at(board, square, rules().alphabet(), first,
                          [&](WordView word) { return subject().lexicon.contains(word); });
  }

  // A game has hundreds of moves, and each changes only the squares at the ends of its two runs.
  void forget_near(const Board& board, Square placed) {
    for (const Direction direction : {Direction::kAcross, Direction::kDown}) {
      for (const int step : {-1, 1}) {
        Square end = placed;
        while (!board[end].empty()) end = end.moved(direction, step);
        if (rules().layout.contains(end)) options_[end.row][end.column].reset();
      }
    }
  }

  // The most points. Nothing is dealt, so only the choice among equals makes games differ.
  Action best(const Turn& turn) override {
    const Board& board = turn.now.board();
    for (const Square placed : changed_squares(seen_, board)) forget_near(board, placed);
    seen_ = board;
    QuickRandom luck(seed(), board.tile_count());
    std::vector<LetterOption> highest;
    for (int row = 0; row < rules().layout.rows(); ++row) {
      for (int column = 0; column < rules().layout.columns(); ++column) {
        if (!is_free(board, {row, column})) continue;
        std::optional<LetterOption>& option = options_[row][column];
        if (!option) option = best_at(board, {row, column}, any_letter(luck));
        if (!highest.empty() && option->points > highest.front().points) highest.clear();
        if (highest.empty() || option->points == highest.front().points) highest.push_back(*option);
      }
    }
    return highest.empty() ? pass() : make(any_of(highest, luck).move);
  }

  Action legal(const Turn& turn) override {
    const Square square = square_near_tiles(turn);
    if (!is_free(turn.now.board(), square)) return best(turn);
    return make(best_at(turn.now.board(), square, any_letter(turn.random)).move);
  }

  [[nodiscard]] LetterMove any_letter_at(Square square, QuickRandom& random) const {
    return {
        .at = square, .letter = any_letter(random), .claim = static_cast<Claim>(random.below(4))};
  }

  Action wild(const Turn& turn) override {
    const Square square = square_near_tiles(turn);
    return make(any_letter_at(square, turn.random),
                is_free(turn.now.board(), square) ? Legality::kUnknown : Legality::kIllegal);
  }

  // The first square along a line that is taken, blocked or off the board.
  Action illegal(const Turn& turn) override {
    Square square = square_near_tiles(turn);
    const auto direction = static_cast<Direction>(turn.random.below(2));
    while (is_free(turn.now.board(), square)) square = square.moved(direction, 1);
    return make(any_letter_at(square, turn.random), Legality::kIllegal);
  }

  Board seen_;
  std::array<std::array<std::optional<LetterOption>, kMaxBoardSize>, kMaxBoardSize> options_;
};

}  // namespace

std::unique_ptr<Chooser> letters_chooser(const Subject& subject, int seed) {
  return std::make_unique<LettersChooser>(subject, seed);
}

}  // namespace wordhall::fuzzing
