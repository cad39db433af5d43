#include "engine/formats/gcg_draws.hpp"
#include "engine/formats/gcg_export.hpp"
#include "engine/rating/glicko.hpp"
#include "support/fixtures.hpp"

namespace wordhall::test {
namespace {

Rules challenging(std::string_view penalty = "none") {
  return rules_with(
      fmt::format(R"({{"word_check":"challenge","challenge_penalty":"{}"}})", penalty));
}

// Each step is a seat's number and its action, and must be accepted.
void run(Scene& game, std::initializer_list<std::string_view> steps) {
  for (const std::string_view step : steps) {
    CAPTURE(step);
    REQUIRE(game.act(step[0] - '0', step.substr(2)) == "ok");
  }
}

}  // namespace

TEST_CASE("a phony out-play can be challenged off, and the game goes on", "[engine]") {
  Scene game(challenging(), "CAT AT", {"CAT", "AT"}, "");
  run(game, {"0 8G CTA"});
  CHECK_FALSE(game.state.table.ending);
  CHECK(game.act(1, "8H AT") == "under-review");
  run(game, {"1 no"});
  CHECK(game.rack(0) == "ACT");
  CHECK(game.scores() == std::vector{0, 0});
  CHECK(game.state.table.scoreless_turns == 1);
  CHECK(game.act(1, "1A AT") == "misses-start");
  run(game, {"1 8H AT", "0 yes"});
  CHECK(game.winners() == std::vector{1});
}

TEST_CASE("a failed challenge of the out-play ends a game of four with the right racks",
          "[engine]") {
  Scene game(challenging(), "CAT", {"CAT", "Q", "AE", "?"}, "");
  for (Standing& seat : game.state.table.seats) seat.score = 100;
  game.state.table.seats[0].score = 90;
  run(game, {"0 8G CAT", "1 no"});
  CHECK(game.scores() == std::vector{112, 90, 98, 100});
  CHECK(game.state.table.ending);
}

TEST_CASE("a challenge with an empty bag ends nothing while all hold tiles", "[engine]") {
  Scene game(challenging(), "AT", {"ATXYZ", "EE"}, "");
  run(game, {GENERATE("0 8H AT", "0 8H TA"), "1 no"});
  CHECK_FALSE(game.state.table.ending);
  CHECK(game.state.table.to_move == Seat{1});
}

TEST_CASE("a player who owes a turn does not let a second player go out", "[engine]") {
  Scene game(challenging("turn"), "AT ATE ATES", {"ZZ", "ATS", "E"}, "");
  run(game, {"0 -", "1 8H AT", "0 no", "2 8H ATE"});
  CHECK(game.act(1, "8H ATES") == "under-review");
  run(game, {"1 yes"});
  CHECK(must(game.state.table.ending).reason == EndReason::kOut);
  CHECK(game.act(1, "8H ATES") == "game-over");
}

TEST_CASE("a failed challenge costs points or a turn, as the rules say", "[engine]") {
  Scene points(challenging("points"), "CAT", {"CATS", "Q"}, "");
  run(points, {"0 8G CAT", "1 no"});
  CHECK(points.scores() == std::vector{10, -5});
  CHECK(points.state.table.to_move == Seat{1});
  Scene turn(challenging("turn"), "CAT", {"CATS", "Q"}, "");
  run(turn, {"0 8G CAT", "1 no"});
  CHECK(turn.scores() == std::vector{10, 0});
  CHECK(turn.state.table.to_move == Seat{0});
}

TEST_CASE("a challenge judged by poll ignores the dictionary", "[engine]") {
  Scene game(preset_with("club", R"({"word_check":"challenge","rated":false})"), "DOG",
             {"CATS", "Q"}, "");
  run(game, {"0 8G CAT", "1 no", "1 yes"});
  CHECK(game.scores() == std::vector{10, -5});
}

TEST_CASE("a play taken back after a warning costs nothing and leaves no bonus", "[engine]") {
  Scene game(preset_with("club"), "CAT", {"CATXYZQ", "E"}, "EEEEEEE");
  run(game, {"0 8G CATXYZQ", "1 no", "0 no", "0 8G CAT", "1 yes"});
  CHECK(game.scores() == std::vector{10, 0});
  CHECK(game.rack(0) == "EEEQXYZ");
}

TEST_CASE("one no loses the turn under poll and takeback, but not under approve", "[engine]") {
  Scene poll(rules_with(R"({"word_check":"poll"})"), "CAT", {"CAT", "E"}, "E");
  run(poll, {"0 8G CTA", "1 no", "1 no"});
  CHECK(poll.state.table.to_move == Seat{1});
  Scene takeback(preset_with("club"), "CAT", {"CAT", "E"}, "E");
  run(takeback, {"0 8G CTA", "1 no", "0 yes", "1 no"});
  CHECK(takeback.state.table.to_move == Seat{1});
  Scene approve(rules_with(R"({"word_check":"approve","rated":false})"), "CAT", {"CAT", "E"}, "E");
  run(approve, {"0 8G CAT", "1 no", "0 8G CTA", "1 yes"});
  CHECK(approve.scores() == std::vector{10, 0});
}

TEST_CASE("in a house game a pass draws a new rack, and a timeout keeps the old one", "[engine]") {
  Scene game(preset_with("house", R"({"word_check":"approve"})"), "CAT", {"QQQQQQQ"}, "ABCDEFGH");
  CHECK(game.act(0, "-Q") == "not-allowed");
  CHECK(game.act(0, "8H QQ") == "unknown-words");
  const auto timed_out =
      crossword::decide(game.rules, game.lexicon, game.state, Seat{0}, Timeout{});
  CHECK(timed_out.value() ==
        std::vector<crossword::Event>{event::Passed{.cause = PassCause::kTimeout}});
  run(game, {"0 -"});
  CHECK(game.rack(0) == "ABCDEFG");
  run(game, {"0 -", "0 -", "0 -", "0 -"});
  CHECK_FALSE(game.state.table.ending);
}

TEST_CASE("a changed rack or secret fails the check of the draws", "[engine]") {
  const Secret secret = Secret::from_seed(4);
  std::vector<crossword::Event> log = crossword::start_game(classic(), 2, secret);
  log.insert(log.end(), {event::Passed{}, event::Ended{}});
  gcg::Record record = gcg::record_of(classic(), "test", Strings{"a", "b"}, log);
  CHECK(must(gcg::verify_draws(record, classic(), {})) == gcg::commitment_to(secret));
  CHECK(code_of(gcg::verify_draws(record, classic(), gcg::commitment_to(Secret::from_seed(5)))) ==
        "unfair");
  record.turns.at(0).rack = "??QZXJK";
  CHECK(code_of(gcg::verify_draws(record, classic(), {})) == "unfair");
}

TEST_CASE("a record tells a pass that was chosen from a turn that was lost", "[engine]") {
  std::vector<crossword::Event> log = crossword::start_game(classic(), 2, Secret::from_seed(4));
  log.insert(log.end(),
             {event::Passed{.cause = PassCause::kPenalty},
              event::Passed{.seat = Seat{1}, .cause = PassCause::kTimeout}, event::Passed{}});
  const gcg::Record record = gcg::record_of(classic(), "test", Strings{"a", "b"}, log);
  CHECK(record.turns.at(0).note == gcg::kLostToChallenge);
  CHECK(record.turns.at(1).note == gcg::kLostToClock);
  CHECK(record.turns.at(2).note.empty());
}

TEST_CASE("ratings follow the worked example in Glickman's paper", "[engine]") {
  const std::array<Encounter, 3> games = {
      {{.opponent = {.value = 1400, .deviation = 30}, .result = 1},
       {.opponent = {.value = 1550, .deviation = 100}, .result = 0},
       {.opponent = {.value = 1700, .deviation = 300}, .result = 0}}};
  const Rating after = rated_after({.value = 1500, .deviation = 200}, games);
  CHECK(std::abs(after.value - 1464.06) < 0.02);
  CHECK(std::abs(after.deviation - 151.52) < 0.01);
  CHECK(std::abs(after.volatility - 0.05999) < 0.00001);
}

}  // namespace wordhall::test
