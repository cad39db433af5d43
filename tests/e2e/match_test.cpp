#include <csignal>

#include "support/host_process.hpp"

namespace wordhall::test {
namespace {

// A box with one word in it, so that a test knows the rack whatever the shuffle.
Strings three_tile_game(const Sandbox& home) {
  const std::string rules =
      home.file("rules.json", R"({"max_players":1,"rack_size":3,"bingo_bonus":0,"tiles":
      {"tiles":[{"letter":"A","count":1,"points":1},{"letter":"C","count":1,"points":3},{"letter":"T","count":1,"points":1}]}})");
  return {"--seats", "1", "--rules", rules, "--dict", home.file("tiny.txt", "cat\n")};
}

// A host's bots have their seats before they connect, so only a round of moves shows them there.
void await_turn_with_bots_connected(Running& person) {
  person.await("Your turn");
  person.type("pass");
  person.await("Your turn");
}

}  // namespace

TEST_CASE("bot processes play whole games whose records add up", "[e2e]") {
  const Sandbox home;
  const std::string seats = GENERATE("1", "2", "4");
  const Finished host = home.run({"host", "--seats", seats, "--bots", seats, "--level",
                                  seats == "1" ? "greedy" : "greedy,strong", "--games", "2",
                                  "--gcg", home.path("games"), "--json"});
  CHECK(host.status == 0);
  CHECK(host.errors.empty());
  const std::vector<Json> events = host.objects();
  REQUIRE(events.size() == 3);
  CHECK(events[0].at("event") == "listening");
  for (const Json& game : {events[1], events[2]}) {
    CHECK(game.at("event") == "game-over");
    CHECK(std::to_string(game.at("scores").size()) == seats);
    const Json scored = home.run({"score", game.at("gcg"), "--json"}).object();
    CHECK(scored.at("totals") == game.at("scores"));
    CHECK(scored.at("warnings").empty());
    CHECK(game.at("scores").at(game.at("winners").at(0).get<std::string>()) ==
          *std::ranges::max_element(game.at("scores")));
  }
}

TEST_CASE("a seed repeats a match, and without one matches differ", "[e2e]") {
  const Sandbox home;
  const auto play = [&](Strings extra) {
    extra.insert(extra.begin(), {"host", "--bots", "2", "--games", "1"});
    const std::string screen = home.run(extra).output;
    return screen.substr(screen.find("Game 1 begins"));
  };
  const std::string seeded = play({"--seed", "9"});
  CHECK(seeded == Containing{"Final scores: "});
  CHECK(seeded == play({"--seed", "9"}));
  CHECK(play({}) != play({}));
}

TEST_CASE("a bot fetches the host's dictionary once", "[e2e]") {
  const Sandbox hosts_home;
  const Sandbox bots_home;
  Strings arguments = three_tile_game(hosts_home);
  arguments.insert(arguments.end(), {"--games", "1"});
  for (const bool first_time : {true, false}) {
    HostProcess host(hosts_home, arguments);
    const Finished bot = bots_home.run({"bot", host.address, "--name", "robo"});
    CHECK(bot.output == "robo wins. Final scores: robo 10.\n");
    CHECK((bot.errors.find("getting the dictionary") != std::string::npos) == first_time);
    CHECK(host.finish().status == 0);
  }
}

TEST_CASE("a bot with words of its own tries again when they are refused", "[e2e]") {
  const Sandbox home;
  Strings arguments = three_tile_game(home);
  arguments.insert(arguments.end(), {"--games", "1", "--no-download"});
  HostProcess host(home, arguments);
  CHECK(Sandbox().run({"bot", host.address}).errors == Containing{"give your copy with --dict"});
  CHECK(home.run({"bot", host.address, "--name", "robo", "--dict",
                  home.file("more.txt", "act\natc\ncat\n")})
            .status == 0);
  CHECK(host.next_event().at("scores") == Json{{"robo", 10}});
}

TEST_CASE("a person sees the table, is told why moves fail, chats and plays", "[e2e]") {
  const Sandbox home;
  const HostProcess host(home, three_tile_game(home));
  Running ann(home, {"join", host.address, "--name", "ann", "--plain"});
  CHECK(ann.await("Scores:") == "Scores: ann 0. In the bag: 0.");
  CHECK(ann.await("Your rack:") == Containing{"A C T"});
  const auto answer = [&](std::string_view line, std::string_view part) {
    ann.type(line);
    return ann.await(part);
  };
  CHECK(answer("8H ACT", "Refused") == "Refused: ACT is not in the dictionary.");
  CHECK(answer("1A CAT", "Refused") == "Refused: the first word must cover H8.");
  CHECK(answer("-C", "Refused") == Containing{"needs 7 tiles in the bag"});
  CHECK(answer("hello there", "Refused") == Containing{"write 8D WORD"});
  CHECK(answer("say good luck", "<ann>") == "<ann> good luck");
  CHECK(answer("check cat", "CAT") == "CAT is a word.");
  CHECK(answer("pass", "passes") == Containing{"ann"});
  CHECK(answer("8h cat", "Final") == "ann wins. Final scores: ann 10.");
  CHECK(answer("again", "begins") == Containing{"Game 2"});
  CHECK(ann.finish().status == 0);
}

TEST_CASE("a script's moves wait for its turns", "[e2e]") {
  const Sandbox home;
  HostProcess host(home, {"--bots", "1", "--games", "1", "--gcg", home.path("")});
  const Finished ann = home.run({"join", host.address, "--name", "ann"}, "pass\r\n-\r\nresign\r\n");
  CHECK(ann.status == 0);
  CHECK(ann.output == Containing{"strong1 wins"});
  CHECK(host.next_event().at("reason") == "resigned");
  const std::string record = home.read("game-0001.gcg");
  CHECK(record.find(" - +0 0") != record.rfind(" - +0 0"));
}

TEST_CASE("a taken name and a late arrival are turned away, and a player can come back", "[e2e]") {
  const Sandbox home;
  const HostProcess host(home, {"--bots", "1"});
  Running spectator(home, {"join", host.address, "--name", "cy", "--watch"});
  spectator.await("Welcome");
  Running ann(home, {"join", host.address, "--name", "ann"});
  const std::string rack = ann.await("Your rack:");
  // Her own key lets her in beside a client that may be frozen, and nobody else's does.
  CHECK(home.run({"join", host.address, "--name", "ANN"}).output == Containing{rack});
  const Finished twin = Sandbox().run({"join", host.address, "--name", "ANN"});
  CHECK(twin.status == 1);
  CHECK(twin.errors == Containing{"already called ann"});
  const Finished late = home.run({"join", host.address, "--name", "bob"});
  CHECK(late.status == 1);
  CHECK(late.errors == Containing{"takes no new players"});

  ann.process().signal(SIGKILL);
  spectator.await("ann is away");
  CHECK(Sandbox().run({"join", host.address, "--name", "ann"}).errors ==
        Containing{"belongs to a player"});
  CHECK(home.run({"join", host.address, "--name", "ann"}).output == Containing{rack});
}

TEST_CASE("a bot that dies is started again and takes its seat back", "[e2e]") {
  const Sandbox home;
  const HostProcess host(home, {"--bots", "1"});
  Running ann(home, {"join", host.address, "--name", "ann"});
  await_turn_with_bots_connected(ann);
  ::kill(host.children().at(0), SIGKILL);
  ann.await("strong1 is back");
  ann.type("pass");
  ann.await("passes");
  CHECK(ann.await("strong1  ") == Containing{"+"});
}

TEST_CASE("Ctrl-C tells the players, keeps the unfinished game and leaves no process", "[e2e]") {
  const Sandbox home;
  HostProcess host(home, {"--seats", "3", "--bots", "2", "--games", "1", "--gcg", home.path("")});
  Running ann(home, {"join", host.address, "--name", "ann"});
  await_turn_with_bots_connected(ann);
  const std::vector<pid_t> bots = host.children();
  REQUIRE(bots.size() == 2);

  host.process().signal(SIGINT);
  CHECK(ann.await("closed") == "The host has closed: it was stopped.");
  CHECK(ann.finish().status == 0);
  const Finished stopped = host.finish();
  CHECK(stopped.status == 0);
  CHECK(stopped.errors.empty());
  for (const pid_t bot : bots) CHECK(::kill(bot, 0) == -1);
  CHECK(home.read("game-0001.gcg") == Containing{"#player3"});
}

TEST_CASE("a busy port and a lost host are reported with the remedy", "[e2e]") {
  const Sandbox home;
  HostProcess host(home, {"--games", "1"});
  CHECK(home.run({"host", "--port", host.address.substr(host.address.find(':') + 1)}).errors ==
        Containing{"--port 0"});
  Running ann(home, {"join", host.address, "--name", "ann"});
  ann.await("sits down");
  host.process().signal(SIGKILL);
  host.finish();
  while (ann.next_line()) {
  }
  CHECK(ann.finish().errors == Containing{"connection to the host was lost"});
  CHECK(home.run({"bot", host.address}).errors == Containing{"is `wordhall host` running"});
}

}  // namespace wordhall::test
