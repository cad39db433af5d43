#include "protocol/messages/word_details.hpp"

#include "engine/crossword/fitting.hpp"
#include "engine/formats/notation.hpp"

namespace wordhall::protocol {
namespace {

std::vector<std::string> labels_of(const auto& letters, const Alphabet& alphabet) {
  std::vector<std::string> labels;
  labels.reserve(letters.size());
  for (const Letter letter : letters) labels.push_back(alphabet.label(letter));
  return labels;
}

}  // namespace

reply::HintedMove hinted(const Candidate& candidate, const View& view, const Alphabet& alphabet) {
  const auto* placement = std::get_if<Placement>(&candidate.move);
  return {.kind = std::string(kind_of(candidate.move)),
          .move = to_string(candidate.move, alphabet),
          .score = candidate.score,
          .equity = candidate.equity.points(),
          .leave = alphabet.write(leave_after(view.table.board, view.rack, candidate.move)),
          .tiles = placement != nullptr ? tiles_of(fit(view.table.board, *placement), alphabet)
                                        : TilesBySquare()};
}

reply::DefinedWord defined(WordView word, const Lexicon& lexicon, const Meanings& meanings) {
  reply::DefinedWord entry{.word = lexicon.alphabet().spell(word), .valid = lexicon.contains(word)};
  if (const std::optional<Meaning> meaning = entry.valid ? meanings.of(word) : std::nullopt) {
    entry.definition = meaning->text;
    entry.source = meaning->source;
  }
  return entry;
}

reply::DetailedWord detailed(WordView word, WordFinder& finder, const Meanings& meanings) {
  const Lexicon& lexicon = finder.lexicon();
  const auto [front, back] = hooks_of(lexicon, word);
  return {.defined = defined(word, lexicon, meanings),
          .front_hooks = labels_of(front, lexicon.alphabet()),
          .back_hooks = labels_of(back, lexicon.alphabet()),
          .probability_rank = finder.ranks().rank(word)};
}

reply::CardQuestion question_on(const Card& card, WordFinder& finder, const Meanings& meanings) {
  const Alphabet& alphabet = finder.lexicon().alphabet();
  reply::CardQuestion question{
      .kind = card.kind,
      .question = card.question,
      .tiles = labels_of(alphabet.read_word(card.question).value_or(Word()), alphabet)};
  for (const Word& word : words_on(card, finder.lexicon()))
    question.answers.push_back(detailed(word, finder, meanings));
  return question;
}

}  // namespace wordhall::protocol
