#include "support/party.hpp"

// hall_properties.cpp holds snapshots against what the events show, all through random games.
namespace wordhall::test {
namespace {

Json snapshot_for(Member& member) {
  return must(member.client.request("snapshot", {{"table", 1}}));
}

}  // namespace

TEST_CASE("a snapshot shows a player their own rack, and a spectator none", "[protocol]") {
  const LoopbackHost host;
  const Pair game(host);
  Member cy(host, "cy");
  REQUIRE(game.first->ask("move", sound_play(*game.first)) == "ok");
  const Json played = game.first->latest("played");
  const Json turn = game.second->latest("turn");

  const Json own = snapshot_for(*game.second);
  for (const char* key : {"rack", "board", "bag", "scores", "turn"})
    CHECK(own.at(key) == turn.at(key));
  CHECK(own.at("your_seat") == 1);
  CHECK(own.at("to_move") == Json::array({1}));
  CHECK(own.at("seq") == played.at("seq"));
  CHECK(own.at("last_move") == played.at("move"));
  CHECK(own.at("last_squares").size() == played.at("drew"));
  CHECK(snapshot_for(*game.first).at("rack") ==
        classic().alphabet().write(game.first->view().rack));

  const Json watched = must(cy.client.request("snapshot", {{"table", 1}, {"seat", 1}}));
  CHECK(watched.at("board") == turn.at("board"));
  for (const char* key : {"rack", "racks", "your_seat", "shuffle", "shuffle_secret"})
    CHECK_FALSE(watched.contains(key));
  // Other racks count as unseen, or they could be worked out.
  const auto unseen_in = [](const Json& snapshot) {
    int tiles = 0;
    for (const Json& count : snapshot.at("unseen")) tiles += count.get<int>();
    return tiles - snapshot.at("bag").get<int>();
  };
  CHECK(unseen_in(own) == 7);
  CHECK(unseen_in(watched) == 14);
}

TEST_CASE("a snapshot of letters has the board and the claim that is being voted on",
          "[protocol]") {
  const LoopbackHost host(match_of(2, {}, preset_with("letters", R"({"board":{"rows":["..."]}})")));
  const Pair game(host);
  game.first->ask("move", R"({"move":"A1 A"})");
  game.second->ask("move", R"({"move":"B1 T"})");
  const Json snapshot = snapshot_for(*game.first);
  CHECK(snapshot.at("board") == "AT1");
  CHECK(snapshot.at("last_move") == "B1 T");
  CHECK(snapshot.at("to_move").empty());
  CHECK(snapshot.at("polls").at(0).at("words") == Json::array({"AT"}));
  CHECK(snapshot.at("polls").at(0).at("voters") == Json::array({0}));
}

TEST_CASE("a snapshot of Boggle names a word only to its finder", "[protocol]") {
  LoopbackHost host(match_of(2, {}, preset_with("boggle")));
  const Pair game(host);
  Member cy(host, "cy");
  REQUIRE(game.first->ask("move", boggle_moves(*game.first).at(0)) == "ok");
  const Json word = game.first->latest("found").at("word");
  host.pass_seconds(30);
  CHECK(snapshot_for(*game.first).at("found") == Json::array({word}));
  for (Member* other : {game.second.get(), &cy}) {
    const Json snapshot = snapshot_for(*other);
    CHECK(snapshot.dump().find(word.dump()) == std::string::npos);
    CHECK(snapshot.at("grid") == game.first->latest("rolled").at("grid"));
    CHECK(snapshot.at("word_counts").at(index(must(game.first->table().seat()))) == 1);
    CHECK(snapshot.at("to_move") == Json{0, 1});
    CHECK(snapshot.at("clocks") == Json{150'000, 150'000});
  }
}

TEST_CASE("a table that has not started shows only its settings, and a private one nothing",
          "[protocol]") {
  const LoopbackHost host(lobby_of());
  Member ann(host, "ann");
  Member bob(host, "bob");
  ann.ask("create", R"({"private":true})");
  CHECK(snapshot_for(ann).at("phase") == "waiting");
  CHECK_FALSE(snapshot_for(ann).contains("board"));
  CHECK(ann.ask("preview", R"({"move":"-"})") == "not-started");
  for (const char* type : {"snapshot", "preview", "check-word", "hint"})
    CHECK(bob.ask(type, R"({"table":1,"move":"-","word":"cat"})") == "no-such-table");
  ann.ask("invite", R"({"players":["bob"]})");
  CHECK(snapshot_for(bob).at("seated") == Json::array({"ann"}));
}

}  // namespace wordhall::test
