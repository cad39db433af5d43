#include <csignal>

#include "support/host_process.hpp"
#include "support/stores.hpp"

namespace wordhall::test {
namespace {

// Game 1 is over, game 2 is as given, and game 3 is Cy's and goes on.
std::string store_with_three_games(const Sandbox& home, bool second_is_finished) {
  store_with_a_game(home, true);
  std::string store = store_with_a_game(home, second_is_finished);
  const LoopbackHost host(lobby_of(), store);
  Member(host, "cy").ask("create", R"({"seats":1})");
  return store;
}

std::string rows_of_second_game(const std::string& store) {
  return SQLite::Database(store)
      .execAndGet(
          "SELECT json_array(setup, finished, summary, (SELECT group_concat(seq || body) "
          "FROM events WHERE game = 2)) FROM games WHERE id = 2")
      .getString();
}

void check_others_are_served(const HostProcess& host) {
  JsonClient ann = must(JsonClient::connect(host.at(), {.nick = "ann", .secret = "ann"}));
  CHECK(ann.welcome().at("tables").empty());
  for (const char* type : {"replay", "export", "analyze"})
    CHECK(code_of(ann.request(type, {{"game", 2}})) == "damaged-game");
  CHECK(code_of(ann.request("replay", {{"game", 1}})) == "ok");
  CHECK(must(ann.request("history")).at("games").back().at("table") == 1);
  CHECK(must(ann.request("create")).at("table") == 4);
  JsonClient cy = must(JsonClient::connect(host.at(), {.nick = "cy", .secret = "cy"}));
  must(cy.request("sit", {{"table", 3}}));
  CHECK(code_of(cy.request("move", {{"move", "-"}})) == "ok");
}

}  // namespace

TEST_CASE("a damaged game is named and set aside with its rows, and the rest are served",
          "[service]") {
  const std::string bad_json = "UPDATE events SET body = '{\"event' WHERE game = 2 AND seq = 4";
  const std::string bad_seat =
      "UPDATE events SET body = json_set(body, '$.seat', 7) WHERE game = 2 AND seq = 4";
  const std::string no_middle = "DELETE FROM events WHERE game = 2 AND seq = 3";
  const std::string bad_setup = "UPDATE games SET setup = '{}' WHERE id = 2";
  const auto [finished, damage] = GENERATE_COPY(table<bool, std::string>({
      {false, bad_json},
      {true, bad_json},
      {false, bad_seat},
      {true, bad_seat},
      {false, no_middle},
      {true, no_middle},
      {false, bad_setup},
      {true, bad_setup},
      {false, "DELETE FROM events WHERE game = 2"},
      {true, "DELETE FROM events WHERE game = 2 AND body LIKE '%\"ended\"%'"},
      {true, "UPDATE games SET summary = '[' WHERE id = 2"},
  }));
  CAPTURE(finished, damage);
  const Sandbox home;
  const std::string store = store_with_three_games(home, finished);
  run_sql(store, damage);
  const std::string rows = rows_of_second_game(store);

  HostProcess host(home, {"--store", store, "--idle-days", "0", "--max-rate", "0"});
  check_others_are_served(host);
  host.process().signal(SIGTERM);
  const Finished end = host.finish();
  CHECK(end.status == 0);
  CHECK(end.errors == Containing{"stored game 2 is damaged"});
  CHECK(rows_of_second_game(store) == rows);

  const Finished backup = home.run({"admin", "--store", store, "backup", home.path("copy")});
  CHECK(backup.status == 1);
  const std::string said = backup.output + backup.errors;
  CHECK(said == Containing{"game 2 is damaged"});
  for (const char* sound : {"game 1 ", "game 3 "}) CHECK(said.find(sound) == std::string::npos);
  CHECK(rows_of_second_game(home.path("copy")) == rows);
}

TEST_CASE("a changed score is damage, which backup and restore both name", "[service]") {
  const Sandbox home;
  const std::string store = home.path("store");
  {
    const LoopbackHost host(lobby_of(), store);
    Member cy(host, "cy");
    cy.ask("create", R"({"seats":1})");
    REQUIRE(cy.ask("move", sound_play(cy)) == "ok");
  }
  run_sql(store,
          R"(UPDATE events SET body = json_set(body, '$.score', 916) WHERE body LIKE '%played%')");
  CHECK(home.run({"admin", "--store", store, "backup", home.path("copy")}).status == 1);
  CHECK(home.run({"admin", "--store", store, "restore", home.path("copy")}).errors ==
        Containing{"game 1 is damaged"});
  CHECK(home.run({"admin", "--store", store, "restore", home.path("")}).errors ==
        Containing{"is a folder"});
}

TEST_CASE("an unfinished game that is damaged is named at the start, unasked", "[service]") {
  const Sandbox home;
  const std::string store = store_with_a_game(home, false);
  run_sql(store,
          R"(UPDATE events SET body = json_set(body, '$.seat', 7) WHERE body LIKE '%passed%')");
  HostProcess host(home, {"--store", store});
  JsonClient cy = must(JsonClient::connect(host.at(), {.nick = "cy"}));
  CHECK(code_of(cy.request("sit", {{"table", 1}})) == "damaged-game");
  host.process().signal(SIGTERM);
  CHECK(host.finish().errors == Containing{"stored game 1 is damaged"});
}

}  // namespace wordhall::test
