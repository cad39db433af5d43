#include "platform/editions.hpp"

#include "engine/base/corpus.hpp"
#include "engine/base/json.hpp"
#include "platform/dictionary_files.hpp"

namespace wordhall {

std::string lasting_fingerprint(const Lexicon& lexicon) {
  const Json editions = corpus::load("words", "editions").value();
  // A build may have been given a word list of its own, which is no edition of this one.
  if (editions.at("name") != lexicon.name()) return lexicon.fingerprint();
  const auto earlier = editions.at("earlier").get<std::vector<std::string>>();
  const Result<Lexicon> present = default_dictionary();
  const bool is_edition = std::ranges::count(earlier, lexicon.fingerprint()) > 0 ||
                          (present && present->fingerprint() == lexicon.fingerprint());
  return is_edition ? earlier.front() : lexicon.fingerprint();
}

}  // namespace wordhall
