#include "support/party.hpp"
#include "support/raw_client.hpp"
#include "support/sandbox.hpp"

namespace wordhall::test {
namespace {

using protocol::Limits;

std::vector<JsonClient> crowd_at(const LoopbackHost& host, int people) {
  std::vector<JsonClient> crowd;
  crowd.reserve(people);
  for (int number = 0; number < people; ++number)
    crowd.push_back(must(host.connect(fmt::format("guest{:03}", number))));
  return crowd;
}

}  // namespace

TEST_CASE("a client that never says hello is dropped, and one that has said it may idle",
          "[protocol]") {
  LoopbackHost host(lobby_of());
  Member bob(host, "bob");
  RawClient silent(host);
  CHECK(silent.error_for(R"({"type":"ping"})") == "hello-first");
  host.pass_seconds(Limits::kSecondsForHello);
  CHECK(silent.next_reply().at("error").at("code") == "no-hello");
  CHECK(code_of(silent.channel().receive()) == "connection-lost");
  CHECK(bob.ask("ping") == "ok");
}

TEST_CASE("a password cannot be guessed at for long", "[protocol]") {
  protocol::HallSettings settings = lobby_of();
  settings.password = "sesame";
  const LoopbackHost host(settings);
  RawClient guesser(host);
  for (int guess = 0; guess < Limits::kRequestsBeforeHello; ++guess)
    CHECK(guesser.error_for(kHello) == "bad-password");
  CHECK(guesser.error_for(R"({"type":"hello","version":1,"name":"ann","password":"sesame"})") ==
        "no-hello");
}

TEST_CASE("a client that asks too fast waits, and loses nothing, while others are served",
          "[protocol]") {
  protocol::HallSettings settings = lobby_of();
  settings.limits.requests_a_second = 10;
  LoopbackHost host(settings);
  Member bob(host, "bob");
  RawClient hasty(host);
  hasty.say(kHello);
  for (int id = 1; id <= 70; ++id)
    hasty.channel().send_line(fmt::format(R"({{"id":{},"type":"ping"}})", id));
  hasty.channel().send_line(R"({"id":71,"type":"chat","text":"at last"})");
  for (int id = 1; id <= 45; ++id) CHECK(hasty.next_reply().at("id") == id);
  // Each of these lets the host take another of the pings, if it will.
  for (int turn = 0; turn < 40; ++turn) CHECK(bob.latest("chat").is_null());
  host.pass_seconds(3);
  for (int id = 46; id <= 71; ++id) CHECK(hasty.next_reply().at("id") == id);
  CHECK(bob.latest("chat").at("text") == "at last");
}

TEST_CASE("a flood of chat is refused, and leaves others their say", "[protocol]") {
  LoopbackHost host(lobby_of());
  Member ann(host, "ann");
  Member bob(host, "bob");
  for (int sent = 0; sent < Limits::kChatsInARow; ++sent)
    CHECK(ann.ask("chat", R"({"text":"hi"})") == "ok");
  CHECK(ann.ask("chat", R"({"text":"hi","to":"bob"})") == "too-fast");
  CHECK(bob.ask("chat", R"({"text":"hush"})") == "ok");
  CHECK(pending_notices(bob.client).size() == Limits::kChatsInARow + 1);
  host.pass_seconds(1);
  CHECK(ann.ask("chat", R"({"text":"sorry"})") == "ok");
}

TEST_CASE("in a crowd, lists come in pages, and chat, invitations and audiences are bounded",
          "[protocol]") {
  constexpr int kPeople = 250;
  const LoopbackHost host(lobby_of());
  std::vector<JsonClient> crowd = crowd_at(host, kPeople);

  std::set<std::string> names;
  for (Json page = {{"next", ""}}; page.contains("next");) {
    page = must(crowd[0].request("users", {{"from", page.at("next")}}));
    CHECK(page.at("users").size() <= Limits::kListPage);
    CHECK(page.at("total") == kPeople);
    for (const Json& user : page.at("users")) CHECK(names.insert(user.at("name")).second);
  }
  CHECK(names.size() == kPeople);

  const auto shouts = std::ranges::count_if(crowd, [](JsonClient& person) {
    return person.request("chat", {{"text", "hi"}}).has_value();
  });
  CHECK(shouts == 10 * Limits::kPublicCopiesASecond / kPeople);
  CHECK(std::ssize(pending_notices(crowd.back())) == shouts);

  must(crowd[0].request("invite", {{"everyone", true}}));
  CHECK(await_notice(crowd[0], "table").at("invited").size() == Limits::kInviteesATable);
  CHECK(code_of(crowd[0].request("invite", {{"everyone", true}})) != "ok");

  const auto watchers = std::ranges::count_if(crowd, [](JsonClient& person) {
    return person.request("watch", {{"table", 1}}).has_value();
  });
  CHECK(watchers == Limits::kFollowersATable - 1);
}

TEST_CASE("the pages of tables hold each once, with one's own first", "[protocol]") {
  const LoopbackHost host(lobby_of());
  std::vector<JsonClient> crowd = crowd_at(host, 130);
  for (JsonClient& person : crowd) must(person.request("create"));
  const Json first = must(crowd.back().request("tables"));
  CHECK(first.at("tables").size() == Limits::kListPage);
  CHECK(first.at("tables").at(0).at("table") == 130);
  const Json second = must(crowd.back().request("tables", {{"after", first.at("next")}}));
  CHECK(second.at("tables").size() == 30);
  CHECK(second.at("tables").at(0).at("table") == 100);
  CHECK(!second.contains("next"));
}

TEST_CASE("connections are limited in all, from one address, and in their pace", "[protocol]") {
  protocol::HallSettings settings = lobby_of();
  settings.limits.connections = 3;
  settings.limits.connections_an_address = 2;
  const LoopbackHost near(settings);
  const auto locals = crowd_at(near, 3);
  CHECK(message_of(near.connect("late")) == Containing{"limit of connections (3)"});

  LoopbackHost far(settings, {}, 0, kElsewhere);
  Member ann(far, "ann");
  for (int visit = 0; visit < 3; ++visit) {
    {
      const JsonClient guest = far.connect(fmt::format("guest{}", visit)).value();
      CHECK(message_of(far.connect("late")) == Containing{"your address has its limit"});
    }
    while (must(ann.client.request("users")).at("total") != 1) {
    }
  }
  CHECK(code_of(far.connect("late")) == "too-fast");
  far.pass_seconds(1);
  CHECK(code_of(far.connect("late")) == "ok");
}

TEST_CASE("tables are limited for a user and for the host, and so are its bots", "[protocol]") {
  protocol::HallSettings settings = lobby_of();
  settings.limits.tables = Limits::kTablesAUser + 1;
  settings.limits.bots = 2;
  settings.bot_levels = {"easy"};
  settings.start_bot = [](const protocol::Player&, const std::string&) {};
  const LoopbackHost host(settings);
  Member ann(host, "ann");
  Member bob(host, "bob");
  for (std::size_t table = 0; table < Limits::kTablesAUser; ++table)
    CHECK(ann.ask("create", R"({"seats":1})") == "ok");
  CHECK(ann.ask("create") == "too-many-tables");
  CHECK(bob.ask("create", R"({"seats":4})") == "ok");
  CHECK(Member(host, "cy").ask("create") == "too-many-tables");
  CHECK(bob.ask("add-bot", R"({"level":"easy"})") == "ok");
  CHECK(bob.ask("add-bot", R"({"level":"easy"})") == "ok");
  CHECK(bob.ask("add-bot", R"({"level":"easy"})") == "too-many-bots");
}

TEST_CASE("a game that would never end is ended at the limit of its events", "[protocol]") {
  const LoopbackHost host(lobby_of());
  Member ann(host, "ann");
  ann.ask("create", R"({"seats":1,"set":{"scoreless_rounds":0}})");
  RawClient again(host);
  again.say(R"({"type":"hello","version":1,"name":"ann","secret":"ann","resume":true})");
  constexpr int kBatch = 500;
  std::size_t passes = 0;
  for (std::size_t sent = 0; passes == sent && sent <= Limits::kEventsAGame; sent += kBatch) {
    for (int i = 0; i < kBatch; ++i)
      again.channel().send_line(R"({"type":"move","move":"-","table":1})");
    for (int i = 0; i < kBatch; ++i) passes += again.next_reply().at("ok") == true ? 1 : 0;
  }
  CHECK(passes == Limits::kEventsAGame - 2);  // After its start and the deal.
}

TEST_CASE("an abandoned game is aborted, and a restart does not put that off", "[protocol]") {
  constexpr int kDay = 24 * 3600;
  const Sandbox home;
  protocol::HallSettings settings = match_of(2, {}, rules_with(R"({"rated":false})"));
  settings.idle_days = 3;
  {
    LoopbackHost host(settings, home.path("store"));
    const Pair game(host);
    host.pass_seconds(2 * kDay);
    CHECK(game.first->ask("move", R"({"move":"-"})") == "ok");
  }
  LoopbackHost host(settings, home.path("store"), 4 * kDay);
  Member cy(host, "cy");
  CHECK(must(cy.client.request("history")).at("games").empty());
  host.pass_seconds(kDay);
  CHECK(must(cy.client.request("history")).at("games").at(0).at("reason") == "aborted");
}

}  // namespace wordhall::test
