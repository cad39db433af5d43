#include "cli/display/board_view.hpp"
#include "engine/crossword/placement.hpp"
#include "engine/formats/notation.hpp"
#include "protocol/games/crossword/view.hpp"
#include "support/fixtures.hpp"

namespace wordhall::test {

TEST_CASE("a word typed in small letters takes a blank only where it must", "[cli]") {
  const View view{
      .table = {.board = board_after({"8G CAT"})}, .seat = Seat{0}, .rack = rack_of("?EST")};
  const protocol::CrosswordView game(std::make_shared<const Rules>(classic()), view, {});
  const auto read = [&](std::string_view typed) { return must(game.read_typed(typed, false)); };
  CHECK(read("j8 set") == "J8 SET");
  CHECK(read("j8 sets") == "J8 SETs");
  CHECK(read("j8 sexy") == "J8 SExY");
  CHECK(read("8g cats") == "8G catS");
  CHECK(read("J8 sET") == "J8 sET");
  CHECK(read("J8 Se") == "J8 Se");
  CHECK(must(game.read_typed("J8 Se", true)) == "J8 SE");
}

TEST_CASE("a plain board marks the last play and explains its signs", "[cli]") {
  const Rules rules =
      rules_with(R"({"tiles":"catalan","board":{"rows":["T...", ".d.#"],"start":"B1"}})");
  Board board;
  const Play play =
      lay_out(rules.layout, board, std::get<Placement>(move_of("1B aL·L", rules))).value();
  board.place(play);
  CHECK(cli::draw_board(rules, board, play, false) ==
        "    A  B  C  D \n"
        " 1  = (a)L·L . \n"
        " 2  .  '  .  # \n"
        "    ' letter x2  = word x3  # blocked\n");
}

}  // namespace wordhall::test
