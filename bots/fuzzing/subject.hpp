#pragma once

#include <memory>

#include "bots/fuzzing/plain_words.hpp"
#include "bots/fuzzing/rule_book.hpp"
#include "bots/levels/strategy.hpp"
#include "engine/boggle/scorer.hpp"

namespace wordhall::fuzzing {

// A variant under test, with all that its games share.
struct Subject {
  static Result<Subject> make(Rules rules, const Lexicon& lexicon);

  Rules rules;
  Lexicon lexicon;
  Knowledge knowledge;  // In Boggle, its dictionary is in the letters of the dice.
  PlainWords words;     // Those of `knowledge`.
  std::shared_ptr<const boggle::Scorer> scorer;  // In Boggle. Each game copies it.
  OpenRuleBook open = open_book<>;
};

}  // namespace wordhall::fuzzing
