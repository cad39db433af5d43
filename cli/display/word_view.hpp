#pragma once

#include <set>

#include "engine/study/meanings.hpp"
#include "engine/study/word_finder.hpp"

namespace wordhall::cli {

// What `check-word --details` and the quiz tell about words. The finder must outlive it.
class WordDetails {
 public:
  WordDetails(WordFinder& finder, Meanings meanings)
      : finder_(finder), meanings_(std::move(meanings)) {}

  [[nodiscard]] Json as_json(WordView word);
  // One line, which has the word between its hooks.
  [[nodiscard]] std::string as_text(WordView word);

  // For the sources of the definitions shown so far, or what to install. Empty if nothing is due.
  [[nodiscard]] std::string credit() const;

 private:
  std::optional<Meaning> meaning_of(WordView word);

  WordFinder& finder_;
  Meanings meanings_;
  std::set<MeaningSource> sources_;
  bool lacked_one_ = false;
};

// Such as "DRSTX", with brackets for a tile of several letters.
std::string written_hooks(LetterSet hooks, const Alphabet& alphabet);

}  // namespace wordhall::cli
