#include "engine/base/corpus.hpp"
#include "engine/base/json.hpp"
#include "engine/formats/preset.hpp"
#include "support/fixtures.hpp"

namespace wordhall::test {
namespace {

// The word's tiles, parted by spaces.
std::string tiles_in(std::string_view language, std::string_view text) {
  const Alphabet alphabet = must(TileSet::builtin(language)).alphabet();
  const auto word = alphabet.read_word(text);
  if (!word) return word.error().code;
  std::string result;
  for (const Letter letter : *word) result += (result.empty() ? "" : " ") + alphabet.label(letter);
  return result;
}

}  // namespace

TEST_CASE("each shipped tile set has its size and total value", "[engine]") {
  const auto [name, count, points] =
      GENERATE(table<std::string, int, int>({{"english", 100, 187},
                                             {"french", 102, 197},
                                             {"german", 102, 202},
                                             {"spanish", 100, 192},
                                             {"italian", 120, 293},
                                             {"dutch", 102, 230},
                                             {"polish", 100, 190},
                                             {"catalan", 100, 189}}));
  CAPTURE(name);
  const TileSet tiles = must(TileSet::builtin(name));
  CHECK(tiles.counts().total() == count);
  CHECK(tiles.points(tiles.counts()) == points);
  CHECK(must(TileSet::from_json(tiles.to_json())).to_json() == tiles.to_json());
}

TEST_CASE("each language folds the accents that have no tile, and keeps the rest", "[engine]") {
  CHECK(tiles_in("english", "café") == "C A F E");
  CHECK(tiles_in("french", "Œuf") == "O E U F");
  CHECK(tiles_in("french", "garçon") == "G A R C O N");
  CHECK(tiles_in("german", "süß") == "S Ü S S");
  CHECK(tiles_in("german", "su\u0308ß") == "S Ü S S");
  CHECK(tiles_in("spanish", "ñandú") == "Ñ A N D U");
  CHECK(tiles_in("spanish", "kilo") == "unknown-tile");
  CHECK(tiles_in("italian", "città") == "C I T T A");
  CHECK(tiles_in("dutch", "ĳs") == "I J S");
  CHECK(tiles_in("polish", "żółć") == "Ż Ó Ł Ć");
  CHECK(tiles_in("catalan", "plaça") == "P L A Ç A");
}

TEST_CASE("a tile may be several letters", "[engine]") {
  CHECK(tiles_in("catalan", "any") == "A NY");
  CHECK(tiles_in("catalan", "coŀlegi") == "C O L·L E G I");
  CHECK(tiles_in("catalan", "què") == "QU E");
  CHECK(tiles_in("spanish", "churro") == "CH U RR O");
  CHECK(tiles_in("spanish", "[CH]OCHO") == "CH O CH O");
}

TEST_CASE("C beside H on a rack is written so that it does not come back as CH", "[engine]") {
  const Rules spanish = rules_with(R"({"tiles":"spanish"})");
  const Rack rack = rack_of("C,H,L,L,?", spanish);
  CHECK(rack.size() == 5);
  CHECK(spanish.alphabet().write(rack) == "?[C]H[L]L");
  CHECK(rack_of("?[C]H[L]L", spanish) == rack);
  CHECK(rack_of("[CH]OOCH", spanish).size() == 5);
  CHECK(rack_of("CHOO", spanish).size() == 3);
}

TEST_CASE("every shipped preset loads, and reads back from its own JSON", "[engine]") {
  for (const std::string_view name : corpus::names("rules")) {
    const Rules rules = must(builtin_rules(name, classic().tiles));
    CHECK(rules.name == name);
    CHECK(to_json(must(rules_from_json(to_json(rules), TileSet()))) == to_json(rules));
  }
  CHECK(must(builtin_rules("super", classic().tiles)).tiles.counts().total() == 200);
  CHECK(must(builtin_rules("super", must(TileSet::builtin("french")))).tiles.name() == "french");
}

TEST_CASE("a faulty preset is refused with the place and the remedy", "[engine]") {
  const auto [preset, message] = GENERATE(table<std::string, std::string>(
      {{R"({"bingo":1})", "unknown key \"bingo\"; the keys are"},
       {R"({"rack_size":9})", "\"rack_size\" must be a whole number from 2 to 8"},
       {R"({"end_racks":"triple"})", "the choices are transfer, double, ignore"},
       {R"({"version":2})", "needs a newer Wordhall"},
       {R"({"tiles":"klingon"})", "not among the built-in tiles: catalan"},
       {R"({"tiles":{"tiles":[{"letter":"A","count":3,"points":1}]}})",
        "3 tiles cannot fill 4 racks"},
       {R"({"tiles":{"tiles":[{"letter":"A"},{"letter":"a"}]}})", "A is listed twice"},
       {R"({"tiles":{"tiles":[{"letter":"\""}]}})", "a tile is 1 to 3 letters"},
       {R"({"board":{"rows":["...",".."]}})", "row 2 has 2 squares"},
       {R"({"board":{"rows":["..x"]}})", "square C1 must be"},
       {R"({"board":{"rows":["QQQQQ"]}})", "multiply to more than 256"},
       {R"({"board":{"rows":["......................"]}})", "1 to 21 squares"}}));
  CHECK(message_of(rules_from_json(must(json::parse_object(preset)), classic().tiles)) ==
        Containing{message});
}

}  // namespace wordhall::test
