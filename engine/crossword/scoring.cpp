#include "engine/crossword/scoring.hpp"

#include "engine/crossword/placement.hpp"

namespace wordhall {
namespace {

ScoredWord scored(const Rules& rules, const Board& board, const Placement& word) {
  int sum = 0;
  int multiplier = 1;
  for (int position = 0; position < word.tiles.size(); ++position) {
    const Square square = word.at + position;
    const Premium premium = premium_at(rules, board, square);
    sum += rules.tiles.points(word.tiles[position]) * premium.letter;
    multiplier *= premium.word;
  }
  return {.word = word, .points = sum * multiplier};
}

}  // namespace

Word ScoredWord::letters() const {
  Word result(word.tiles.size());
  std::ranges::transform(word.tiles, result.begin(), &Tile::letter);
  return result;
}

PlayScore score_play(const Rules& rules, const Board& board, const Play& play) {
  PlayScore result;
  result.words.push_back(scored(rules, board, play.word));
  for (const int position : play.fresh_positions()) {
    const Placement cross = run_through(board, play.word.at + position, play.word.tiles[position],
                                        crosswise(play.word.at.direction));
    if (cross.tiles.size() > 1) result.words.push_back(scored(rules, board, cross));
  }
  result.bonus = std::popcount(play.fresh) == rules.rack_size ? rules.bingo_bonus : 0;
  result.total = result.bonus;
  for (const ScoredWord& word : result.words) result.total += word.points;
  return result;
}

std::vector<Word> unknown_words(const Lexicon& lexicon, const PlayScore& scored) {
  std::vector<Word> unknown;
  for (const ScoredWord& formed : scored.words) {
    Word word = formed.letters();
    if (!lexicon.contains(word) && std::ranges::find(unknown, word) == unknown.end()) {
      unknown.push_back(std::move(word));
    }
  }
  return unknown;
}

}  // namespace wordhall
