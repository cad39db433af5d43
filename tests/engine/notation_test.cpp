#include "engine/formats/notation.hpp"

#include "engine/formats/cgp.hpp"
#include "support/fixtures.hpp"

namespace wordhall::test {
namespace {

constexpr std::string_view kWindy = "15/15/15/15/15/15/15/3WINdY7/15/15/15/15/15/15/15";

}  // namespace

TEST_CASE("every program's way of writing a move is read", "[engine]") {
  const auto [text, ours] =
      GENERATE(table<std::string, std::string>({{"8d WINdY", "8D WINdY"},
                                                {" e3\tJAVE(LI)N ", "E3 JAVELIN"},
                                                {"E3 JAVE..N", "E3 JAVE..N"},
                                                {"8d.WORD", "8D WORD"},
                                                {"-cb?a", "-?ABC"},
                                                {"ex ABC", "-ABC"},
                                                {"(exch ABC)", "-ABC"},
                                                {"Exchange A B C", "-ABC"},
                                                {"ex.ABC", "-ABC"},
                                                {"-", "-"},
                                                {"PASS", "-"}}));
  CHECK(to_string(move_of(text), classic().alphabet()) == ours);
}

TEST_CASE("what is no move is refused with the way to write one", "[engine]") {
  const auto refusal = [](std::string_view text) {
    return message_of(parse_move(text, classic().alphabet()));
  };
  for (const char* text : {"", "WORD", "8D", "88 WORD", "8D TWO WORDS"})
    CHECK(refusal(text) == Containing{"write 8D WORD"});
  CHECK(refusal("8D WO?D") == Containing{"lower case"});
  CHECK(refusal("8D W0RD") == Containing{"\"0\""});
  CHECK(refusal("8D ()") == Containing{"has no letters"});
  CHECK(refusal("-4") == Containing{"names its tiles"});
  CHECK(refusal("8A " + std::string(22, 'A')) == Containing{"longer than any board"});
}

TEST_CASE("tiles of several letters are read bare or in brackets, and written in brackets",
          "[engine]") {
  const Rules catalan = rules_with(R"({"tiles":"catalan"})");
  CHECK(to_string(move_of("8H Al·lANY", catalan), catalan.alphabet()) == "8H A[l·l]A[NY]");
  CHECK(move_of("8H A[l·l]A[NY]", catalan) == move_of("8H Al·lANY", catalan));
}

TEST_CASE("a CGP line gives the board, racks, scores and variant", "[engine]") {
  const std::string line =
      std::string(kWindy) + " ADEEGI?/Z -3/28 2 lex NWL23; ld french; bb 35; tmr 1/2;";
  const Position position = must(parse_cgp(line, classic()));
  CHECK(position.board == board_after({"8D WINdY"}));
  CHECK(position.racks == std::array{rack_of("?ADEEGI"), rack_of("Z")});
  CHECK(position.scores == std::array{-3, 28});
  CHECK(position.scoreless_turns == 2);
  CHECK(must(cgp_variant(line)) ==
        Variant{.tiles = "french", .rows = 15, .bingo_bonus = 35, .lexicon = "NWL23"});
  CHECK(to_cgp(position, classic(), "NWL23") ==
        std::string(kWindy) + " ?ADEEGI/Z -3/28 2 lex NWL23;");
  CHECK(movers_view(classic(), position).table.bag_size == 100 - 5 - 14);
}

TEST_CASE("CGP operations are followed as MAGPIE writes them, or without semicolons", "[engine]") {
  const std::string operations =
      GENERATE("-lex FRA20 -ld french -bb 35", "gid bb; oru lex FRA20 ld french bb 35");
  CHECK(must(cgp_variant(std::string(kWindy) + " / 0/0 0 " + operations)) ==
        Variant{.tiles = "french", .rows = 15, .bingo_bonus = 35, .lexicon = "FRA20"});
}

TEST_CASE("a board of one row survives CGP", "[engine]") {
  const Rules rules = rules_with(R"({"board":{"rows":["....."]}})");
  const Position position{.board = board_after({"1B CAT"}, rules), .racks = {rack_of("S")}};
  CHECK(must(parse_cgp(to_cgp(position, rules), rules)) == position);
}

TEST_CASE("a faulty CGP line is refused with the place", "[engine]") {
  const auto refusal = [](const std::string& line) {
    return message_of(parse_cgp(line, classic()));
  };
  const std::string board(kWindy);
  CHECK(refusal(board) == Containing{"not a CGP position"});
  CHECK(refusal("15/15 / 0/0 0") == Containing{"2 rows, not 15"});
  CHECK(refusal("14A" + board + " / 0/0 0") == Containing{"row 1: \"14A15\" adds up to 30"});
  CHECK(refusal("99999999999999999999" + board + " / 0/0 0") == Containing{"row 1"});
  CHECK(refusal(board + " ABCDEFGH/ 0/0 0") == Containing{"more than 7 tiles"});
  CHECK(refusal(board + " ABC 0/0 0") == Containing{"racks"});
  CHECK(refusal(board + " ABC/ 0/x 0") == Containing{"\"x\" is not a number"});
  CHECK(refusal(board + " ABC/ 0/0 -1") == Containing{"scoreless"});
  CHECK(refusal(board + " ?/? 0/0 0") == Containing{"hold 3 of the blank"});
}

}  // namespace wordhall::test
