#include "protocol/client/replay.hpp"
#include "support/party.hpp"
#include "support/sandbox.hpp"

namespace wordhall::test {
namespace {

constexpr std::string_view kPass = R"({"move":"-"})";

protocol::HallSettings timed(std::string_view changes = "{}") {
  return match_of(2, {}, preset_with("tournament", changes));
}

// What is left of the first player's time.
int seconds_shown(Member& member) {
  return member.latest("turn").at("clocks").at(0).get<int>() / 1000;
}

}  // namespace

TEST_CASE("a fallen flag costs the overtime allowed, however late it is noticed", "[protocol]") {
  LoopbackHost host(timed(R"({"overtime_seconds":60})"));
  const Pair game(host);
  host.pass_seconds(1500 + 3600);
  const Json ended = game.second->latest("ended");
  CHECK(ended.at("reason") == "time");
  CHECK(ended.at("scores").at(game.first->client.nick()) == -10);
  CHECK(ended.at("winners") == Json{game.second->client.nick()});
}

TEST_CASE("overtime is charged once: live, after a restart, in the replay and in the GCG",
          "[protocol]") {
  const Sandbox home;
  std::string slow;
  {
    LoopbackHost host(timed(), home.path("store"));
    const Pair game(host);
    slow = game.first->client.nick();
    host.pass_seconds(1561);
    game.first->ask("move", kPass);
    game.second->ask("resign");
    CHECK(game.first->latest("ended").at("scores").at(slow) == -20);
  }
  const LoopbackHost host(timed(), home.path("store"));
  Member ann(host, "ann");
  protocol::TableMirror replayed("");
  protocol::Client reader = must(protocol::Client::connect(host.address(), {.nick = "cy"}));
  for (const protocol::Notice& notice : must(protocol::fetch_replay(reader, 1)))
    must(replayed.apply(notice));
  CHECK(crossword_view(replayed).table.seats[0].score == -20);
  ann.ask("export", R"({"game":1})");
  CHECK(ann.reply->at("gcg").get<std::string>() == Containing{"(time) -20 -20\n"});
}

TEST_CASE("no clock runs on a player who has only to accept a play, and silence accepts it",
          "[protocol]") {
  LoopbackHost host(timed(R"({"clock_seconds":5,"overtime_seconds":1})"));
  const Pair game(host);
  REQUIRE(game.first->ask("move", game.any_play()) == "ok");
  host.pass_seconds(19);
  CHECK(game.first->latest("played").is_null());
  host.pass_seconds(1);
  CHECK(game.first->latest("turn").at("clocks") == Json{5000, 5000});
  CHECK(game.first->latest("turn").at("turn") == 2);
}

TEST_CASE("the host ends a timed game that both players have left", "[protocol]") {
  LoopbackHost host(match_of(2, {}, rules_with(R"({"clock":"turn","clock_seconds":2})")));
  Member cy(host, "cy");
  cy.ask("watch");
  std::ignore = Pair(host);
  host.pass_seconds(12);
  CHECK(cy.latest("ended").at("reason") == "scoreless");
  CHECK(cy.latest("passed").at("cause") == "timeout");
}

TEST_CASE("an increment is added after each turn, and laid tiles are played at a timeout",
          "[protocol]") {
  LoopbackHost host(
      match_of(2, {}, rules_with(R"({"clock":"game","clock_seconds":60,"increment_seconds":7,
                                                   "timeout_submits":true,"word_check":"approve"})")));
  const Pair game(host);
  CHECK(game.first->ask("lay", game.any_play()) == "ok");
  host.pass_seconds(60);
  CHECK(game.second->vote(true) == "ok");
  CHECK_FALSE(game.first->latest("played").is_null());
  CHECK(seconds_shown(*game.second) == 7);
}

TEST_CASE("a paused clock stays paused through a reconnection, and resuming takes everyone",
          "[protocol]") {
  LoopbackHost host(timed(R"({"clock_seconds":70})"));
  Pair game(host);
  host.pass_seconds(10);
  game.first->ask("poll", R"({"subject":"pause"})");
  CHECK(game.first->ask("vote", R"({"poll":4,"yes":true})") == "no-vote");
  game.second->vote(true);
  CHECK(game.first->latest("voted").at("yes") == true);
  CHECK(game.first->ask("move", kPass) == "not-running");
  must(game.second->client.reconnect());
  game.second->ask("sit");
  game.first->ask("poll", R"({"subject":"resume"})");
  host.pass_seconds(60);
  CHECK(game.first->latest("poll-closed").at("yes") == false);
  game.first->ask("poll", R"({"subject":"resume"})");
  game.second->vote(true);
  CHECK(seconds_shown(*game.second) == 60);
}

TEST_CASE("a voter's leaving accepts a word, but does not abort a game", "[protocol]") {
  const LoopbackHost host(match_of(2, {}, rules_with(R"({"word_check":"approve"})")));
  const Pair game(host);
  game.first->ask("move", game.any_play());
  game.first->ask("poll", R"({"subject":"abort"})");
  game.second->ask("leave");
  CHECK(game.first->table().state().polls.empty());
  CHECK(game.first->view().table.board.tile_count() == 2);
  CHECK(game.first->latest("ended").is_null());
}

TEST_CASE("after a restart the game goes on with its own words, and the downtime is free",
          "[protocol]") {
  const Sandbox home;
  View before;
  std::string mover;
  {
    LoopbackHost host(timed(), home.path("store"));
    const Pair game(host);
    host.pass_seconds(100);
    game.first->ask("move", game.any_play());
    mover = game.first->client.nick();
    before = game.first->view();
  }
  protocol::HallSettings other_words = lobby_of();
  other_words.lexicon = lexicon_of("CAT");
  const LoopbackHost host(other_words, home.path("store"), 1'000'000);
  CHECK(code_of(host.connect(mover, "guess")) == "name-taken");
  Member first(host, mover);
  Member second(host, mover == "ann" ? "bob" : "ann");
  CHECK(second.client.welcome().at("tables").at(0).at("your_turn") == true);
  CHECK(first.view() == before);
  CHECK(first.table().info().dictionary.fingerprint == default_lexicon().fingerprint());
  second.vote(true);
  CHECK(seconds_shown(first) == 1400);
}

TEST_CASE("a private game admits the same people after a restart", "[protocol]") {
  const Sandbox home;
  {
    const LoopbackHost host(lobby_of(), home.path("store"));
    Member ann(host, "ann");
    const Member bob(host, "bob");
    ann.ask("create", R"({"private":true,"seats":1})");
    ann.ask("invite", R"({"players":["bob"]})");
  }
  const LoopbackHost host(lobby_of(), home.path("store"));
  CHECK(Member(host, "bob").ask("watch", R"({"table":1})") == "ok");
  CHECK(Member(host, "cy").ask("watch", R"({"table":1})") == "no-such-table");
}

TEST_CASE("in a slow game a poll waits, and the next move settles it", "[protocol]") {
  LoopbackHost host(match_of(
      2, {}, preset_with("house", R"({"slow":true,"start":"full","word_check":"approve"})")));
  Pair game(host);
  game.first->ask("move", game.any_play());
  game.first.reset();
  while (game.second->latest("presence").at("status") != "away") {
  }
  host.pass_seconds(1'000'000);
  CHECK(game.second->latest("played").is_null());
  CHECK(game.second->ask("move", kPass) == "ok");
  CHECK(game.second->view().table.turns_taken == 2);
}

TEST_CASE("an adjourned game is restored only by its players, all online", "[protocol]") {
  LoopbackHost host(timed());
  Pair game(host);
  Member cy(host, "cy");
  cy.ask("watch");
  const std::string absent = game.second->client.nick();
  game.first->ask("poll", R"({"subject":"adjourn"})");
  game.second->vote(true);
  game.second.reset();
  while (cy.ask("chat", Json{{"text", "there?"}, {"to", absent}}.dump()) == "ok") {
  }
  host.pass_seconds(100'000);
  CHECK(cy.ask("sit", R"({"table":1})") == "game-started");
  CHECK(game.first->ask("sit", R"({"table":1})") == "players-missing");
  Member back(host, absent);
  CHECK(game.first->ask("sit", R"({"table":1})") == "ok");
  CHECK(seconds_shown(back) == 1500);
  CHECK(cy.latest("phase").at("phase") == "running");
}

TEST_CASE("a result moves each rating once, and old games are forgotten on time", "[protocol]") {
  const Sandbox home;
  protocol::HallSettings settings = match_of(2);
  settings.keep_days = 2;
  {
    const LoopbackHost host(settings, home.path("store"));
    const Pair game(host);
    game.first->ask("resign");
    CHECK(game.second->latest("rated").at("ratings").at(game.second->client.nick()).at("change") ==
          162);
  }
  LoopbackHost host(settings, home.path("store"));
  Member cy(host, "cy");
  const auto games_kept = [&] { return must(cy.client.request("history")).at("games").size(); };
  host.pass_seconds(24 * 3600);
  CHECK(games_kept() == 1);
  host.pass_seconds(2 * 24 * 3600);
  CHECK(games_kept() == 0);
  const Json leader = must(cy.client.request("leaderboard")).at("players").at(0);
  CHECK(leader.at("rating") == 1662);
  CHECK(leader.at("games") == 1);
}

TEST_CASE("a store that is in use, foreign or newer is refused and left alone", "[protocol]") {
  const Sandbox home;
  {
    const auto held = must(protocol::Database::open(home.path("store")));
    CHECK(code_of(protocol::Database::open(home.path("store"))) == "store-in-use");
  }
  std::string newer = home.read("store");
  newer[63] = 99;  // The low byte of SQLite's user version.
  CHECK(code_of(protocol::Database::open(home.file("newer", newer))) == "newer-format");
  CHECK(home.read("newer") == newer);
  CHECK(code_of(protocol::Database::open(home.file("notes", std::string(200, 'x')))) ==
        "bad-store");
  CHECK(home.read("notes") == std::string(200, 'x'));
}

}  // namespace wordhall::test
