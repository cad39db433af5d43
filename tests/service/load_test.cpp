#include "bots/load/move_audit.hpp"
#include "support/stores.hpp"

namespace wordhall::test {

TEST_CASE("a crowd loses nothing while its host is killed again and again", "[service]") {
  const Finished run = Sandbox().run({"bench", "load", "--connections", "30", "--games", "10",
                                      "--moves", "400", "--kills", "12", "--json"});
  INFO(run.errors);
  CHECK(run.object().at("faults").empty());
  CHECK(run.object().at("games_finished") >= 10);
  CHECK(run.object().at("kills") == 12);
}

TEST_CASE("a load may use TLS, and have a rush of handshakes, exporters or a match beside it",
          "[service]") {
  const std::string options = GENERATE("--tls", "--tls --handshakes 5", "--exporters 2", "--match");
  const Finished run = Sandbox().shell(
      "\"$0\" bench load --connections 12 --games 3 --moves 100 --pests 0 --seconds 1 --json " +
      options);
  CAPTURE(options, run.errors, run.output);
  REQUIRE(run.status == 0);
  CHECK(run.object().at("faults").empty());
  CHECK(run.object().at("games_finished") >= 3);
}

TEST_CASE("the check of a load finds a lost move, a doubled one, and a rating out of step",
          "[service]") {
  const Sandbox home;
  const std::string store = store_with_a_game(home, true);
  const auto faults_after = [&](int turns_acknowledged) {
    load::MoveAudit moves;
    for (int turn = 1; turn <= turns_acknowledged; ++turn) {
      moves.note_sent(1, turn, "-");
      moves.note_acknowledged(1, turn);
    }
    return moves.audit(*must(protocol::Database::open(store)));
  };
  CHECK(faults_after(1).empty());
  CHECK(faults_after(2) == Strings{"game 1: turn 2 was acknowledged, and is lost"});
  run_sql(store, "UPDATE ratings SET games = 2 WHERE nick = 'ann'");
  CHECK(faults_after(1) == Strings{"the rating of ann has not changed once for each game"});
  run_sql(store,
          "INSERT INTO events SELECT game, 99, body, date FROM events WHERE body LIKE '%passed%'");
  CHECK(faults_after(1).at(0) == "game 1: - was not sent for turn 2");
}

}  // namespace wordhall::test
