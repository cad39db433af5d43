#include "engine/base/corpus.hpp"
#include "engine/base/json.hpp"
#include "engine/evaluation/fitted_leaves.hpp"
#include "engine/formats/cgp.hpp"
#include "engine/formats/notation.hpp"
#include "engine/tiles/language.hpp"
#include "support/fixtures.hpp"

namespace wordhall::test {
namespace {

Rules rules_for_tiles(std::string_view name) {
  return rules_with(fmt::format(R"({{"tiles":"{}"}})", name));
}

}  // namespace

TEST_CASE("each language has its published number of tiles and of points", "[engine]") {
  const auto [name, count, points] =
      GENERATE(table<std::string, int, int>({{"norwegian", 100, 202},
                                             {"swedish", 100, 194},
                                             {"slovene", 100, 180},
                                             {"portuguese", 120, 204},
                                             {"turkish", 100, 201},
                                             {"russian", 104, 224},
                                             {"hebrew", 104, 229}}));
  CAPTURE(name);
  const TileSet tiles = must(TileSet::builtin(name));
  int total = 0;
  for (const Letter letter : tiles.faces()) total += tiles.counts()[letter] * tiles.points(letter);
  CHECK(tiles.counts().total() == count);
  CHECK(total == points);
}

TEST_CASE("a lexicon's name implies its tiles, and a word that only begins like it does not",
          "[engine]") {
  const auto [lexicon, tiles] = GENERATE(table<std::string, std::string>({{"FRA24", "french"},
                                                                          {"rd29.kwg", "german"},
                                                                          {"OSPS50", "polish"},
                                                                          {"FISE2", "spanish"},
                                                                          {"NSF23", "norwegian"},
                                                                          {"DISC2", "catalan"},
                                                                          {"CSW24", "english"},
                                                                          {"frank.txt", ""},
                                                                          {"discarded", ""}}));
  const Language* language = language_of_lexicon(lexicon);
  CHECK((language != nullptr ? language->tiles : "") == tiles);
}

TEST_CASE("every language but English comes with fitted leaves that prize a blank", "[engine]") {
  for (const Language& language : languages()) {
    if (language.tiles == "english") continue;
    CAPTURE(language.name);
    const TileSet tiles = must(TileSet::builtin(language.tiles));
    const FittedLeaves leaves =
        must(FittedLeaves::from_json(must(corpus::load("leaves", language.tiles)), tiles));
    CHECK(leaves.value(must(tiles.alphabet().read_rack("?"))).points() > 10);
  }
}

TEST_CASE("in Turkish the capital of i has a dot, and the lower case of I has none", "[engine]") {
  const Rules rules = rules_for_tiles("turkish");
  const Alphabet& letters = rules.alphabet();
  CHECK(letters.spell(must(letters.read_word("ılık"))) == "ILIK");
  CHECK(letters.spell(must(letters.read_word("ilik"))) == "İLİK");
  CHECK(to_string(move_of("8H ıLiK", rules), letters) == "8H ıLiK");
  CHECK(move_of("8H ıL", rules) != move_of("8H iL", rules));
}

TEST_CASE("a blank is marked without case", "[engine]") {
  const Rules hebrew = rules_for_tiles("hebrew");
  const Move with_blank = move_of("8H [?א]ב", hebrew);
  CHECK(std::get<Placement>(with_blank).tiles[0].is_blank());
  CHECK(to_string(with_blank, hebrew.alphabet()) == "8H [?א]ב");
  CHECK(move_of("8H C[?A]T") == move_of("8H CaT"));
}

TEST_CASE("a Hebrew final form is its usual letter", "[engine]") {
  const Alphabet letters = must(TileSet::builtin("hebrew")).alphabet();
  CHECK(must(letters.read_word("שלום")) == must(letters.read_word("שלומ")));
}

TEST_CASE("every pair of tiles, blank or not, survives CGP and notation", "[engine]") {
  for (const std::string_view name : corpus::names("tiles")) {
    const Alphabet letters = must(TileSet::builtin(name)).alphabet();
    int changed = 0;
    for (const Letter first : letters.letters()) {
      for (const Letter second : letters.letters()) {
        for (const Spelling spelling : {Spelling::kLoose, Spelling::kExact}) {
          const std::array tiles = {Tile(first), Tile::blank_as(second), Tile(second), Tile(first)};
          const std::vector<Glyph> read = letters.read(letters.write(tiles, spelling), spelling);
          changed += std::ranges::equal(read, tiles, {}, &Glyph::tile) ? 0 : 1;
        }
        const Word word{first, second};
        changed += letters.read_word(letters.spell_for_list(word)) == word ? 0 : 1;
      }
    }
    CAPTURE(name);
    CHECK(changed == 0);
  }
}

TEST_CASE("in CGP only a tile of several letters has brackets, as Macondo and MAGPIE want",
          "[engine]") {
  const Rules spanish = rules_for_tiles("spanish");
  const std::string line = "15/15/15/15/15/15/15/5CH[CH][ll]6/15/15/15/15/15/15/15 CH[RR]/ 0/0 0";
  const Position position = must(parse_cgp(line, spanish));
  CHECK(position.racks[0].size() == 3);
  CHECK(to_cgp(position, spanish) == line + " ld spanish; etl 1;");
}

TEST_CASE("Spanish tiles may be exchanged with one in the bag, unless the rules say otherwise",
          "[engine]") {
  CHECK(classic().exchange_minimum == 7);
  CHECK(rules_for_tiles("spanish").exchange_minimum == 1);
  CHECK(rules_with(R"({"tiles":"spanish","exchange_minimum":7})").exchange_minimum == 7);
}

}  // namespace wordhall::test
