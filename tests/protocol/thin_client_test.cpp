#include "bots/evaluation/hints.hpp"
#include "engine/base/text.hpp"
#include "support/party.hpp"

namespace wordhall::test {
namespace {

// The player whom it is about.
std::string await_presence(Member& member, std::string_view status) {
  while (member.latest("presence").value("status", "") != status) {
  }
  return member.latest("presence").at("player");
}

}  // namespace

TEST_CASE("a client that asks for snapshots gets one after each change", "[protocol]") {
  const LoopbackHost host;
  Member ann(host, "ann", {{"snapshots", true}});
  Member bob(host, "bob");
  ann.ask("sit");
  CHECK(ann.latest("snapshot").at("seated") == Json{"ann"});
  bob.ask("sit");
  Member& mover = ann.table().has_turn() ? ann : bob;
  REQUIRE(mover.ask("move", sound_play(mover)) == "ok");

  const Json asked = must(ann.client.request("snapshot"));
  const Json told = ann.latest("snapshot");
  for (const auto& [key, value] : told.items()) CHECK((key == "event" || asked.at(key) == value));
  CHECK(told.at("tiles").size() == told.at("last_squares").size());
  CHECK(told.at("rack_tiles").size() == 7);
  CHECK(bob.latest("snapshot").is_null());

  Member cy(host, "cy", {{"snapshots", true}});
  cy.ask("watch");
  CHECK_FALSE(cy.latest("snapshot").contains("rack_tiles"));
  bob.ask("resign");
  CHECK(ann.latest("snapshot").at("seq") == ann.latest("ended").at("seq"));
}

TEST_CASE("a preview reads tiles by their squares", "[protocol]") {
  const LoopbackHost host;
  const Pair game(host);
  const auto preview = [&](const Json& tiles) {
    return game.first->ask("preview", Json{{"tiles", tiles}}.dump());
  };
  REQUIRE(game.first->ask("preview", sound_play(*game.first)) == "ok");
  const Json by_move = must(game.first->reply);
  REQUIRE(preview(by_move.at("tiles")) == "ok");
  CHECK(must(game.first->reply).at("move") == by_move.at("move"));
  CHECK(preview({{"H8", "A"}, {"I9", "A"}}) == "not-in-line");
  CHECK(preview({{"H8", "A"}, {"8H", "A"}}) == "not-in-line");
  CHECK(preview({{"P8", "A"}}) == "off-board");
  CHECK(preview({{"H8", "AB"}}) == "unknown-tile");
  CHECK(preview({{"H8", "?"}}) == "unknown-tile");
  CHECK(preview(Json::object()) == "no-new-tiles");
  CHECK(game.first->ask("preview") == "bad-field");
}

TEST_CASE("a private table opens to its key", "[protocol]") {
  const LoopbackHost host(lobby_of());
  Member ann(host, "ann");
  ann.ask("create", R"({"private":true,"seats":2})");
  const std::string with_key = Json{{"table", 1}, {"key", ann.latest("table").at("key")}}.dump();
  Member bob(host, "bob");
  for (const char* without :
       {R"({"table":1})", R"({"table":1,"key":""})", R"({"table":1,"key":"0"})"})
    CHECK(bob.ask("sit", without) == "no-such-table");
  CHECK(bob.ask("sit", with_key) == "ok");

  Member cy(host, "cy");
  CHECK(cy.ask("sit", with_key) == "game-started");
  CHECK(cy.ask("snapshot", R"({"table":1})") == "no-such-table");
  CHECK(cy.ask("watch", with_key) == "ok");
  CHECK_FALSE(cy.latest("table").contains("key"));
}

TEST_CASE("a held seat waits for its player, and the start waits too", "[protocol]") {
  LoopbackHost host;
  const Json holding = {{"hold_seats", true}};
  Member bob(host, "bob");
  bob.ask("watch");
  Member(host, "ann", holding).ask("sit");
  CHECK(await_presence(bob, "away") == "ann");
  bob.ask("sit");
  CHECK(bob.latest("started").is_null());
  SECTION("who comes back") {
    Member ann(host, "ann", holding);
    ann.ask("sit");
    CHECK_FALSE(bob.latest("started").is_null());
  }
  SECTION("until the grace period ends") {
    host.pass_seconds(classic().table.grace_seconds);
    CHECK(await_presence(bob, "left") == "ann");
    CHECK(bob.latest("presence").at("free_seats") == 1);
  }
}

TEST_CASE("a review shows each moment as its mover saw it", "[protocol]") {
  protocol::HallSettings settings = lobby_of();
  settings.find_moves = find_hints;
  const LoopbackHost host(settings);
  Member ann(host, "ann");
  ann.ask("create", R"({"seats":1})");
  const Json before = must(ann.client.request("snapshot"));
  REQUIRE(ann.ask("move", sound_play(ann)) == "ok");
  CHECK(ann.ask("review", R"({"game":1})") == "not-finished");
  ann.ask("resign");

  const Json wish = {{"game", 1}, {"seq", before.at("seq")}};
  const Json review = must(ann.client.request("review", wish));
  for (const char* key : {"rack_tiles", "tiles", "scores", "bag"})
    CHECK(review.at(key) == before.at(key));
  CHECK(review.at("best").size() == 5);
  CHECK_FALSE(must(ann.client.request("review", {{"game", 1}})).at("tiles").empty());
  ann.ask("create", R"({"seats":1})");
  CHECK_FALSE(must(ann.client.request("review", wish)).contains("best"));
}

TEST_CASE("a grid is solved once its game is over, or where hints are allowed", "[protocol]") {
  const bool hints = GENERATE(false, true);
  const LoopbackHost host(lobby_of());
  Member ann(host, "ann");
  ann.ask("create",
          Json{{"rules", "boggle"}, {"seats", 1}, {"set", {{"rated", false}, {"hints", hints}}}}
              .dump());
  CHECK(ann.ask("solve", R"({"game":1})") == (hints ? "ok" : "not-allowed"));
  CHECK(Member(host, "bob").ask("solve", R"({"game":1})") == "not-seated");
  const Json cells = must(ann.client.request("snapshot")).at("cells");
  ann.ask("move", R"({"move":"-"})");
  const Json words = must(ann.client.request("solve", {{"game", 1}})).at("words");
  CHECK_FALSE(words.empty());
  for (const Json& word : words) {
    std::string spelled;
    for (const int cell : word.at("path"))
      spelled += text::upper(cells.at(cell).get<std::string>());
    CHECK(word.at("word") == spelled);
    CHECK(std::ranges::count(word.at("starts"), word.at("path").at(0)) == 1);
  }
}

}  // namespace wordhall::test
