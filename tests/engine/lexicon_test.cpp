#include "engine/formats/kwg.hpp"
#include "engine/formats/word_list_reader.hpp"
#include "engine/lexicon/word_search.hpp"
#include "support/fixtures.hpp"

namespace wordhall::test {
namespace {

Strings search(const Lexicon& lexicon, std::string_view pattern, std::string_view rack,
               bool whole = true) {
  WordQuery query{.whole_rack = whole};
  if (!pattern.empty()) query.pattern = must(Pattern::parse(pattern, lexicon.alphabet()));
  if (!rack.empty()) query.rack = must(lexicon.alphabet().read_rack(rack));
  Strings found;
  for (const Word& word : find_words(lexicon, query))
    found.push_back(lexicon.alphabet().spell(word));
  return found;
}

}  // namespace

TEST_CASE("a lone CH is no word, and NY is one tile", "[engine]") {
  const TileSet spanish = must(TileSet::builtin("spanish"));
  WordList words;
  ListReport report;
  must(read_word_list("ch\nche\n", spanish.alphabet(), {}, words, report));
  CHECK(words.size() == 1);
  CHECK(search(lexicon_of("ANY", must(TileSet::builtin("catalan"))), "", "A[NY]") ==
        Strings{"ANY"});
  CHECK(search(lexicon_of("CHOCHO", spanish), "", "[CH]OOCH", false).empty());
}

TEST_CASE("anagrams and patterns", "[engine]") {
  const Lexicon lexicon = lexicon_of("ACT AT CAT CATS COAT COT CUTTER TACT");
  CHECK(search(lexicon, "", "TCA") == Strings{"ACT", "CAT"});
  CHECK(search(lexicon, "", "TC?") == Strings{"ACT", "CAT", "COT"});
  CHECK(search(lexicon, "", "TCA", false) == Strings{"ACT", "AT", "CAT"});
  CHECK(search(lexicon, "C?T*", "") == Strings{"CAT", "CATS", "COT", "CUTTER"});
  CHECK(search(lexicon, "**t*T**", "") == Strings{"CUTTER", "TACT"});
  CHECK(search(lexicon, "*S", "TCA?") == Strings{"CATS"});
}

TEST_CASE("a word keeps its most familiar tier, which survives a download", "[engine]") {
  const auto word = [](std::string_view text) {
    return must(classic().alphabet().read_word(text));
  };
  WordList words;
  words.add(word("CAT"), Tier{50});
  words.add(word("CAT"));
  words.add(word("CAT"), Tier{10});
  words.add(word("CATS"), Tier{20});
  words.add(word("AT"), Tier{80});
  const Lexicon lexicon = must(Lexicon::compile(words, classic().tiles, "test"));
  const Lexicon copy = must(Lexicon::from_portable(Blob(lexicon.portable())));
  CHECK(copy.file() == lexicon.file());
  CHECK(copy.tier(word("CAT")) == Tier{10});
  CHECK(copy.tier(word("CATS")) == Tier{20});
  CHECK(copy.tier(word("AT")) == Tier{80});
}

TEST_CASE("damage anywhere in a dictionary is noticed", "[engine]") {
  const std::string file(lexicon_of("CAT DOG").file());
  int opened = 0;
  for (std::size_t position = 0; position < file.size(); position += position < 64 ? 1 : 37) {
    std::string damaged = file;
    damaged[position] = static_cast<char>(damaged[position] ^ 1);
    opened += Lexicon::open(Blob(damaged)) ? 1 : 0;
    opened += Lexicon::open(Blob(file.substr(0, position))) ? 1 : 0;
  }
  CHECK(opened == 0);
  std::string newer = file;
  newer[8] = 2;
  CHECK(code_of(Lexicon::open(Blob(newer))) == "newer-format");
}

TEST_CASE("a dictionary without today's index opens whole", "[engine]") {
  const Lexicon lexicon = lexicon_of("CAT DOG");
  CHECK(must(Lexicon::open(Blob(lexicon.portable()))).file() == lexicon.file());
}

TEST_CASE("a word graph that loops or leads nowhere is refused", "[engine]") {
  using Node = WordGraph::Node;
  const LetterSet a = LetterSet::of(Letter{1});
  CHECK(code_of(WordGraph::open(std::array{Node(true, {}, 0), Node(false, a, 0)}, 26)) == "ok");
  CHECK_FALSE(WordGraph::open(std::array{Node(true, a, 0)}, 26));
  CHECK_FALSE(WordGraph::open(std::array{Node(false, {}, 0), Node(true, a, 0)}, 26));
  CHECK_FALSE(WordGraph::open(
      std::array{Node(true, {}, 0), Node(false, LetterSet::of(Letter{27}), 0)}, 26));
}

TEST_CASE("a KWG gives its words, and a damaged one an error", "[engine]") {
  const auto word = [](std::string_view text) {
    return must(classic().alphabet().read_word(text));
  };
  const auto read = [](const std::string& bytes) -> Result<Strings> {
    WordList words;
    WH_TRY(read_kwg(bytes, classic().tiles, Tier::kUnrated, words));
    return spelled(WH_TRY(Lexicon::compile(words, classic().tiles, "test")));
  };
  const std::string kwg = kwg_of({word("CAT"), word("CATS"), word("A"), word("DOG")});
  CHECK(must(read(kwg)) == Strings{"CAT", "CATS", "DOG"});
  CHECK(code_of(read(kwg.substr(0, kwg.size() - 1))) == "bad-kwg");
  CHECK(code_of(read(kwg.substr(0, kwg.size() - 4))) == "bad-kwg");
  // A or B, 40 times over.
  std::vector<std::uint32_t> doubling = {(1U << 22) | 1U};
  for (std::uint32_t level = 1; level <= 40; ++level) {
    const std::uint32_t onward = level < 40 ? (2 * level) + 1 : 1U << 23;
    doubling.insert(doubling.end(), {(1U << 24) | onward, (2U << 24) | (1U << 22) | onward});
  }
  CHECK(code_of(read(std::string(bytes_of(doubling)))) == "too-large");
  CHECK(message_of(read(kwg_of({{Letter{1}, Letter{32}}}))) == Containing{"--tiles"});
  const std::array<std::uint32_t, 2> loop = {0x00400001, 0x01400001};
  CHECK(message_of(read(std::string(bytes_of(loop)))) == Containing{"loops"});
}

#if WORDHALL_USES_SCOWL
TEST_CASE("the default dictionary has game words, and no letter plurals or slurs", "[engine]") {
  const Lexicon& lexicon = default_lexicon();
  const auto word = [&](std::string_view text) { return must(lexicon.alphabet().read_word(text)); };
  for (const char* text :
       {"AA", "AB", "ED", "MO", "QI", "ABS", "BIO", "PSI", "CAFE", "COLOR", "COLOUR"}) {
    CAPTURE(text);
    CHECK(lexicon.contains(word(text)));
  }
  for (const char* text : {"BS", "ZS", "KB", "HHD", "PSIA", "LONDON", "WETBACK"}) {
    CAPTURE(text);
    CHECK_FALSE(lexicon.contains(word(text)));
  }
  CHECK(lexicon.tier(word("HOUSE")) == Tier{10});
  CHECK(lexicon.tier(word("AT")) == Tier{10});
  CHECK(lexicon.tier(word("ZYMURGY")) > Tier{35});
}
#endif

}  // namespace wordhall::test
