#include "bots/fuzzing/subject.hpp"

namespace wordhall::fuzzing {

Result<Subject> Subject::make(Rules rules, const Lexicon& lexicon) {
  Subject subject{.rules = std::move(rules), .lexicon = lexicon, .knowledge = {.lexicon = lexicon}};
  Knowledge& knowledge = subject.knowledge;
  if (subject.rules.game == GameKind::kCrossword)
    knowledge.values = builtin_values(subject.rules.tiles, lexicon).under(subject.rules);
  if (subject.rules.game == GameKind::kBoggle) {
    knowledge.lexicon = WH_TRY(boggle::letter_by_letter(lexicon));
    subject.scorer = std::make_shared<const boggle::Scorer>(knowledge.lexicon);
  }
  subject.words = PlainWords(knowledge.lexicon);
  return subject;
}

}  // namespace wordhall::fuzzing
