#include "support/club_nights.hpp"
#include "support/party.hpp"
#include "support/sandbox.hpp"

namespace wordhall::test {
namespace {

// A hall with an event, and its director.
struct EventHall {
  explicit EventHall(const club::Event& night) {
    key = must(EventFile::create(home.path("night.club"), Secret(), {}, night)).log().key();
    start();
  }

  void start() {
    director.reset();
    host.reset();
    protocol::HallSettings settings = lobby_of();
    settings.event = std::make_shared<EventFile>(must(EventFile::open(home.path("night.club"))));
    host = std::make_unique<LoopbackHost>(settings, home.path("store"));
    director = std::make_unique<Member>(*host, "dee");
  }

  [[nodiscard]] std::string direct(std::string_view fields) const {
    Json request = must(json::parse_object(fields));
    request["key"] = key;
    return director->ask("direct", request.dump());
  }

  // The event, once the host has made every change that it had in mind.
  [[nodiscard]] Json seen_by(Member& member) const {
    for (int times = 0; times < 2; ++times) director->ask("event-log", Json{{"key", key}}.dump());
    member.ask("event");
    return must(member.reply);
  }

  Sandbox home;
  std::string key;
  std::unique_ptr<LoopbackHost> host;
  std::unique_ptr<Member> director;
};

std::string at_own_table(const EventHall& hall, Member& member) {
  return Json{{"table", hall.seen_by(member).at("you").at("table")}}.dump();
}

}  // namespace

TEST_CASE("only the director's key changes an event, and a score needs both players",
          "[protocol]") {
  const EventHall hall(night_of({"Ann Lee", "Bob Ray"}));
  Member ann(*hall.host, "Ann_Lee");
  Member bob(*hall.host, "bobby");
  CHECK(ann.ask("direct", R"({"key":"","action":"pair"})") == "not-director");
  CHECK(ann.ask("event-log", R"({"key":"guess"})") == "not-director");
  REQUIRE(hall.direct(R"({"action":"pair"})") == "ok");
  CHECK(bob.ask("report", R"({"round":1,"score":400,"against":300})") == "no-such-player");
  CHECK(ann.ask("report", R"({"round":1,"score":4120,"against":388})") == "unlikely-score");
  for (int times = 0; times < 2; ++times)
    CHECK(ann.ask("report", R"({"round":1,"score":412,"against":388})") == "ok");
  CHECK(ann.ask("claim", R"({"player":2})") == "name-claimed");
  CHECK(bob.ask("claim", R"({"player":1})") == "name-claimed");
  CHECK(bob.ask("claim", R"({"player":2})") == "ok");
  CHECK(hall.seen_by(bob).at("you").at("to_agree") == Json{388, 412});
  CHECK(bob.ask("report", R"({"round":1,"score":398,"against":412})") == "ok");
  CHECK(hall.seen_by(ann).at("players").at(0).at("wins") == 0);
  CHECK(ann.ask("report", R"({"round":1,"score":412,"against":398})") == "ok");
  CHECK(hall.seen_by(ann).at("players").at(0).at("spread") == 14);
  CHECK(bob.ask("report", R"({"round":1,"score":500,"against":412})") == "has-result");
}

TEST_CASE("a change from the shell reaches those who follow the event", "[protocol]") {
  const EventHall hall(night_of({"A", "B"}));
  CHECK(hall.seen_by(*hall.director).at("round") == 0);
  REQUIRE(hall.home.shell("\"$0\" club pair night.club").status == 0);
  hall.host->pass_seconds(1);
  await_notice(hall.director->client, "event-revised");
  CHECK(hall.seen_by(*hall.director).at("round") == 1);
}

TEST_CASE("an online round seats its starter, outlasts a restart, and enters its result",
          "[protocol]") {
  EventHall hall(night_of({"ann", "bob"}, {"online=true", "handicaps=true"}));
  REQUIRE(hall.direct(R"({"action":"pair","games":[2,1]})") == "ok");
  std::string table;
  {
    Member ann(*hall.host, "ann");
    Member bob(*hall.host, "bob");
    table = at_own_table(hall, ann);
    CHECK(hall.director->ask("sit", table) == "table-full");
    for (Member* member : {&ann, &bob}) member->ask("sit", table);
    CHECK(!ann.table().started());
    for (Member* member : {&ann, &bob}) member->ask("agree", table);
    CHECK(bob.table().has_turn());
    CHECK(at_own_table(hall, bob) == table);
  }
  hall.start();
  Member bob(*hall.host, "bob");
  CHECK(at_own_table(hall, bob) == table);
  bob.ask("sit", table);
  CHECK(bob.ask("resign", table) == "ok");
  const Json line = hall.seen_by(bob).at("you").at("line");
  CHECK((line.at("score") == 10 && line.at("against") == 11 && line.at("outcome") == "loss"));
}

TEST_CASE("whoever does not come to an online table forfeits", "[protocol]") {
  const EventHall hall(night_of({"ann", "bob", "cy", "di"}, {"online=true", "no_show_minutes=5"}));
  Member ann(*hall.host, "ann");
  REQUIRE(hall.direct(R"({"action":"pair"})") == "ok");
  CHECK(ann.latest("invitation").at("seconds") == 300);
  ann.ask("accept", at_own_table(hall, ann));
  hall.host->pass_seconds(299);
  CHECK(hall.seen_by(ann).at("you").at("line").at("kind") == "game");
  hall.host->pass_seconds(1);
  std::vector<int> spreads;
  for (const Json event = hall.seen_by(ann); const Json& row : event.at("players"))
    spreads.push_back(row.at("spread"));
  CHECK(spreads == std::vector{50, -50, -50, -50});
  ann.ask("tables");
  CHECK(ann.reply->at("tables").empty());
}

TEST_CASE("an organiser seats others in order, and has no seat", "[protocol]") {
  const LoopbackHost host(lobby_of());
  Member dee(host, "dee");
  Member ann(host, "ann");
  Member bob(host, "bob");
  CHECK(dee.ask("arrange", R"({"players":["ann","ANN"]})") == "bad-field");
  REQUIRE(dee.ask("arrange", R"({"players":["bob","ann"],"rules":"club"})") == "ok");
  for (Member* member : {&ann, &bob}) CHECK(member->ask("accept", R"({"table":1})") == "ok");
  CHECK(dee.latest("started").at("players") == Json{"bob", "ann"});
}

TEST_CASE("the judge gives one verdict, and none to a player who must challenge", "[protocol]") {
  const LoopbackHost host(match_of(2, {}, preset_with("tournament")));
  const Pair game(host);
  Member kiosk(host, "kiosk");
  kiosk.ask("judge", R"({"words":"cat, dgo"})");
  CHECK((kiosk.reply->at("acceptable") == false && kiosk.reply->at("words") == Json{"CAT", "DGO"}));
  kiosk.ask("judge", R"({"words":"cat dog"})");
  CHECK(kiosk.reply->at("acceptable") == true);
  CHECK(game.first->ask("judge", R"({"words":"cat"})") == "not-allowed");
}

}  // namespace wordhall::test
