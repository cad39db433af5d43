#include "cli/display/word_view.hpp"

#include "cli/display/columns.hpp"
#include "engine/base/json.hpp"
#include "platform/meaning_files.hpp"

namespace wordhall::cli {

std::string written_hooks(LetterSet hooks, const Alphabet& alphabet) {
  std::vector<Tile> tiles;
  for (const Letter letter : hooks) tiles.emplace_back(letter);
  return alphabet.write(tiles, Spelling::kExact);
}

std::optional<Meaning> WordDetails::meaning_of(WordView word) {
  if (!finder_.lexicon().contains(word)) return {};
  std::optional<Meaning> meaning = meanings_.of(word);
  if (meaning) sources_.insert(meaning->source);
  lacked_one_ |= !meaning;
  return meaning;
}

Json WordDetails::as_json(WordView word) {
  const Alphabet& alphabet = finder_.lexicon().alphabet();
  const auto [front, back] = hooks_of(finder_.lexicon(), word);
  const std::optional<int> rank = finder_.ranks().rank(word);
  const std::optional<Meaning> meaning = meaning_of(word);
  Json json = {{"front_hooks", written_hooks(front, alphabet)},
               {"back_hooks", written_hooks(back, alphabet)},
               {"draws", Json::array()},
               {"probability_rank", rank ? Json(*rank) : Json()},
               {"definition", meaning ? Json(meaning->text) : Json()}};
  for (const double ways : draws_of(finder_.tiles(), word))
    json["draws"].push_back(ways < 0x1p63 ? Json(static_cast<std::int64_t>(ways)) : Json(ways));
  if (meaning) json["definition_source"] = kMeaningSources.name(meaning->source);
  return json;
}

std::string WordDetails::as_text(WordView word) {
  const Alphabet& alphabet = finder_.lexicon().alphabet();
  const auto [front, back] = hooks_of(finder_.lexicon(), word);
  const std::optional<int> rank = finder_.ranks().rank(word);
  const std::optional<Meaning> meaning = meaning_of(word);
  const std::string before = text::lower(written_hooks(front, alphabet));
  return fmt::format(
      "{}{} {} {} {:>6}  {:.0f} draws{}\n", std::string(std::max(0, 8 - text::width(before)), ' '),
      before, alphabet.spell_for_list(word), pad(text::lower(written_hooks(back, alphabet)), 8),
      rank ? fmt::format("#{}", *rank) : "", draws_of(finder_.tiles(), word)[2],
      meaning ? "  " + meaning->text : "");
}

std::string WordDetails::credit() const {
  std::vector<std::string> sentences;
  if (sources_.contains(MeaningSource::kWordNet))
    sentences.push_back(fmt::format("Definitions are from {}", WordNet::kNotice));
  if (sources_.contains(MeaningSource::kModelWritten))
    sentences.emplace_back("The definitions of two-letter words are model-written.");
  if (lacked_one_ && !sources_.contains(MeaningSource::kList) && !system_wordnet())
    sentences.emplace_back(
        "For definitions, give --definitions FILE or, in English, install wordnet-base.");
  return fmt::to_string(fmt::join(sentences, " "));
}

}  // namespace wordhall::cli
