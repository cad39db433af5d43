#pragma once

#include <set>

#include "engine/study/cards.hpp"

namespace wordhall::cli {

// One card while it is being answered. For hooks, the answers are the words that they make.
class QuizQuestion {
 public:
  // The lexicon must outlive it.
  QuizQuestion(const Card& card, const Lexicon& lexicon);

  struct Marked {
    std::vector<std::string> right;
    std::vector<std::string> wrong;
  };
  // Words parted by spaces or commas, or for hooks FRONT:BACK.
  Marked answer(std::string_view line);

  // The card's own words.
  [[nodiscard]] const std::vector<Word>& words() const { return words_; }
  [[nodiscard]] std::size_t left() const { return left_.size(); }
  // A word with no hooks needs an answer too.
  [[nodiscard]] bool is_solved() const { return left_.empty() && is_answered_; }
  [[nodiscard]] fsrs::Grade grade() const;

 private:
  [[nodiscard]] std::vector<std::string> guesses_in(std::string_view line) const;

  const Alphabet& alphabet_;
  CardKind kind_;
  std::vector<Word> words_;
  std::set<Word> answers_;
  std::set<Word> left_;
  bool is_answered_ = false;
  bool has_slipped_ = false;
};

}  // namespace wordhall::cli
