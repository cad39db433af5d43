#include "engine/base/corpus.hpp"
#include "engine/base/json.hpp"
#include "engine/boggle/dice.hpp"
#include "engine/boggle/faces.hpp"
#include "engine/boggle/grid_search.hpp"
#include "engine/boggle/puzzle.hpp"
#include "engine/boggle/solver.hpp"
#include "support/fixtures.hpp"

namespace wordhall::test {
namespace {

Strings boggle_words(const Lexicon& lexicon, std::string_view grid, boggle::Options options = {}) {
  Strings words;
  for (const auto& found : boggle::Solver(lexicon).find_words(
           must(boggle::parse_grid(grid, lexicon.alphabet())), options)) {
    words.push_back(lexicon.alphabet().spell(found.word));
  }
  return words;
}

std::string grid_read_from(std::string_view text) {
  const auto grid = boggle::parse_grid(text, classic().alphabet());
  if (!grid) return grid.error().message;
  return fmt::format("{}x{} {}", grid->rows, grid->columns,
                     classic().alphabet().spell({grid->cells.begin(), grid->cells.end()}));
}

}  // namespace

TEST_CASE("a grid reads the same however it is typed", "[engine]") {
  const std::string text = GENERATE("AB/QD", "abqd", "ABQuD", "ab qd", "AB,QD", " A B / Qu D ",
                                    "A B Q D", "AB\r\nQD\r\n", "AB/QD/");
  CHECK(grid_read_from(text) == "2x2 ABQD");
}

TEST_CASE("QU in one case is two cells", "[engine]") {
  CHECK(grid_read_from("QUIT") == "2x2 QUIT");
  CHECK(grid_read_from("quit") == "2x2 QUIT");
  CHECK(grid_read_from("Quit") == Containing{"3 cells make no square"});
}

TEST_CASE("a faulty grid is refused with its cause", "[engine]") {
  CHECK(grid_read_from("ABC/DE") == Containing{"row 2 has 2 cells but row 1 has 3"});
  CHECK(grid_read_from("AB/C4") == Containing{"\"4\""});
  CHECK(grid_read_from(std::string(81, 'A')) == Containing{"at most 8x8"});
  CHECK(grid_read_from("ABCDEFGHI/ABCDEFGHI") == Containing{"at most 8x8"});
  CHECK(grid_read_from("/") == Containing{"empty"});
}

TEST_CASE("the Qu face is two letters of a word", "[engine]") {
  const Lexicon lexicon = lexicon_of("QAT QUA QUAT TAQ");
  CHECK(boggle_words(lexicon, "QA/TX") == Strings{"QUA", "QUAT"});
  CHECK(boggle_words(lexicon, "QA/TX", {.min_length = 4}) == Strings{"QUAT"});
}

TEST_CASE("wrapping joins the edges but never uses a cell twice", "[engine]") {
  const Lexicon lexicon = lexicon_of("CAT TACT");
  CHECK(boggle_words(lexicon, "ATXC/XXXX").empty());
  CHECK(boggle_words(lexicon, "ATXC/XXXX", {.wrap = true}) == Strings{"CAT"});
}

TEST_CASE("a word of more than fifteen letters scores", "[engine]") {
  const Lexicon lexicon = lexicon_of("INSTITUTIONALISATIONS");
  const boggle::Grid grid =
      must(boggle::parse_grid("INSTITU/LANOITX/ISATION/XXXXXXS", lexicon.alphabet()));
  CHECK(boggle::Scorer(lexicon).summarise(grid, {}) == boggle::Summary{.count = 1, .score = 11});
}

TEST_CASE("dice spell CH and L·L letter by letter", "[engine]") {
  const auto dice = [](std::string_view words, std::string_view language) {
    return must(boggle::letter_by_letter(lexicon_of(words, must(TileSet::builtin(language)))));
  };
  CHECK(boggle_words(dice("OCHO", "spanish"), "OC/HO") == Strings{"OCHO"});
  CHECK(boggle_words(dice("AL·LE QUE", "catalan"), "ALX/QEL") == Strings{"ALLE", "QUE"});
}

TEST_CASE("a player's word is accepted exactly if the solver finds it", "[engine]") {
  const TileSet tiles = must(TileSet::builtin(GENERATE("english", "spanish")));
  const Lexicon lexicon =
      lexicon_of("QUE QUESO CHE ECHO OCHO COSE ESO OSO SECO QUEQUE ESQ SO", tiles);
  const Lexicon for_dice = must(boggle::letter_by_letter(lexicon));
  const boggle::Puzzle puzzle{.grid = must(boggle::parse_grid("QES/HCO/OAA", for_dice.alphabet())),
                              .options = {.wrap = GENERATE(false, true)}};
  std::vector<Word> accepted;
  for_dice.graph().for_each_word([&](WordView word) {
    if (const auto found = boggle::check_word(puzzle, boggle::Faces(tiles), lexicon,
                                              for_dice.alphabet().spell(word), {}))
      accepted.push_back(found->word);
  });
  CHECK(accepted.size() >= 7);
  CHECK(std::ranges::equal(accepted,
                           boggle::Solver(for_dice).find_words(puzzle.grid, puzzle.options), {}, {},
                           &boggle::FoundWord::word));
}

TEST_CASE("dice roll every size in every language, with vowels enough", "[engine]") {
  for (const std::string_view language : corpus::names("tiles")) {
    const boggle::Faces faces(must(TileSet::builtin(language)));
    for (int side = boggle::kSmallestRoll; side <= boggle::kLargestRoll; ++side) {
      const boggle::Grid grid = boggle::roll(side, faces.letters(), Secret::from_seed(side));
      CHECK(must(boggle::parse_grid(to_string(grid, faces.alphabet()), faces.alphabet())).cells ==
            grid.cells);
      if (faces.letters().vowels().empty()) continue;  // Hebrew writes none.
      CHECK(4 * std::ranges::count_if(
                    grid.cells,
                    [&](Letter face) { return faces.letters().vowels().contains(face); }) >=
            side * side);
    }
  }
}

TEST_CASE("the scorer agrees with the solver on grids rich in words, in a large alphabet too",
          "[engine]") {
  const Rules polish = rules_with(R"({"tiles":"polish"})");
  Json tiles = polish.tiles.to_json();
  tiles["tiles"].push_back({{"letter", "X"}, {"count", 1}, {"points", 1}});
  const Lexicon large = lexicon_of("ŻÓŁW ŻAX XAŻ AXA ŁAŻ WÓŁ ŹAŻ", must(TileSet::from_json(tiles)));
  for (const auto& [lexicon, text] :
       {std::pair(default_lexicon(), "RSCLS/DEIAE/GNTRP/IAESO/LMIDC"),
        {default_lexicon(), "SERSPATG/LINESERS/TAINQTES/RSEDALIN"},
        {default_lexicon(), "SERSPATG/LINESERS/TAINQTES/RSEDALIN/GNITRESP"},
        {large, "ŻÓW/AŁA/XŹŻ"}}) {
    const boggle::Grid grid = must(boggle::parse_grid(text, lexicon.alphabet()));
    const boggle::Options options{.wrap = true};
    const auto count = std::ssize(boggle::Solver(lexicon).find_words(grid, options));
    CHECK(count > 4);
    for (const Instructions instructions : {Instructions::kBest, Instructions::kPortable})
      CHECK(boggle::Scorer(lexicon, instructions).summarise(grid, options).count == count);
  }
}

TEST_CASE("a scorer counts a word afresh however many grids ago it last met it", "[engine]") {
  const Lexicon lexicon = lexicon_of("TEA DOG");
  const boggle::Grid tea = must(boggle::parse_grid("TEA/", lexicon.alphabet()));
  const boggle::Grid dog = must(boggle::parse_grid("DOG/", lexicon.alphabet()));
  boggle::Scorer scorer(lexicon);
  for (const int between : {UINT16_MAX - 1, UINT16_MAX}) {
    CHECK(scorer.summarise(tea, {}).count == 1);
    int dogs = 0;
    for (int grid = 0; grid < between; ++grid) dogs += scorer.summarise(dog, {}).count;
    CHECK(dogs == between);
  }
  CHECK(scorer.summarise(tea, {}).count == 1);
}

TEST_CASE("annealing finds the four letters that make the most words", "[engine]") {
  const Lexicon lexicon = lexicon_of("TEA EAT ATE TEAS SEAT EAST SET SAT DOG GOD GODS DOGS");
  boggle::Scorer scorer(lexicon);
  const boggle::ScoredGrid best =
      anneal(scorer, lexicon.tiles(), 2, 2, {}, Random(), [](const auto&) { return true; });
  CHECK(best.summary == boggle::Summary{.count = 8, .score = 8});
}

}  // namespace wordhall::test
