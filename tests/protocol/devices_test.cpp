#include "support/bare_hall.hpp"
#include "support/party.hpp"

// One user with several connections.
namespace wordhall::test {

TEST_CASE("each of a user's connections hears all, and may move", "[protocol]") {
  const LoopbackHost host;
  const Pair game(host);
  const std::string nick = game.first->client.nick();
  Member phone(host, nick);
  CHECK(phone.view() == game.first->view());
  game.second->ask("chat", Json{{"text", "psst"}, {"to", nick}}.dump());
  const std::string rack = phone.latest("turn").at("rack");
  CHECK(phone.ask("move", Json{{"move", '-' + rack}}.dump()) == "ok");
  for (Member* device : {&phone, game.first.get()}) {
    CHECK(device->latest("chat").at("text") == "psst");
    CHECK(device->latest("exchanged").at("returned") == rack);
  }
  CHECK(game.first->ask("move", R"({"move":"-"})") == "out-of-turn");
  CHECK(must(phone.client.request("users")).at("total") == 2);
}

TEST_CASE("a player is away only once their last connection has gone", "[protocol]") {
  BareHall hall(match_of(2));
  const auto seat = [&](const char* nick) {
    std::shared_ptr<Inbox> inbox = must(hall.connect());
    hall.say(*inbox, {{"type", "hello"}, {"version", 1}, {"name", nick}, {"secret", "s"}});
    hall.say(*inbox, {{"type", "sit"}, {"table", 1}});
    return inbox;
  };
  const auto laptop = seat("ann");
  const auto bob = seat("bob");
  const auto phone = seat("ann");
  bob->messages.clear();
  hall.disconnect(*laptop);
  CHECK(bob->messages.empty());
  hall.disconnect(*phone);
  REQUIRE(bob->messages.size() == 1);
  CHECK(bob->messages[0].at("status") == "away");
}

TEST_CASE("resume replaces only the connection of the same device", "[protocol]") {
  const LoopbackHost host(lobby_of());
  Member laptop(host, "ann", {{"device", "laptop"}});
  Member phone(host, "ann", {{"device", "phone"}});
  Member unnamed(host, "ann");
  const Member phone_again(host, "ann", {{"device", "phone"}, {"resume", true}});
  CHECK(await_notice(phone.client, "closing").at("removed") == true);
  CHECK(code_of(phone.client.next_notice()) == "connection-lost");
  CHECK(unnamed.ask("ping") == "ok");
  const Member unnamed_again(host, "ann", {{"resume", true}});
  CHECK(await_notice(unnamed.client, "closing").at("removed") == true);
  CHECK(laptop.ask("ping") == "ok");
}

TEST_CASE("two devices may use the same ids, and a retry still acts once", "[protocol]") {
  constexpr std::string_view kSamePass = R"({"id":"same","type":"move","move":"-","table":1})";
  const LoopbackHost host(match_of(1, {}, rules_with(R"({"scoreless_rounds":0})")));
  Member laptop(host, "ann", {{"device", "laptop"}});
  laptop.ask("sit");
  Member phone(host, "ann", {{"device", "phone"}});
  CHECK(laptop.ask("move", kSamePass) == "ok");
  CHECK(phone.ask("move", kSamePass) == "ok");
  CHECK(laptop.latest("turn").at("turn") == 3);
  must(phone.client.reconnect());
  CHECK(phone.ask("move", kSamePass) == "ok");
  CHECK(laptop.latest("turn").at("turn") == 3);
}

TEST_CASE("frozen clients do not keep their owner out, however many", "[protocol]") {
  const LoopbackHost host(match_of(1));
  std::vector<JsonClient> frozen;
  while (frozen.size() < protocol::Limits::kConnectionsAUser)
    frozen.push_back(host.seat("ann", "ann"));
  CHECK(code_of(host.connect("ann", "guess")) == "name-taken");
  CHECK(Member(host, "ann").ask("move", R"({"move":"-"})") == "ok");
  CHECK(await_notice(frozen.front(), "closing").at("removed") == true);
  CHECK(code_of(frozen.back().request("ping")) == "ok");
}

TEST_CASE("a bot shares its name with no other connection, unless it resumes", "[protocol]") {
  const LoopbackHost host(lobby_of());
  const Member robo(host, "robo", {{"bot", true}});
  const Member ann(host, "ann");
  const auto hello = [&](const char* nick, const Json& extras) {
    return code_of(JsonClient::connect(host.address(), {.nick = nick, .secret = nick}, extras));
  };
  CHECK(hello("robo", {{"bot", true}}) == "name-taken");
  CHECK(hello("robo", {{"bot", false}}) == "name-taken");
  CHECK(hello("ann", {{"bot", true}}) == "name-taken");
  CHECK(hello("robo", {{"bot", true}, {"resume", true}}) == "ok");
}

TEST_CASE("a bot that resumes from another device is still the only one of its name",
          "[protocol]") {
  const LoopbackHost host(lobby_of());
  Member first(host, "robo", {{"bot", true}, {"device", "one"}});
  const auto second =
      JsonClient::connect(host.address(), {.nick = "robo", .secret = "robo", .bot = true},
                          {{"device", "two"}, {"resume", true}});
  CHECK((!second || first.ask("ping") != "ok"));
}

}  // namespace wordhall::test
