#include "platform/familiar_words.hpp"

#include <set>

#include "engine/base/corpus.hpp"
#include "engine/base/digest.hpp"
#include "engine/base/json.hpp"
#include "engine/base/text.hpp"
#include "platform/dictionary_files.hpp"

namespace wordhall {
namespace {

class VulgarWords {
 public:
  explicit VulgarWords(const Json& list) {
    for (const std::string& line :
         json::strings(list, "words").value_or(std::vector<std::string>())) {
      for (const std::string_view word : text::tokens(line)) entries_.insert(text::upper(word));
    }
  }

  [[nodiscard]] bool has(std::string word) const {
    if (entries_.contains(word)) return true;
    for (; !word.empty(); word.pop_back()) {
      if (entries_.contains(word + '*')) return true;
    }
    return false;
  }

 private:
  std::set<std::string> entries_;
};

}  // namespace

Lexicon words_to_offer(const Rules& rules, const Lexicon& lexicon) {
  if (!rules.table.familiar_words) return lexicon;
  const Familiarity familiarity = familiarity_of(lexicon);
  if (!familiarity.is_known()) return lexicon;
  const Json list = corpus::load("words", "vulgar").value_or(Json::object());
  // The tiers may be the default dictionary's.
  const std::string reference = default_dictionary().map(&Lexicon::fingerprint).value_or("");
  const std::string key =
      "familiar-" + hex(sha256(lexicon.fingerprint() + reference + json::line(list)));
  if (const std::optional<Lexicon> cached = find_cached(key)) return *cached;

  const VulgarWords vulgar(list);
  const WordList all = lexicon.words();
  WordList kept;
  for (std::size_t position = 0; position < all.size(); ++position) {
    const WordView word = all[position];
    if (familiarity.within(kFamiliar, word) && !vulgar.has(lexicon.alphabet().spell(word)))
      kept.add(word, all.tier(position));
  }
  const Result<Lexicon> familiar =
      Lexicon::compile(std::move(kept), lexicon.tiles(), lexicon.name());
  if (familiar) store_cached(key, *familiar, [](std::string_view) {});
  return familiar.value_or(lexicon);
}

}  // namespace wordhall
