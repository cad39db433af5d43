#include <mutex>

#include "support/party.hpp"
#include "support/sandbox.hpp"

// Private tables are in lobby_test.cpp, and hall_properties.cpp looks for racks in all that is
// sent.
namespace wordhall::test {

TEST_CASE("nobody can move, resign or vote for another", "[protocol]") {
  const LoopbackHost host;
  const Pair game(host);
  Member cy(host, "cy");
  cy.ask("watch");
  const std::string posing =
      fmt::format(R"({{"move":"-","table":1,"seat":0,"player":"{0}","name":"{0}"}})",
                  game.first->client.nick());
  CHECK(game.second->ask("move", posing) == "out-of-turn");
  for (const char* type : {"move", "lay", "resign"}) CHECK(cy.ask(type, posing) == "not-seated");
  game.first->ask("poll", R"({"subject":"abort"})");
  const std::string vote =
      Json{{"poll", must(game.second->table().poll_for_me()).number}, {"yes", true}, {"seat", 1}}
          .dump();
  CHECK(cy.ask("vote", vote) == "not-seated");
  CHECK(game.first->ask("vote", vote) == "no-vote");
  CHECK(game.first->table().has_turn());
}

TEST_CASE("nobody can vote twice", "[protocol]") {
  const LoopbackHost host(match_of(3));
  std::array people = {Member(host, "ann"), Member(host, "bob"), Member(host, "cy")};
  for (Member& person : people) person.ask("sit");
  people[0].ask("poll", R"({"subject":"abort"})");
  const int poll = must(people[1].table().poll_for_me()).number;
  CHECK(people[1].vote(true) == "ok");
  for (const bool yes : {true, false})
    CHECK(people[1].ask("vote", Json{{"poll", poll}, {"yes", yes}}.dump()) == "no-vote");
  CHECK(people[2].table().poll_for_me());
  CHECK(people[2].latest("ended").is_null());
}

TEST_CASE("nobody can take a nickname, whether its owner is here or not", "[protocol]") {
  const LoopbackHost host(lobby_of());
  std::optional<Member> ann(std::in_place, host, "ann");
  Member bob(host, "bob");
  for (const int online : {2, 1}) {
    while (must(bob.client.request("users")).at("total") != online) {
    }
    for (const char* secret : {"", "guess", "*", "-"}) {
      protocol::Channel thief = must(protocol::Channel::open(host.address()));
      thief.send_line(Json{
          {"type", "hello"}, {"version", 1}, {"name", "ＡNN"}, {"secret", secret}, {"resume", true}}
                          .dump());
      CHECK(must(receive_json(thief)).at("error").at("code") == "name-taken");
    }
    ann.reset();
  }
}

TEST_CASE("racks, private messages and secrets reach no bystander, and no log", "[protocol]") {
  std::mutex mutex;
  std::string overheard;
  protocol::HallSettings settings = match_of(2);
  settings.log = [&](std::string_view line) {
    const std::scoped_lock lock(mutex);
    overheard += line;
  };
  const LoopbackHost host(settings);
  JsonClient spy = must(host.connect("spy", "xyzzy"));
  must(spy.request("watch"));
  const Pair game(host);
  const std::string rack = game.first->latest("turn").at("rack");
  game.first->ask("chat", Json{{"text", "plugh"}, {"to", game.second->client.nick()}}.dump());
  game.first->ask("move", Json{{"move", "-" + rack}}.dump());
  CHECK(game.second->latest("chat").at("text") == "plugh");

  std::string seen;
  for (const char* type : {"users", "tables", "history", "leaderboard", "watch"})
    seen += must(spy.request(type, {{"table", 1}, {"seat", 0}})).dump();
  for (const char* type : {"replay", "export", "analyze"})
    CHECK(code_of(spy.request(type, {{"game", 1}})) == "not-finished");
  for (const Json& notice : pending_notices(spy)) seen += notice.dump();
  const std::scoped_lock lock(mutex);
  CHECK(seen == Containing{"exchanged"});
  CHECK(overheard == Containing{"chats"});
  for (const std::string& secret : Strings{rack, "plugh", "xyzzy", protocol::hash_of_secret("ann")})
    CHECK((seen + overheard).find(secret) == std::string::npos);
}

TEST_CASE("a client cannot make a host read a file or run a command", "[protocol]") {
  const Sandbox home;
  const std::string preset = home.file("preset.json", R"({"bingo_bonus":35})");
  const std::string tiles = home.file("tiles.json", classic().tiles.to_json().dump());
  const std::string board = home.file("board.json", classic().layout.to_json().dump());
  std::atomic<int> bots_started = 0;
  protocol::HallSettings settings = lobby_of();
  settings.bot_levels = {"easy"};
  settings.start_bot = [&](const protocol::Player&, const std::string&) { ++bots_started; };
  const LoopbackHost host(settings);
  JsonClient ann = must(host.connect("ann"));
  CHECK(code_of(ann.request("create", {{"rules", preset}})) == "unknown-name");
  CHECK(code_of(ann.request("create", {{"set", {{"tiles", tiles}}}})) == "bad-rules");
  CHECK(code_of(ann.request("create", {{"rules", {{"board", board}}}})) == "bad-rules");
  CHECK(code_of(ann.request("dictionary", {{"fingerprint", preset}})) == "no-such-dictionary");
  must(ann.request("create"));
  for (const char* level : {"engine:true", "easy --engine true", "easy; true", "--engine=true"})
    CHECK(code_of(ann.request("add-bot", {{"level", level}})) == "no-such-level");
  CHECK(bots_started == 0);
  for (const char* order : {"survey", "ban", "release", "abort"})
    CHECK(code_of(ann.request(order, {{"name", "ann"}})) == "unknown-request");
}

TEST_CASE("the list of finished games has the public ones and one's own, newest first",
          "[protocol]") {
  const LoopbackHost host(lobby_of());
  Member ann(host, "ann");
  Member bob(host, "bob");
  for (int game = 1; game <= 6; ++game) {
    Member& player = game % 2 == 1 ? ann : bob;
    player.ask("create", Json{{"seats", 1}, {"private", game > 2 && game < 6}}.dump());
    player.ask("resign");
  }
  const auto listed = [&](std::string_view fields) {
    ann.ask("history", fields);
    std::vector<int> numbers;
    for (const Json& game : ann.reply->at("games")) numbers.push_back(game.at("table"));
    return numbers;
  };
  CHECK(listed("{}") == std::vector{6, 5, 3, 2, 1});
  CHECK(listed(R"({"before":5,"count":2})") == std::vector{3, 2});
  CHECK(listed(R"({"player":"bob"})") == std::vector{6, 2});
  CHECK(listed(R"({"player":"ann","before":5})") == std::vector{3, 1});
}

}  // namespace wordhall::test
