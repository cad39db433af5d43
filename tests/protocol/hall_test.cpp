#include "support/loopback_host.hpp"
#include "support/mirrors.hpp"

namespace wordhall::test {
namespace {

// Two players in a game that has just begun.
struct Match {
  explicit Match(const LoopbackHost& host)
      : first(host.seat("ann", "a")), second(host.seat("bob", "b")) {
    turn = await_notice(first, "turn");
    const Json other_turn = await_notice(second, "turn");
    if (turn.at("player") == "ann") return;
    std::swap(first, second);
    turn = other_turn;
  }

  JsonClient first;
  JsonClient second;
  Json turn;  // As the first player saw it.
};

Json moving(const std::string& notation) { return {{"move", notation}}; }

}  // namespace

TEST_CASE("nicknames are unique whatever their case or width, and safe to print", "[protocol]") {
  const LoopbackHost host;
  const JsonClient ann = must(host.connect("Ann"));
  for (const char* nick : {"Ann", "aNN", "Ａnn"})
    CHECK(code_of(host.connect(nick)) == "name-taken");
  for (const char* nick : {"", "a b", "a:b", "\x1B[2J", "=cmd", "-x", "abcdefghijklmnopqrstu"}) {
    CHECK(code_of(host.connect(nick)) == "bad-name");
  }
  CHECK(code_of(host.connect("Żaneta_2")) == "ok");
}

TEST_CASE("a started game takes no new players, but may be watched", "[protocol]") {
  const LoopbackHost host;
  const Match match(host);
  JsonClient late = must(host.connect("cy"));
  CHECK(code_of(late.request("sit")) == "game-started");
  CHECK(code_of(late.request("watch")) == "ok");
  CHECK(code_of(late.request("move", moving("-"))) == "not-seated");
  CHECK(await_notice(late, "turn").at("turn") == 1);
}

TEST_CASE("leaving before the start frees the seat and the name", "[protocol]") {
  const LoopbackHost host(match_of(3));
  JsonClient bob = host.seat("bob");
  std::ignore = host.seat("ann");
  Json presence;
  while (presence.is_null() || presence.at("status") != "left")
    presence = await_notice(bob, "presence");
  CHECK(presence.at("free_seats") == 2);
  CHECK(code_of(bob.request("move", moving("-"))) == "not-started");
  CHECK(code_of(host.connect("ann")) == "ok");
}

TEST_CASE("a refused move says why and keeps the turn", "[protocol]") {
  const LoopbackHost host;
  Match match(host);
  CHECK(code_of(match.second.request("move", moving("-"))) == "out-of-turn");
  CHECK(code_of(match.first.request("move", moving("hello"))) == "bad-move");
  CHECK(code_of(match.first.request("move", moving("8H ZZ"))) == "not-on-rack");
  CHECK(code_of(match.first.request("move", {{"move", "-"}, {"turn", 2}})) == "wrong-turn");
  CHECK(code_of(match.first.request("move", {{"move", "-"}, {"table", 9}})) == "no-such-table");
  CHECK(pending_notices(match.second).empty());
  CHECK(code_of(match.first.request("move", {{"move", "-"}, {"turn", 1}, {"new_field", true}})) ==
        "ok");
}

TEST_CASE("others learn how many tiles were exchanged, and never which", "[protocol]") {
  const LoopbackHost host;
  Match match(host);
  JsonClient spectator = must(host.connect("cy"));
  must(spectator.request("watch"));
  const std::string tiles = match.turn.at("rack").get<std::string>().substr(0, 2);
  must(match.first.request("move", moving('-' + tiles)));

  CHECK(await_notice(match.first, "exchanged").at("returned") == tiles);
  const nlohmann::json expected = {
      {"event", "exchanged"},         {"table", 1}, {"seq", 4}, {"seat", 0},
      {"player", match.first.nick()}, {"count", 2}, {"drew", 2}};
  CHECK(nlohmann::json(await_notice(match.second, "exchanged")) == expected);
  const std::vector<Json> watched = pending_notices(spectator);
  CHECK(std::ranges::count(watched, expected,
                           [](const Json& notice) { return nlohmann::json(notice); }) == 1);
  for (const Json& notice : watched) {
    CHECK_FALSE(
        (notice.contains("drawn") || notice.contains("rack") || notice.contains("returned")));
  }
}

TEST_CASE("only the secret wins back a seat, and the view is then the same", "[protocol]") {
  const LoopbackHost host;
  JsonClient bob = host.seat("bob", "b");
  const auto view_of = [](JsonClient& client) {
    protocol::TableMirror mirror(client.nick());
    for (const Json& notice : pending_notices(client)) must(tell(mirror, notice));
    return crossword_view(mirror);
  };
  View before;
  {
    JsonClient ann = host.seat("ann", "a");
    for (auto* player : {&ann, &bob}) std::ignore = player->request("move", moving("-"));
    before = view_of(ann);
  }
  while (await_notice(bob, "presence").at("status") != "away") {
  }
  CHECK(code_of(host.connect("ann", "guess")) == "name-taken");
  CHECK(code_of(host.connect("ann")) == "name-taken");
  JsonClient ann = host.seat("ann", "a");
  CHECK(view_of(ann) == before);
  CHECK(before.rack.size() == 7);

  must(ann.request("sit", {{"after", 3}}));
  CHECK(await_notice(ann, "passed").at("seq") == 4);
}

TEST_CASE("chat reaches the table with its control codes disarmed", "[protocol]") {
  const LoopbackHost host;
  Match match(host);
  must(match.first.request("chat", {{"text", "hi\x1B[2J\nthere"}}));
  CHECK(await_notice(match.second, "chat").at("text") == "hi\uFFFD[2J\uFFFDthere");
  CHECK(code_of(match.first.request("chat", {{"text", std::string(501, 'x')}})) == "bad-chat");
}

TEST_CASE("two players who always pass finish each of two games in six turns", "[protocol]") {
  const LoopbackHost host(match_of(2, 2));
  std::array players = {must(host.connect("ann")), must(host.connect("bob"))};
  for (int game = 1; game <= 2; ++game) {
    for (auto& player : players) must(player.request("sit"));
    const int starter = await_notice(players[0], "turn").at("player") == "ann" ? 0 : 1;
    for (int turn = 0; turn < 6; ++turn)
      must(players[(starter + turn) % 2].request("move", moving("-")));
    const Json ended = await_notice(players[0], "ended");
    CHECK(ended.at("reason") == "scoreless");
    CHECK(ended.at("table") == game);
  }
  CHECK(await_notice(players[1], "closing").at("reason") == "the match is over");
}

TEST_CASE("the secret alone decides the order of play and the draws", "[protocol]") {
  const auto deal = [](std::uint64_t seed, const std::string& early, const std::string& late) {
    protocol::HallSettings settings = match_of(2);
    settings.secret = Secret::from_seed(seed);
    const LoopbackHost host(settings);
    std::map<std::string, JsonClient> players;
    for (const std::string& nick : {early, late}) players.emplace(nick, host.seat(nick));
    std::vector<Json> notices = pending_notices(players.at("ann"));
    std::erase_if(notices, [](const Json& notice) { return !notice.contains("seq"); });
    return notices;
  };
  CHECK(deal(1, "ann", "bob") == deal(1, "bob", "ann"));
  CHECK(deal(1, "ann", "bob") != deal(2, "ann", "bob"));
}

}  // namespace wordhall::test
