#include "engine/base/text.hpp"
#include "support/fixtures.hpp"

namespace wordhall::test {
namespace {

// The default dictionary as text, with what English spelling does before an ending.
class DefaultWords {
 public:
  DefaultWords() : all(spelled(default_lexicon())) {}

  [[nodiscard]] bool has(std::string_view word) const {
    return std::ranges::binary_search(all, word, std::less());
  }

  [[nodiscard]] static Tier tier(std::string_view word) {
    return default_lexicon().tier(must(default_lexicon().alphabet().read_word(word)));
  }

  // `base` is what is left without an ending that begins with a vowel.
  [[nodiscard]] bool has_stem(const std::string& base) const {
    const std::string shorter = base.substr(0, base.size() - 1);
    return has(base) || has(base + 'E') ||
           ((shorter.ends_with(base.back()) || base.ends_with("CK")) && has(shorter)) ||
           (base.ends_with('I') && (has(shorter + 'Y') || has(shorter + "EY")));
  }

  [[nodiscard]] bool has_singular(const std::string& word) const {
    const auto swapped = [&](std::string_view ending, const char* singular) {
      return word.ends_with(ending) && has(word.substr(0, word.size() - ending.size()) + singular);
    };
    return swapped("S", "") ||
           (word.ends_with("ES") && has_stem(word.substr(0, word.size() - 2))) ||
           swapped("VES", "F") || swapped("VES", "FE") || swapped("ES", "IS") ||
           swapped("ES", "S") || swapped("ICES", "EX") || swapped("CES", "X") ||
           swapped("GES", "X") || swapped("DES", "S") || swapped("INES", "EN");
  }

  // The words with the first ending that also come with the second, but not without either.
  [[nodiscard]] Strings stemless(std::string_view ending, const char* other) const {
    Strings found;
    for (const std::string& word : all) {
      // UNMOVED and UNMOVING need no UNMOVE.
      if (!word.ends_with(ending) || word.size() < ending.size() + 3 || word.starts_with("UN") ||
          word.starts_with("NON"))
        continue;
      const std::string base = word.substr(0, word.size() - ending.size());
      if (has(base + other) && !has_stem(base)) found.push_back(word);
    }
    return found;
  }

  Strings all;
};

}  // namespace

TEST_CASE("the default dictionary has the everyday words of today", "[engine]") {
  const DefaultWords words;
  for (const std::string_view word : text::tokens(
           "APP APPS TECH ADMIN EMAIL BLOG VLOG EMOJI SELFIE CAFE GYM FRIDGE INFO WIFI BARCODE "
           "SUDOKU GIFS CHATBOT LIVESTREAM ECO VOCAB CLIENTELE SMORGASBORD")) {
    CAPTURE(word);
    REQUIRE(words.has(word));
    CHECK(DefaultWords::tier(word) <= Tier{60});
  }
  for (const char* word : {"APPROX", "TBSP", "MPH", "HAWAIIANS", "ANNS"}) {
    CAPTURE(word);
    CHECK_FALSE(words.has(word));
  }
}

TEST_CASE("no common plural in the default dictionary lacks its singular", "[engine]") {
  // These only look like regular plurals, or have no singular.
  constexpr std::string_view kWhole =
      "ALIAS ALMS ANOPHELES APROPOS ARRAS ASBESTOS ATLAS BANNS BATHOS BEDCLOTHES BIAS BLUEJEANS "
      "BONKERS BOONIES BRITCHES BUTTERFINGERS CAMIKNICKERS CANVAS CARIES CONGERIES CONGRATS "
      "CONTRETEMPS CORPS COSMOS CREMAINS CROSSBONES CUTLAS CYCLOPS DEGAS DIABETES DICKENS "
      "DIDDUMS DOLDRUMS DRUTHERS EDGEWAYS ENDWAYS ERYSIPELAS ETHOS FAECES FECES FORCEPS FRACAS "
      "GAS GASWORKS GLANS GRAVITAS HERPES HIJINKS HOLS HUSTINGS IMPATIENS INNARDS ISOSCELES "
      "JEGGINGS LAZYBONES LEASTWAYS LENGTHWAYS LENS LITOTES LONGWAYS MADRAS MATRES MENSERVANTS "
      "MESDAMES MESDEMOISELLES MESSEIGNEURS MESSIEURS MINISERIES MUGGINS NIGHTCLOTHES NOWADAYS "
      "OFTENTIMES OFTTIMES OODLES OOPS PANCREAS PATERFAMILIAS PATHOS PATRESFAMILIAS PERHAPS "
      "PIKESTAVES PILATES PLAINCLOTHES QUADRICEPS QUARTERSTAVES REVERS RHINOCEROS RICKETS "
      "SAPIENS SASSAFRAS SAWBONES SCABIES SCHNAPPS SCHNAPS SERIES SHINSPLINTS SMARTYPANTS "
      "SOAPSUDS SONSOFBITCHES SUBSPECIES TEARGAS THERMOS TREWS TRICERATOPS TRIPOS TURPS "
      "UNDERSHORTS UNDERTHINGS WALKIES WAS WHEREAS YONKS ZOUNDS ";
  const auto whole = text::tokens(kWhole);
  const DefaultWords words;
  Strings lacking;
  for (const std::string& word : words.all) {
    const auto has_ending = [&](const char* ending) { return word.ends_with(ending); };
    if (word.size() > 2 && word.ends_with('S') &&
        std::ranges::none_of(std::array{"SS", "US", "IS", "ICS"}, has_ending) &&
        !words.has_singular(word) && DefaultWords::tier(word) <= Tier{60} &&
        std::ranges::count(whole, word) == 0)
      lacking.push_back(word);
  }
  CAPTURE(lacking);
  CHECK(lacking.empty());
}

TEST_CASE("no verb or adjective in the default dictionary lacks its stem", "[engine]") {
  const DefaultWords words;
  // UG would be a two-letter word, and those are a list apart. The rest are no inflections.
  CHECK(words.stemless("ED", "ING") ==
        Strings{"INBRED", "MULTISKILLED", "SACRED", "STRAITLACED", "UGGED"});
  CHECK(words.stemless("EST", "ER") ==
        Strings{"CONFEST", "CONQUEST", "DETEST", "FARTHEST", "INFEST", "QUEEST", "RECONQUEST"});
}

}  // namespace wordhall::test
