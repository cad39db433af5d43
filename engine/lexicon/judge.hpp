#pragma once

#include "engine/lexicon/lexicon.hpp"

namespace wordhall {

// One verdict on a challenged play, which does not tell which word is at fault.
struct Judgement {
  std::vector<std::string> words;
  bool is_acceptable = true;
};

// The words are parted by spaces or commas.
Result<Judgement> judge_words(const Lexicon& lexicon, std::string typed);

}  // namespace wordhall
