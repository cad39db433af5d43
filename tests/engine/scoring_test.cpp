#include "engine/crossword/scoring.hpp"

#include "engine/formats/notation.hpp"
#include "support/fixtures.hpp"

namespace wordhall::test {
namespace {

// "WORD points ... = total", or the refusal's code.
std::string scored(const Board& board, std::string_view move, const Rules& rules = classic()) {
  const auto play = check_placement(rules, board, {}, std::get<Placement>(move_of(move, rules)));
  if (!play) return describe(play.error(), rules.alphabet()).code;
  const PlayScore points = score_play(rules, board, *play);
  std::string text;
  for (const ScoredWord& formed : points.words) {
    text += fmt::format("{} {} ", to_string(formed.word.tiles, rules.alphabet()), formed.points);
  }
  return text + fmt::format("= {}", points.total);
}

}  // namespace

TEST_CASE("letter premiums count, and a blank scores nothing on one", "[engine]") {
  CHECK(scored({}, "8D JOKER") == "JOKER 48 = 48");
  CHECK(scored({}, "8D jOKER") == "jOKER 16 = 16");
}

TEST_CASE("a blank scores nothing in either word", "[engine]") {
  CHECK(scored(board_after({"8G CAT"}), "J8 sO") == "sO 1 CATs 5 = 6");
}

TEST_CASE("only new tiles earn premiums, however the old ones are written", "[engine]") {
  const std::string move =
      GENERATE("8G CATS", "8G ...S", "8G (CAT)S", "8g catS", "8J S", "J8 S", "8g.CATS");
  CHECK(scored(board_after({"8G CAT"}), move) == "CATS 6 = 6");
}

TEST_CASE("a whole rack earns the bonus, and two word premiums multiply", "[engine]") {
  CHECK(scored({}, "8H RETAINS") == "RETAINS 16 = 66");
  CHECK(scored(board_after({"D1 AT"}), "1A RETAINER") == "RETAINER 72 = 122");
  CHECK(scored({}, "8H CAT", rules_with(R"({"rack_size":3,"bingo_bonus":5})")) == "CAT 10 = 15");
}

TEST_CASE("each misplacement has its own refusal", "[engine]") {
  const Board board = board_after({"8G CAT"});
  CHECK(scored({}, "1A CAT") == "misses-start");
  CHECK(scored({}, "8H A") == "single-letter");
  CHECK(scored({}, "8A ABCDEFGH") == "too-many-tiles");
  CHECK(scored(board, "1A DOG") == "disconnected");
  CHECK(scored(board, "9J DOG") == "disconnected");
  CHECK(scored(board, "8G DOGS") == "occupied");
  CHECK(scored(board, "8G CAT") == "no-new-tiles");
  CHECK(scored(board, "8G CAT.S") == "leaves-gap");
  CHECK(scored(board, "8N DOG") == "off-board");
  CHECK(scored(board, "0A DOG") == "off-board");
  CHECK(scored(board, "Z99 DOG") == "off-board");
  CHECK(scored({}, "1A CAT", rules_with(R"({"board":{"rows":["..#"]}})")) == "blocked-square");
}

}  // namespace wordhall::test
