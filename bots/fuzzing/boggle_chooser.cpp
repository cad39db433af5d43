#include "bots/fuzzing/chooser.hpp"
#include "protocol/games/common/translation.hpp"

namespace wordhall::fuzzing {
namespace {

class BoggleChooser final : public Chooser {
 public:
  BoggleChooser(const Subject& subject, int seed) : Chooser(subject, seed) {}

 private:
  static const boggle::View& view_of(const Turn& turn) {
    return turn.now.view<protocol::BoggleView>(turn.seat).view();
  }

  static bool has_found(const Turn& turn, const Word& word) {
    return std::ranges::count(view_of(turn).words, word) > 0;
  }

  const std::vector<Word>& words_on_grid(const Turn& turn) {
    if (words_) return *words_;
    const boggle::Puzzle& puzzle = view_of(turn).round.puzzle;
    boggle::Solver solver(subject().knowledge.lexicon);
    std::vector<Word>& words = words_.emplace();
    for (boggle::FoundWord& found : solver.find_words(puzzle.grid, puzzle.options))
      words.push_back(std::move(found.word));
    solved_ = solver.check_finished().has_value();
    return words;
  }

  // The rules must accept exactly the words that the solver finds, each once.
  Action submit(const Turn& turn, const Word& word) {
    const bool on_grid = std::ranges::count(words_on_grid(turn), word) > 0;
    return move(Kind::kWord,
                protocol::written({&word, 1}, subject().knowledge.lexicon.alphabet()).front(),
                solved_ ? legal_if(on_grid && !has_found(turn, word)) : Legality::kUnknown);
  }

  // Any new word, at the pace of a fair player, until the time or the words run out.
  Action best(const Turn& turn) override {
    constexpr int kSecondsAWord = 6;
    const int found = static_cast<int>(view_of(turn).words.size());
    const std::vector<Word>& words = words_on_grid(turn);
    if (!solved_ || found >= std::ssize(words) ||
        (found + 1) * kSecondsAWord > rules().table.clock_seconds)
      return pass();
    QuickRandom luck(seed(), (found * kMaxPlayers) + index(turn.seat));
    for (;;) {
      if (const Word word = any_of(words, luck); !has_found(turn, word)) return submit(turn, word);
    }
  }

  Action legal(const Turn& turn) override {
    const std::vector<Word>& words = words_on_grid(turn);
    return words.empty() ? wild(turn) : submit(turn, any_of(words, turn.random));
  }

  // Letters of the grid in any order, or a word of the dictionary.
  Action wild(const Turn& turn) override {
    if (turn.random.below(2) == 0 && subject().words.size() > 0) {
      const WordView word = any_of(subject().words, turn.random);
      return submit(turn, Word(word.begin(), word.end()));
    }
    Word word(1 + turn.random.below(5));
    for (Letter& letter : word) letter = any_of(view_of(turn).round.puzzle.grid.cells, turn.random);
    return submit(turn, word);
  }

  // A word again, or one with a letter too few or too many.
  Action illegal(const Turn& turn) override {
    const std::vector<Word>& own = view_of(turn).words;
    if (own.empty()) return wild(turn);
    Word word = any_of(own, turn.random);
    const int change = turn.random.below(3);
    if (change == 1) word.pop_back();
    if (change == 2) word.push_back(any_letter(turn.random));
    return submit(turn, word);
  }

  std::optional<std::vector<Word>> words_;
  bool solved_ = false;
};

}  // namespace

std::unique_ptr<Chooser> boggle_chooser(const Subject& subject, int seed) {
  return std::make_unique<BoggleChooser>(subject, seed);
}

}  // namespace wordhall::fuzzing
