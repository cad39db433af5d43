#include <set>

#include "engine/base/corpus.hpp"
#include "engine/base/json.hpp"
#include "engine/boggle/dice.hpp"
#include "engine/boggle/puzzle.hpp"
#include "engine/boggle/scorer.hpp"
#include "engine/boggle/solver.hpp"
#include "support/fixtures.hpp"

namespace wordhall::test {
namespace {

boggle::Grid english_grid(std::string_view text) {
  return must(boggle::parse_grid(text, classic().alphabet()));
}

// As it is printed, or else why it is refused.
std::string reprinted(std::string_view text, const Alphabet& alphabet = classic().alphabet()) {
  const auto grid = boggle::parse_grid(text, alphabet);
  return grid ? to_string(*grid, alphabet) : grid.error().message;
}

// The plain twin: it knows the faces only as text, and tries every path.
bool spells_on(const boggle::Puzzle& puzzle, const Strings& faces, std::string_view rest,
               std::vector<int> path = {}) {
  if (rest.empty()) return true;
  for (int cell = 0; cell < std::ssize(faces); ++cell) {
    if (!rest.starts_with(faces[cell]) || std::ranges::count(path, cell) > 0 ||
        (!path.empty() && !puzzle.touch(path.back(), cell)))
      continue;
    path.push_back(cell);
    if (spells_on(puzzle, faces, rest.substr(faces[cell].size()), path)) return true;
    path.pop_back();
  }
  return false;
}

int plain_points(int letters, boggle::Scoring scoring) {
  if (letters > 8) return scoring == boggle::Scoring::kLongWords ? 2 * letters : 11;
  return std::array{0, 0, 0, 1, 1, 2, 3, 5, 11}.at(letters);
}

// Few letters, so that words are many and most can be traced in several ways.
const Strings kTestFaces = {"A",  "E",   "T",  "H",  "U",   "QU", "TH",
                            "HE", "EAT", "QA", "AQ", "QUE", "#"};

const std::string& any_face(Random& random) {
  return kTestFaces[random.below(static_cast<int>(kTestFaces.size()))];
}

Lexicon words_made_of_faces(Random& random) {
  std::string words;
  for (int count = 0; count < 400; ++count) {
    for (int faces = 2 + random.below(4); faces > 0; --faces) words += any_face(random);
    words += random.below(8) == 0 ? "TQ " : "A ";
  }
  std::ranges::replace(words, '#', 'T');
  return lexicon_of(words);
}

}  // namespace

TEST_CASE("separators or brackets make a face of several letters, in any case", "[engine]") {
  const std::string text =
      GENERATE("An T S/He # Q/O Ing E", "an t s / he # qu / o ing e", "AN,T,S/HE,#,QU/O,ING,E",
               "An T S\nHe . Qu\nO Ing E\n", "An T S He ■ Q O Ing E", "An T S, He # Qu, O Ing E",
               "[An]TS/[HE]#Q/O[ing]E", "[An]TS[He]#[Qu]O[Ing]E", "[An]TS [He]#Q O[Ing]E");
  CHECK(reprinted(text) == "[An]TS/[He]#Q/O[Ing]E");
}

TEST_CASE("a row without separators has a cell for each letter", "[engine]") {
  CHECK(reprinted("An T S/HAT/OQuE") == "[An]TS/HAT/OQE");
  CHECK(reprinted("ść a/ż ó", must(TileSet::builtin("polish")).alphabet()) == "[Ść]A/ŻÓ");
}

TEST_CASE("text that makes a grid letter by letter is read so", "[engine]") {
  const auto other = [](std::string_view text) {
    const auto grid = boggle::other_reading(text, classic().alphabet());
    return grid ? to_string(*grid, classic().alphabet()) : "";
  };
  CHECK(reprinted("An T/He S") == "ANT/HES");
  CHECK(other("An T/He S") == "[An]T/[He]S");
  CHECK(reprinted("An #/He S") == "[An]#/[He]S");
  CHECK(reprinted("A# HE") == "A#/HE");
  CHECK(reprinted("Cats Dogs Hens Pigs") == "CATS/DOGS/HENS/PIGS");
  CHECK(other("Cats Dogs Hens Pigs").empty());
  CHECK(other("A B/Qu D").empty());
}

TEST_CASE("a slip in a grid is not taken for a face", "[engine]") {
  CHECK(reprinted("CATS DOGS HENS PIG") == Containing{"row 4 has 3 cells but row 1 has 4"});
  CHECK(reprinted("An T S/He O") == Containing{"row 2 has 2 cells but row 1 has 3"});
  CHECK(reprinted("[An/TS") == Containing{"and then a ]"});
  CHECK(reprinted("[]A/TS") == Containing{"and then a ]"});
  CHECK(reprinted("A B/T# S") == Containing{"row 2, cell 1: a blocked cell is one #"});
  CHECK(reprinted("A[Abcdefg]/TS") == Containing{"row 1, cell 2: a face has at most 6"});
}

TEST_CASE("a face is used whole, and a blocked cell not at all", "[engine]") {
  const Lexicon lexicon = lexicon_of("ANT ANTS OAT OATH THO STAN");
  const boggle::Puzzle puzzle{.grid = english_grid("OA[Th]/###/[An]TS")};
  Strings words;
  for (const auto& found : boggle::Solver(lexicon).find_words(puzzle.grid, {}))
    words.push_back(lexicon.alphabet().spell(found.word));
  CHECK(words == Strings{"ANT", "ANTS", "OATH", "STAN"});
  CHECK(code_of(find_on_grid(puzzle, lexicon.alphabet(), "oat")) == "not-on-grid");
  // It may yet become OATH.
  CHECK(must(trace(puzzle, lexicon.alphabet(), must(lexicon.alphabet().read_word("OAT")))) ==
        boggle::Trail{0, 1, 2});
}

TEST_CASE("solver, scorer and tracer agree with a plain search on any faces", "[engine]") {
  Random random(Secret::from_seed(1));
  const Lexicon lexicon = words_made_of_faces(random);
  const Alphabet& alphabet = lexicon.alphabet();
  boggle::Solver solver(lexicon);
  boggle::Scorer scorer(lexicon);
  boggle::Scorer portable(lexicon, Instructions::kPortable);
  int total = 0;
  for (int trial = 0; trial < 120; ++trial) {
    const int columns = 1 + random.below(7);
    Strings faces(static_cast<std::size_t>(columns) * (1 + random.below(7)));
    std::string text;
    for (int cell = 0; std::string & face : faces) {
      face = any_face(random);
      text += (face == "#" ? face : '[' + face + ']') + (++cell % columns == 0 ? "/" : "");
    }
    CAPTURE(text);
    const boggle::Puzzle puzzle{.grid = english_grid(text),
                                .options = {.wrap = random.below(2) == 0,
                                            .min_length = 3 + random.below(3),
                                            .scoring = static_cast<boggle::Scoring>(trial % 2)}};
    REQUIRE(english_grid(to_string(puzzle.grid, alphabet)) == puzzle.grid);

    Strings expected;
    Strings traced;
    boggle::Summary summary;
    for (const std::string& word : spelled(lexicon)) {
      if (find_on_grid(puzzle, alphabet, word)) traced.push_back(word);
      if (std::ssize(word) < puzzle.options.min_length || !spells_on(puzzle, faces, word)) continue;
      expected.push_back(word);
      ++summary.count;
      summary.score += plain_points(static_cast<int>(word.size()), puzzle.options.scoring);
    }
    Strings solved;
    for (const auto& [word, path] : solver.find_words(puzzle.grid, puzzle.options)) {
      solved.push_back(alphabet.spell(word));
      REQUIRE(letters_along(puzzle.grid, path, alphabet) == word);
    }
    REQUIRE(solved == expected);
    REQUIRE(traced == expected);
    REQUIRE(scorer.summarise(puzzle.grid, puzzle.options) == summary);
    REQUIRE(portable.summarise(puzzle.grid, puzzle.options) == summary);
    total += summary.count;
  }
  CHECK(total > 1000);
}

TEST_CASE("the 5x5 and 6x6 presets have their published shortest word and scores", "[engine]") {
  const auto scores = [](std::string_view preset) {
    const boggle::Options options = preset_with(preset).boggle;
    std::vector<int> points;
    for (int letters = options.min_length; letters <= 11; ++letters)
      points.push_back(word_score(letters, options.scoring));
    return points;
  };
  CHECK(scores("boggle") == std::vector{1, 1, 2, 3, 5, 11, 11, 11, 11});
  CHECK(scores("big-boggle") == std::vector{1, 2, 3, 5, 11, 11, 11, 11});
  CHECK(scores("super-big-boggle") == std::vector{1, 2, 3, 5, 11, 18, 20, 22});
}

TEST_CASE("every roll of the 6x6 dice has one double face, and half have a blocked one",
          "[engine]") {
  const Rules rules = preset_with("super-big-boggle");
  std::set<std::string> doubles;
  int blocked = 0;
  for (int seed = 0; seed < 200; ++seed) {
    const boggle::Grid grid =
        roll(rules.grid_size, rules.tiles, Secret::from_seed(seed), rules.dice);
    REQUIRE(english_grid(to_string(grid, rules.alphabet())) == grid);
    int count = 0;
    for (int cell = 0; cell < 36; ++cell) {
      const std::string face = face_of(grid, cell, rules.alphabet());
      blocked += face == "#" ? 1 : 0;
      if (face.size() == 1) continue;
      doubles.insert(face);
      ++count;
    }
    // Another die has a Qu too.
    REQUIRE((count == 1 ||
             (count == 2 && std::ranges::count(grid.cells, english_grid("Q/").cells[0]) > 0)));
  }
  CHECK(doubles == std::set<std::string>{"An", "Er", "He", "In", "Qu", "Th"});
  CHECK(std::abs(blocked - 100) < 25);
}

TEST_CASE("each set of dice fills its tray with cubes", "[engine]") {
  const Json sets = must(corpus::load("dice", "english")).at("sets");
  for (const auto& [name, count] : {std::pair("small", 16), {"big", 25}, {"super_big", 36}}) {
    CHECK(std::ssize(sets.at(name)) == count);
    for (const Json& die : sets.at(name))
      CHECK(english_grid(die.get<std::string>() + '/').columns == 6);
  }
}

TEST_CASE("a language without dice of its own rolls its tiles under any preset", "[engine]") {
  const TileSet french = must(TileSet::builtin("french"));
  CHECK(boggle::roll(6, french, Secret(), boggle::Dice::kSuperBig) ==
        boggle::roll(6, french, Secret()));
}

TEST_CASE("a seed rolls the grids that it did in release 0.1.0", "[engine]") {
  const auto rolled = [](int side) {
    return to_string(boggle::roll(side, classic().tiles, Secret::from_seed(7).derive("grid", 0)),
                     classic().alphabet());
  };
  CHECK(rolled(4) == "YOHT/UECK/BRGS/EOIH");
  CHECK(rolled(5) == "SSOIA/MNEMY/AOHCA/FLTOT/SUAKA");
  CHECK(rolled(6) == "SSOIAM/NEMYAO/HCAFLT/OTSUAK/ARIFHT/EAEPUG");
}

}  // namespace wordhall::test
