#include "support/fixtures.hpp"

namespace wordhall::test {

using Numbers = std::vector<int>;

TEST_CASE("a play scores, refills the rack and hands on the turn", "[engine]") {
  Scene game(classic(), "CAT", {"ACT?XYZ", "EEEEEEE"}, "BDFG");
  CHECK(game.act(1, "-") == "out-of-turn");
  CHECK(game.act(0, "8G CAt") == "ok");
  CHECK(game.rack(0) == "BDFTXYZ");
  CHECK(game.scores() == Numbers{8, 0});
  CHECK(game.state.table.bag_size == 1);
  CHECK(game.state.table.to_move == Seat{1});
}

TEST_CASE("the speller refuses a bad cross word by name, and the player tries again", "[engine]") {
  Scene game(classic(), "OVA APP PA AA UMPS", {"OVAUMSE", "APPEEEE"}, "EEEEEEEEE");
  REQUIRE(game.act(0, "8G OVA") == "ok");
  REQUIRE(game.act(1, "7I APP") == "ok");
  CHECK(game.act(0, "J5 UMPS") == "unknown-words");
  CHECK(game.last_message == "OVAS is not in the dictionary");
  CHECK(game.state.table.to_move == Seat{0});
}

TEST_CASE("a refused seven-tile phony leaves no bonus behind", "[engine]") {
  Scene game(classic(), "CAT", {"CATXYZQ", "EEEEEEE"}, "EEEEEEE");
  CHECK(game.act(0, "8G CATXYZQ") == "unknown-words");
  CHECK(game.act(0, "1A CAT") == "misses-start");
  CHECK(game.act(0, "8G CAT") == "ok");
  CHECK(game.scores() == Numbers{10, 0});
}

TEST_CASE("tiles must be on the rack, and a blank is no letter's tile", "[engine]") {
  Scene game(classic(), "CAT", {"CA?", "E"}, "EEEEEEE");
  CHECK(game.act(0, "8G CAT") == "not-on-rack");
  CHECK(game.last_message == Containing{"lacks T"});
  CHECK(game.act(0, "8G cAt") == "not-on-rack");
  CHECK(game.act(0, "-CC") == "not-on-rack");
}

TEST_CASE("an exchange needs seven tiles in the bag, and draws before it returns", "[engine]") {
  Scene seven(classic(), "CAT", {"QQQQQQQ", "E"}, "ABCDEFG");
  CHECK(seven.act(0, "-QQQQQQQ") == "ok");
  CHECK(seven.rack(0) == "ABCDEFG");
  CHECK(seven.state.bag.size() == 7);

  Scene six(classic(), "CAT", {"Q", "E"}, "ABCDEF");
  const GameState before = six.state;
  CHECK(six.act(0, "-Q") == "bag-too-small");
  CHECK(six.last_message == "this exchange needs 7 tiles in the bag, which holds 6");
  CHECK(six.state == before);
}

TEST_CASE("three rounds without a play end the game, at any size of table", "[engine]") {
  const int players = GENERATE(1, 2, 3, 4);
  const Lexicon lexicon = lexicon_of("CAT");
  GameState state =
      crossword::replay(classic(), crossword::start_game(classic(), players, Secret::from_seed(1)));
  while (!state.table.ending && state.table.turns_taken < 100) {
    const auto events =
        crossword::decide(classic(), lexicon, state, state.table.to_move, Move(Pass{}));
    for (const crossword::Event& event : events.value()) crossword::evolve(classic(), state, event);
  }
  CHECK(state.table.turns_taken == 3 * players);
  CHECK(must(state.table.ending).reason == EndReason::kScoreless);
}

TEST_CASE("a scoreless ending counts the rack as it is after the last exchange", "[engine]") {
  Scene game(classic(), "CAT", {"ZZ", "AEINQRS"}, "EAAAAAA");
  for (const int seat : {0, 1, 0, 1, 0}) REQUIRE(game.act(seat, "-") == "ok");
  CHECK(game.act(1, "-Q") == "ok");
  CHECK(game.scores() == Numbers{-20, -7});
  CHECK(game.winners() == Numbers{1});
  CHECK(game.act(0, "-") == "game-over");
}

TEST_CASE("a play, even one that scores nothing, restarts the scoreless count", "[engine]") {
  Scene game(classic(), "AT", {"E", "??E"}, "");
  for (const int seat : {0, 1, 0, 1, 0}) REQUIRE(game.act(seat, "-") == "ok");
  CHECK(game.act(1, "8H at") == "ok");
  CHECK_FALSE(game.state.table.ending);
  CHECK(game.state.table.scoreless_turns == 0);
}

TEST_CASE("going out moves the racks as the rules say", "[engine]") {
  const auto [rule, scores] =
      GENERATE(table<std::string, Numbers>({{"transfer", {112, 90, 98, 100}},
                                            {"double", {124, 100, 100, 100}},
                                            {"ignore", {100, 100, 100, 100}}}));
  Scene game(rules_with(R"({"end_racks":")" + rule + "\"}"), "CAT", {"CAT", "Q", "AE", "?"}, "");
  for (Standing& seat : game.state.table.seats) seat.score = 100;
  game.state.table.seats[0].score = 90;
  CHECK(game.act(0, "8G CAT") == "ok");
  CHECK(game.scores() == scores);
  CHECK(must(game.state.table.ending).reason == EndReason::kOut);
  CHECK(game.winners() == (rule == "ignore" ? Numbers{0, 1, 2, 3} : Numbers{0}));
}

TEST_CASE("an empty bag ends nothing while everyone holds tiles", "[engine]") {
  Scene game(classic(), "AT", {"ATXYZ", "EE"}, "");
  CHECK(game.act(0, "8H AT") == "ok");
  CHECK_FALSE(game.state.table.ending);
}

TEST_CASE("whoever resigns loses, even from the lead and out of turn", "[engine]") {
  Scene game(classic(), "CAT", {"CATS", "Q"}, "E");
  REQUIRE(game.act(0, "8G CAT") == "ok");
  CHECK(game.act(0, "resign") == "ok");
  CHECK(game.scores() == Numbers{10, 0});
  CHECK(game.winners() == Numbers{1});
}

TEST_CASE("the others play on when one of three resigns", "[engine]") {
  Scene game(classic(), "CAT", {"Z", "Q", "CAT"}, "");
  CHECK(game.act(0, "resign") == "ok");
  CHECK(game.act(0, "resign") == "resigned");
  for (const int seat : {1, 2, 1}) REQUIRE(game.act(seat, "-") == "ok");
  CHECK(game.act(2, "8G CAT") == "ok");
  CHECK(game.scores() == Numbers{0, -10, 20});
}

TEST_CASE("a player who is removed with their score pays for no overtime", "[engine]") {
  Scene game(rules_with(R"({"leaver":"removed"})"), "CAT", {"CATXYZQ", "EEEEEEE"}, "EEEEEEE");
  REQUIRE(game.act(0, "8G CAT") == "ok");
  const auto events = crossword::decide(game.rules, game.lexicon, game.state, Seat{0},
                                        Resign{EndReason::kLeft}, {10, 20});
  for (const crossword::Event& event : events.value())
    crossword::evolve(game.rules, game.state, event);
  CHECK(game.scores() == Numbers{0, -20});
}

TEST_CASE("a lone player goes out with nothing to gain", "[engine]") {
  Scene game(classic(), "CAT", {"CAT"}, "");
  CHECK(game.act(0, "8G CAT") == "ok");
  CHECK(game.scores() == Numbers{10});
  CHECK(game.winners() == Numbers{0});
}

}  // namespace wordhall::test
