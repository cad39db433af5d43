#pragma once

#include <unordered_map>

#include "engine/base/choice.hpp"
#include "engine/lexicon/lexicon.hpp"
#include "engine/study/wordnet.hpp"

namespace wordhall {

enum class MeaningSource : std::uint8_t { kList, kModelWritten, kWordNet };
inline constexpr Choices<MeaningSource, 3> kMeaningSources{{"list", "model-written", "wordnet"}};
constexpr const auto& names_of(MeaningSource /*any*/) { return kMeaningSources; }

struct Meaning {
  std::string text;  // Safe to print.
  MeaningSource source = MeaningSource::kList;
};

// Definitions: from the user's own list, or else in English from ours or from WordNet.
class Meanings {
 public:
  explicit Meanings(Lexicon lexicon) : lexicon_(std::move(lexicon)) {}

  // A word list or table in UTF-8. Returns how many of its words have definitions.
  Result<std::size_t> add_list(std::string_view text);
  void add_english(WordNet wordnet);

  [[nodiscard]] std::optional<Meaning> of(WordView word) const;

 private:
  [[nodiscard]] std::string in_list(const std::string& word) const;
  [[nodiscard]] std::string in_wordnet(const std::string& word) const;

  Lexicon lexicon_;
  // Both by the word in capitals.
  std::unordered_map<std::string, std::string> listed_;
  std::unordered_map<std::string, std::string> two_letter_;
  WordNet wordnet_;
};

}  // namespace wordhall
