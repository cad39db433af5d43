#include "engine/evaluation/guessed_leaves.hpp"
#include "engine/evaluation/values.hpp"
#include "engine/formats/klv.hpp"
#include "engine/formats/notation.hpp"
#include "engine/movegen/generator.hpp"
#include "support/fixtures.hpp"

namespace wordhall::test {
namespace {

View facing(const Board& board, const Rack& rack, int bag_size = 0) {
  return {.table = {.board = board, .bag_size = bag_size}, .seat = Seat{0}, .rack = rack};
}

Strings legal_moves(std::string_view words, const View& view, const Rules& rules = classic()) {
  const Lexicon lexicon = lexicon_of(words, rules.tiles);
  Strings moves;
  for (const Candidate& found : MoveGenerator(rules, lexicon).all(view, NoLeaves())) {
    moves.push_back(fmt::format("{} {}", to_string(found.move, rules.alphabet()), found.score));
  }
  std::ranges::sort(moves);
  return moves;
}

// The leaves must be in the file's order.
std::string klv_of(std::initializer_list<std::pair<std::string_view, float>> leaves) {
  std::vector<Word> keys;
  std::vector<float> values;
  for (const auto& [tiles, value] : leaves) {
    const Rack leave = rack_of(tiles);
    keys.emplace_back(leave.begin(), leave.end());
    values.push_back(value);
  }
  const auto count = [](std::size_t n) {
    return std::string(bytes_of(std::array{static_cast<std::uint32_t>(n)}));
  };
  const std::string graph = kwg_of(keys);
  return count(graph.size() / 4) + graph + count(values.size()) + std::string(bytes_of(values));
}

}  // namespace

TEST_CASE("an opening may run either way, and each use of a blank is a play", "[engine]") {
  CHECK(legal_moves("AA", facing({}, rack_of("A?"))) == Strings{"8G Aa 2", "8G aA 2", "8H Aa 2",
                                                                "8H aA 2", "H7 Aa 2", "H7 aA 2",
                                                                "H8 Aa 2", "H8 aA 2"});
}

TEST_CASE("one tile that makes a word both ways is one play", "[engine]") {
  //   . A
  //   A _
  Board board;
  board.set({0, 1}, Tile(Letter{1}));
  board.set({1, 0}, Tile(Letter{1}));
  CHECK(legal_moves("AT", facing(board, rack_of("T"))) == Strings{"1B AT 2", "2A AT 8", "A2 AT 2"});
}

TEST_CASE("exchanges are each distinct choice of tiles, when the bag allows", "[engine]") {
  CHECK(legal_moves("AT", facing({}, rack_of("QVV"), 7)) ==
        Strings{"-Q 0", "-QV 0", "-QVV 0", "-V 0", "-VV 0"});
  CHECK(legal_moves("AT", facing({}, rack_of("QVV"), 6)) == Strings{"- 0"});
}

TEST_CASE("C and H do not stand in for CH", "[engine]") {
  const Rules spanish = rules_with(R"({"tiles":"spanish"})");
  CHECK(legal_moves("CHOCHO", facing({}, rack_of("[CH]OOCH", spanish)), spanish) == Strings{"- 0"});
  CHECK(legal_moves("CHOCHO", facing({}, rack_of("[CH]OO?", spanish)), spanish).size() == 16);
}

TEST_CASE("a word too long for the anagram lists is found, with blanks too", "[engine]") {
  const Board board = board_after({"8E STAND"});
  CHECK(legal_moves("OUTSTANDING", facing(board, rack_of("OUTING"))) ==
        Strings{"8B OUTSTANDING 16"});
  CHECK(legal_moves("OUTSTANDING", facing(board, rack_of("OU??NG"))) ==
        Strings{"8B OUtSTANDiNG 13"});
  CHECK(legal_moves("OUTSTANDING", facing(board, rack_of("O???NG"))) ==
        Strings{"8B OutSTANDiNG 12"});
}

TEST_CASE("the best move weighs the leave against the score", "[engine]") {
  const Lexicon lexicon = lexicon_of("AT ATS");
  MoveGenerator generator(classic(), lexicon);
  const auto best = [&](const std::string& klv) {
    const KlvLeaves leaves = must(KlvLeaves::open(Blob(klv), classic().tiles));
    const Candidate chosen = generator.best(facing({}, rack_of("AST"), 80), leaves);
    return fmt::format("{} {}", to_string(chosen.move, classic().alphabet()),
                       chosen.equity.points());
  };
  CHECK(best(klv_of({{"S", 1.5F}})) == "8F ATS 6");
  CHECK(best(klv_of({{"S", 8.25F}})) == "8G AT 12.25");
  CHECK(best(klv_of({{"S", 8.25F}, {"ST", 20}})) == "-A 20");
}

TEST_CASE("KLV2 values go with their leaves, and a missing leave is worth nothing", "[engine]") {
  const std::string file =
      klv_of({{"?", 1}, {"??", 2}, {"?E", 3}, {"AB", 4}, {"ABC", 5}, {"Z", -6.5F}});
  const KlvLeaves leaves = must(KlvLeaves::open(Blob(file), classic().tiles));
  const auto [leave, points] = GENERATE(table<std::string, double>({{"?", 1},
                                                                    {"??", 2},
                                                                    {"E?", 3},
                                                                    {"AB", 4},
                                                                    {"CAB", 5},
                                                                    {"Z", -6.5},
                                                                    {"A", 0},
                                                                    {"ZZ", 0},
                                                                    {"", 0}}));
  CHECK(leaves.value(rack_of(leave)) == Equity::rounded(points));
}

TEST_CASE("a file that is not KLV2 is refused with the reason", "[engine]") {
  const std::string file = klv_of({{"A", 1}, {"B", 2}});
  const auto open = [](std::string bytes) {
    return KlvLeaves::open(Blob(std::move(bytes)), classic().tiles);
  };
  CHECK(message_of(open(file.substr(0, file.size() - 4))) == Containing{"older KLV"});
  CHECK(code_of(open(file.substr(0, 9))) == "bad-leaves");
  CHECK(code_of(open("A,1.0\nB,2.0\n")) == "bad-leaves");
  CHECK(code_of(open("")) == "bad-leaves");
}

TEST_CASE("the built-in leave values know a good rack from a bad one", "[engine]") {
  const Values english = builtin_values(classic().tiles, default_lexicon());
  const auto value = [&](std::string_view leave) {
    return english.leaves->value(rack_of(leave)).points();
  };
  CHECK(value("?") > value("S"));
  CHECK(value("S") > 5);
  CHECK(value("QU") > value("Q"));
  CHECK(value("AERST") > 10);
  CHECK(value("IIUUO") < -20);

  const Rules polish = rules_with(R"({"tiles":"polish"})");
  const GuessedLeaves guessed(polish.tiles);
  CHECK(guessed.value(rack_of("AINE?", polish)) > guessed.value(rack_of("AINE", polish)));
  CHECK(guessed.value(rack_of("AINW", polish)) > guessed.value(rack_of("ŹĆŃF", polish)));
}

TEST_CASE("best-move search allocates nothing", "[engine]") {
  MoveGenerator generator(classic(), default_lexicon());
  const GuessedLeaves leaves(classic().tiles);
  const View view = facing(board_after({"8D WINDY", "E3 JAVELIN"}), rack_of("AEGRT??"), 70);
  const std::size_t before = allocations();
  const Candidate best = generator.best(view, leaves);
  const std::size_t after = allocations();
  CHECK(after == before);
  CHECK(best.score > 50);
}

}  // namespace wordhall::test
