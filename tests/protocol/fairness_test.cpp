#include "support/stores.hpp"

// What a player must not be able to lose by a slip, or to gain by a trick.
namespace wordhall::test {
namespace {

// A stored hall with a rated game, which can be left alone until it is abandoned.
class IdleHall {
 public:
  explicit IdleHall(std::string_view changes = "{}")
      : settings_(match_of(2, {}, rules_with(changes))) {
    settings_.idle_days = 3;
    restart();
    game = std::make_unique<Pair>(*host_);
    mover = game->first->client.nick();
    waiter = game->second->client.nick();
  }

  void restart() {
    host_.reset();
    host_ = std::make_unique<LoopbackHost>(settings_, home_.path("store"), seconds_);
  }
  void pass_seconds(int seconds) {
    seconds_ += seconds;
    host_->pass_seconds(seconds);
  }
  std::unique_ptr<Member> log_in(const std::string& nick) {
    return std::make_unique<Member>(*host_, nick);
  }
  void drop(std::unique_ptr<Member>& member) {
    const std::string nick = member->client.nick();
    member.reset();
    Member cy(*host_, "cy" + std::to_string(++onlookers_));
    while (must(cy.client.request("users")).dump().find('"' + nick + '"') != std::string::npos) {
    }
  }
  // The players who forfeit once the time is up.
  Strings losers() {
    pass_seconds(3 * 24 * 3600);
    const Json summary = must(Member(*host_, "di").client.request("history")).at("games").at(0);
    CHECK(summary.at("reason") == "left");
    CHECK(summary.contains("ratings"));
    return summary.at("forfeited");
  }

  std::unique_ptr<Pair> game;
  std::string mover;
  std::string waiter;

 private:
  Sandbox home_;
  protocol::HallSettings settings_;
  std::unique_ptr<LoopbackHost> host_;
  int seconds_ = 0;
  int onlookers_ = 0;
};

}  // namespace

TEST_CASE("a move accepts the play under review only if it is itself accepted", "[protocol]") {
  const bool slow = GENERATE(false, true);
  const int turn = GENERATE(1, 2);
  const LoopbackHost host(match_of(2, {}, preset_with("tournament", Json{{"slow", slow}}.dump())));
  const Pair game(host);
  REQUIRE(game.first->ask("move", game.any_play()) == "ok");
  const auto attempt = [&](const char* move, int number) {
    return game.second->ask("move",
                            Json{{"move", move}, {"turn", number}, {"accept", !slow}}.dump());
  };
  game.second->sync();
  CHECK(attempt("hello", turn) == "bad-move");
  CHECK(attempt("1A ZZ", turn) != "ok");
  CHECK(attempt("-", 3) == "wrong-turn");
  if (!slow) CHECK(game.second->ask("move", R"({"move":"-"})") == "under-review");
  CHECK(pending_notices(game.second->client).empty());
  CHECK(attempt("-", turn) == "ok");
  CHECK(game.first->latest("turn").at("turn") == 3);
  CHECK_FALSE(game.first->latest("played").is_null());
}

TEST_CASE("a move cannot accept a play for others, or one that would end the game", "[protocol]") {
  constexpr std::string_view kAccept = R"({"move":"-","accept":true})";
  SECTION("others") {
    const LoopbackHost host(match_of(3, {}, rules_with(R"({"word_check":"challenge"})")));
    std::array people = {Member(host, "ann"), Member(host, "bob"), Member(host, "cy")};
    std::array<Member*, 3> seats{};
    for (Member& person : people) person.ask("sit");
    for (Member& person : people) seats[index(must(person.view().seat))] = &person;
    REQUIRE(seats[0]->ask("move", sound_play(*seats[0])) == "ok");
    CHECK(seats[1]->ask("move", kAccept) == "under-review");
    CHECK(seats[1]->latest("voted").is_null());
    seats[2]->vote(true);
    CHECK(seats[1]->ask("move", kAccept) == "ok");
  }
  SECTION("the end") {
    Rules rules = rules_with(R"({"word_check":"challenge","rack_size":2,"max_players":2})");
    Json tiles = rules.tiles.to_json();
    for (Json& tile : tiles.at("tiles")) tile["count"] = tile.at("letter") == "A" ? 4 : 0;
    tiles["blanks"] = 0;
    rules.tiles = must(TileSet::from_json(tiles));
    const LoopbackHost host(match_of(2, {}, rules));
    const Pair game(host);
    REQUIRE(game.first->ask("move", R"({"move":"8H AA"})") == "ok");
    CHECK(game.second->ask("move", kAccept) == "under-review");
    CHECK(game.second->latest("played").is_null());
  }
}

TEST_CASE("a table whose owner can end the game is never rated", "[protocol]") {
  const LoopbackHost host(lobby_of());
  Member ann(host, "ann");
  Member bob(host, "bob");
  CHECK(ann.ask("create", R"({"rules":"house","set":{"rated":true}})") == "ok");
  CHECK(ann.latest("table").at("rules").at("rated") == false);
  bob.ask("sit", R"({"table":1})");
  CHECK(ann.ask("propose", R"({"set":{"rated":true}})") == "ok");
  CHECK(bob.latest("table").at("rules").at("rated") == false);
  ann.ask("start");
  CHECK(ann.ask("end") == "ok");
  CHECK(bob.latest("rated").is_null());
}

TEST_CASE("a stored game that is rated although its owner can end it goes on unrated",
          "[protocol]") {
  const Sandbox home;
  {
    const LoopbackHost host(lobby_of(preset_with("house")), home.path("store"));
    Member ann(host, "ann");
    Member bob(host, "bob");
    ann.ask("create");
    bob.ask("sit", R"({"table":1})");
    REQUIRE(ann.ask("start") == "ok");
  }
  run_sql(home.path("store"),
          "UPDATE games SET setup = json_set(setup, '$.table.rules.rated', json('true'))");
  const LoopbackHost host(lobby_of(), home.path("store"));
  Member ann(host, "ann");
  CHECK(ann.latest("table").at("rules").at("rated") == false);
  CHECK(ann.ask("end") == "ok");
  CHECK(ann.latest("rated").is_null());
  CHECK(must(ann.client.request("leaderboard")).at("players").empty());
}

TEST_CASE("a spectator is told when a table that turns private shuts them out", "[protocol]") {
  const LoopbackHost host(lobby_of());
  Member ann(host, "ann");
  Member cy(host, "cy");
  ann.ask("create");
  cy.ask("watch", R"({"table":1})");
  CHECK(ann.ask("propose", R"({"private":true})") == "ok");
  CHECK_FALSE(cy.latest("table-closed").is_null());
}

TEST_CASE("in a rated game a lone opponent cannot strike out a good word", "[protocol]") {
  const std::string check = GENERATE("challenge", "poll", "takeback", "approve");
  const bool rated = GENERATE(true, false);
  CAPTURE(check, rated);
  const LoopbackHost host(
      match_of(2, {}, preset_with("club", Json{{"word_check", check}, {"rated", rated}}.dump())));
  const Pair game(host);
  REQUIRE(game.first->ask("move", sound_play(*game.first)) == "ok");
  while (game.first->view().table.review) {
    if (game.first->table().poll_for_me()) game.first->vote(true);
    game.second->vote(false);
  }
  CHECK(game.first->latest("withdrawn").is_null() == rated);
  CHECK(game.first->latest("penalised").is_null() == (!rated || check != "challenge"));
}

TEST_CASE("a running rated game is lost by whoever stayed away", "[protocol]") {
  IdleHall hall;
  auto& [first, second] = *hall.game;
  SECTION("the first to say leave, even out of turn") {
    second->ask("leave");
    first->ask("leave");
    hall.restart();
    CHECK(hall.losers() == Strings{hall.waiter});
  }
  SECTION("but not once they have come back") {
    second->ask("leave");
    hall.drop(first);
    second->ask("sit", R"({"table":1})");
    second->ask("leave");
    hall.restart();
    CHECK(hall.losers() == Strings{hall.mover});
  }
  SECTION("the player who is awaited") { CHECK(hall.losers() == Strings{hall.mover}); }
  SECTION("but not to somebody who is away, if they have never dropped") {
    hall.drop(second);
    hall.restart();
    first = hall.log_in(hall.mover);
    CHECK(hall.losers() == Strings{hall.waiter});
  }
  SECTION("though they do if they have") {
    hall.drop(first);
    hall.restart();
    first = hall.log_in(hall.mover);
    CHECK(hall.losers() == Strings{hall.mover});
  }
}

TEST_CASE("a slow rated game is lost by the player whom it awaits", "[protocol]") {
  IdleHall hall(R"({"slow":true})");
  hall.drop(hall.game->second);
  hall.game->first->ask("poll", R"({"subject":"abort"})");
  CHECK(hall.losers() == Strings{hall.mover});
}

TEST_CASE("a stopped rated game is lost by those who have not been online since", "[protocol]") {
  IdleHall hall;
  auto& [first, second] = *hall.game;
  first->ask("poll", Json{{"subject", GENERATE("pause", "adjourn")}}.dump());
  second->vote(true);
  hall.drop(first);
  hall.drop(second);
  const int returning = GENERATE(0, 1, 2);
  if (returning > 0) first = hall.log_in(hall.mover);
  if (returning > 1) second = hall.log_in(hall.waiter);
  hall.restart();
  CHECK(hall.losers() == (returning == 1 ? Strings{hall.waiter} : Strings()));
}

TEST_CASE("a rated game that is adjourned with a bot is lost by the person", "[protocol]") {
  protocol::HallSettings settings = match_of(2);
  settings.idle_days = 1;
  LoopbackHost host(settings);
  Member ann(host, "ann");
  JsonClient bot =
      must(JsonClient::connect(host.address(), {.nick = "robbie", .secret = "r", .bot = true}));
  ann.ask("sit");
  must(bot.request("sit"));
  ann.ask("poll", R"({"subject":"adjourn"})");
  must(bot.request("vote", {{"poll", ann.latest("poll").at("poll")}, {"yes", true}}));
  host.pass_seconds(24 * 3600);
  CHECK(must(ann.client.request("history")).at("games").at(0).at("winners") == Json{"robbie"});
}

}  // namespace wordhall::test
