#include "support/party.hpp"

namespace wordhall::test {
namespace {

std::string status_seen_by(Member& observer, const std::string& nick) {
  observer.ask("users");
  for (const Json& user : observer.reply->at("users")) {
    if (user.at("name") == nick) return user.at("status");
  }
  return "offline";
}

}  // namespace

TEST_CASE("the lobby shows who is idle, closed, invited, playing and watching", "[protocol]") {
  const LoopbackHost host(lobby_of());
  Member ann(host, "ann");
  Member bob(host, "bob");
  Member cy(host, "cy");
  cy.ask("open", R"({"open":false})");
  CHECK(ann.ask("invite", R"({"players":["cy"]})") == "not-open");
  CHECK(status_seen_by(ann, "cy") == "closed");
  CHECK(status_seen_by(ann, "bob") == "idle");
  CHECK(ann.ask("invite", R"({"everyone":true})") == "ok");
  CHECK(cy.latest("invitation").is_null());
  CHECK(bob.latest("invitation").at("from").at("dictionary") == default_lexicon().name());
  CHECK(status_seen_by(ann, "bob") == "invited");
  bob.ask("accept", R"({"table":1})");
  CHECK(status_seen_by(cy, "bob") == "playing");
  cy.ask("open", R"({"open":true})");
  cy.ask("watch", R"({"table":1})");
  CHECK(status_seen_by(ann, "cy") == "watching");
  cy.ask("tables");
  CHECK(cy.reply->at("tables").at(0).at("moves") == 0);
  CHECK(cy.reply->at("tables").at(0).at("started") == 1'000'000);
}

TEST_CASE("chat reaches everyone, a table or one person", "[protocol]") {
  const LoopbackHost host;
  const Pair game(host);
  Member cy(host, "cy");
  game.first->ask("chat", R"({"text":"all"})");
  game.first->ask("chat", R"({"text":"table","table":1})");
  CHECK(cy.latest("chat").at("text") == "all");
  CHECK(cy.ask("chat", R"({"text":"psst","table":1})") == "not-seated");
  game.first->ask("chat", R"({"text":"private","to":"CY"})");
  CHECK(cy.latest("chat").at("text") == "private");
  CHECK(game.second->latest("chat").at("text") == "table");
}

TEST_CASE("an invitee who drops or never answers does not hold up the start", "[protocol]") {
  LoopbackHost host(lobby_of(preset_with("letters")));
  Member ann(host, "ann");
  Member bob(host, "bob");
  const Member silent(host, "cy");
  {
    const Member dropping(host, "di");
    ann.ask("invite", R"({"everyone":true})");
  }
  bob.ask("accept", R"({"table":1})");
  while (await_notice(bob.client, "presence").at("status") != "declined" &&
         status_seen_by(bob, "di") != "offline") {
  }
  CHECK(ann.latest("started").is_null());
  host.pass_seconds(60);
  CHECK(ann.latest("started").at("players").size() == 2);
}

TEST_CASE("accepting leaves a waiting table, and those beyond the seats watch", "[protocol]") {
  const LoopbackHost host(lobby_of());
  Member ann(host, "ann");
  Member bob(host, "bob");
  Member cy(host, "cy");
  bob.ask("create");
  ann.ask("create", R"({"seats":2})");
  ann.ask("invite", R"({"players":["bob","cy"]})");
  bob.ask("accept", R"({"table":2})");
  cy.ask("accept", R"({"table":2})");
  CHECK(cy.reply->at("seated") == false);
  CHECK(cy.table().started());
  cy.ask("tables");
  CHECK(cy.reply->at("tables").size() == 1);
}

TEST_CASE("all must accept the settings that are in force, which then cannot change",
          "[protocol]") {
  const LoopbackHost host(lobby_of());
  Member ann(host, "ann");
  Member bob(host, "bob");
  ann.ask("create", R"({"rules":"club"})");
  bob.ask("sit", R"({"table":1})");
  CHECK(ann.ask("start") == "not-agreed");
  CHECK(bob.ask("propose", R"({"set":{"bingo_bonus":0}})") == "not-owner");
  CHECK(ann.ask("propose", R"({"set":{"board":"/etc/passwd"}})") == "bad-rules");
  CHECK(ann.ask("propose", R"({"set":{"bingo_bonus":35}})") == "ok");
  CHECK(bob.ask("agree", R"({"revision":0})") == "settings-changed");
  CHECK(bob.ask("agree", R"({"revision":1})") == "ok");
  CHECK(bob.table().started());
  CHECK(bob.table().rules()->bingo_bonus == 35);
  CHECK(ann.ask("propose", R"({"set":{"bingo_bonus":50}})") == "game-started");
}

TEST_CASE("a private table takes an invitation, and its record being shown", "[protocol]") {
  const LoopbackHost host(lobby_of());
  Member ann(host, "ann");
  Member bob(host, "bob");
  ann.ask("create", R"({"private":true,"seats":1})");
  for (const char* type : {"sit", "watch", "accept"})
    CHECK(bob.ask(type, R"({"table":1})") == "no-such-table");
  bob.ask("tables");
  CHECK(bob.reply->at("tables").empty());
  ann.ask("invite", R"({"players":["bob"]})");
  CHECK(bob.ask("watch", R"({"table":1})") == "ok");
  CHECK(ann.ask("export", R"({"game":1})") == "not-finished");
  ann.ask("resign");
  CHECK(bob.latest("ended").at("racks").at("ann").get<std::string>().size() == 7);
  CHECK(bob.ask("replay", R"({"game":1})") == "ok");
  Member cy(host, "cy");
  CHECK(cy.ask("replay", R"({"game":1})") == "no-such-game");
  CHECK(ann.ask("show", R"({"game":1,"to":"cy"})") == "ok");
  CHECK(cy.latest("shown").at("from") == "ann");
  CHECK(cy.ask("replay", R"({"game":1})") == "ok");
}

TEST_CASE("only the owner starts and ends a house game, and a leaver is removed for good",
          "[protocol]") {
  const LoopbackHost host(lobby_of(preset_with("house")));
  Member ann(host, "ann");
  Member bob(host, "bob");
  ann.ask("create");
  bob.ask("sit", R"({"table":1})");
  CHECK(bob.ask("start") == "not-owner");
  CHECK_FALSE(bob.table().started());
  CHECK(ann.ask("start") == "ok");
  CHECK(bob.ask("end") == "not-owner");
  bob.ask("leave");
  CHECK(bob.ask("sit", R"({"table":1})") == "game-started");
  CHECK(ann.ask("end") == "ok");
  CHECK(ann.latest("ended").at("winners") == Json{"ann"});
}

TEST_CASE("a player's leaving ends letters for everyone, and a spectator's changes nothing",
          "[protocol]") {
  const LoopbackHost host(match_of(2, {}, preset_with("letters")));
  const Pair game(host);
  Member cy(host, "cy");
  cy.ask("watch");
  cy.ask("leave");
  CHECK(game.first->latest("ended").is_null());
  game.second->ask("leave");
  for (Member* player : {game.first.get(), game.second.get()})
    CHECK(player->latest("ended").at("reason") == "left");
}

TEST_CASE("a host with a password admits only those who know it", "[protocol]") {
  protocol::HallSettings settings = lobby_of();
  settings.password = "sesame";
  const LoopbackHost host(settings);
  CHECK(code_of(host.connect("ann")) == "bad-password");
  CHECK(code_of(JsonClient::connect(host.address(), {.nick = "ann", .password = "sesame"})) ==
        "ok");
}

}  // namespace wordhall::test
