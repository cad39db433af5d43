#include "bots/evaluation/hints.hpp"

#include "bots/evaluation/static_evaluator.hpp"
#include "engine/evaluation/values.hpp"
#include "platform/familiar_words.hpp"

namespace wordhall {

std::vector<Candidate> find_hints(const Rules& rules, const Lexicon& lexicon, const View& view,
                                  int count) {
  const Values values = builtin_values(rules.tiles, lexicon).under(rules);
  const Lexicon words = words_to_offer(rules, lexicon);
  std::vector<Candidate> moves = StaticEvaluator(rules, words, *values.leaves).top(view, 2 * count);
  drop_mirror_images(view, moves);
  moves.resize(std::min<std::size_t>(moves.size(), count));
  return moves;
}

}  // namespace wordhall
