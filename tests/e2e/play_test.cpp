#include <csignal>
#include <thread>

#include "engine/base/text.hpp"
#include "support/host_process.hpp"

namespace wordhall::test {

TEST_CASE("plain Boggle says why it refuses a word, and counts what was missed", "[e2e]") {
  const Sandbox home;
  const std::string list = home.file("list", "cat\ncats\nact\nquit\ndog\n");
  const auto lines = home.run({"boggle", "--grid", "CAT/XSI/XXQ", "--dict", list, "--json"},
                              "\xEF\xBB\xBF"
                              "cat\r\nat, dog\r\n\r\nTAC\nCat\nquit")
                         .objects();
  Strings reasons;
  for (const Json& line : std::span(lines).subspan(1, 6))
    reasons.push_back(line.value("reason", "ok"));
  CHECK(reasons ==
        Strings{"ok", "too-short", "not-on-grid", "unknown-words", "already-found", "ok"});
  CHECK(lines.back().at("found") == 2);
  CHECK(lines.back().at("missed_words").at(0).at("word") == "CATS");
  CHECK(lines.back().at("percent") == 66.7);
}

TEST_CASE("a seed repeats a grid, and only familiar words need count as missed", "[e2e]") {
  const Sandbox home;
  const auto all = home.run({"boggle", "--seed", "7", "--size", "5", "--json"}).objects();
  const auto familiar =
      home.run({"boggle", "--seed", "7", "--size", "5", "--familiar", "--json"}).objects();
  CHECK(all.front().at("grid") == familiar.front().at("grid"));
  CHECK(all.front().at("grid") !=
        home.run({"boggle", "--seed", "8", "--size", "5", "--json"}).objects().front().at("grid"));
  CHECK(all.back().at("missed") ==
        home.run({"solve-boggle", all.front().at("grid"), "--json"}).object().at("count"));
  if (WORDHALL_USES_SCOWL) CHECK(familiar.back().at("missed") < all.back().at("missed"));
}

TEST_CASE("saved settings are used, flags override them, and a fault names its place", "[e2e]") {
  const Sandbox home;
  const HostProcess host(home, {});
  CHECK(home.run({"join", host.address, "--name", "Zoë", "--country", "NZ", "--save-settings"})
            .status == 0);
  CHECK(home.run({"boggle", "--wrap", "--min-length", "5", "--save-settings", "--plain"}).status ==
        0);
  CHECK(home.run({"join"}, "who\n").output == Containing{"Zoë   idle              NZ"});
  CHECK(home.run({"join", "--name", "bob"}).output == Containing{"Welcome, bob"});
  const Json game = home.run({"boggle", "--no-wrap", "--json"}).objects().front();
  CHECK(game.at("wrap") == false);
  CHECK(game.at("min_length") == 5);

  std::ignore = home.file(".config/wordhall/settings.json",
                          "\xEF\xBB\xBF{\r\n\"version\": 1,\r\n\"boggle_size\": 9\r\n}\r\n");
  CHECK(home.run({"boggle"}).errors == Containing{"settings.json: \"boggle_size\" must be"});
}

TEST_CASE("saved settings keep the tiles", "[e2e]") {
  const Sandbox home;
  CHECK(home.run({"boggle", "--tiles", "polish", "--dict", home.file("list", "żal\n"),
                  "--save-settings", "--plain"})
            .status == 0);
  CHECK(home.run({"boggle", "--grid", "ŻAL/AAA/AAA", "--json"}, "żal\n")
            .objects()
            .back()
            .at("found") == 1);
}

TEST_CASE("play keeps every unfinished game, and goes on with the one that fits", "[e2e]") {
  const Sandbox home;
  const auto play = [&](Strings flags, std::string_view input = "") {
    flags.insert(flags.begin(), {"play", "--name", "ann"});
    return home.run(flags, input);
  };
  const auto start = [&](Strings flags) {
    flags.insert(flags.begin(), {"play", "--name", "ann"});
    Running game(home, flags);
    game.await("Your turn");
    return game.finish().output;
  };
  const auto kept = [&] {
    std::vector<int> numbers;
    for (const Json& game : play({"--list", "--json"}).objects())
      numbers.push_back(game.at("game"));
    return numbers;
  };
  CHECK(play({"--list"}).output == Containing{"no unfinished games"});
  start({"--level", "greedy"});
  CHECK(start({"--level", "easy"}) == Containing{"This is a new game. 1 other is kept"});
  start({"--bots", "0", "--set", "clock=turn", "--set", "clock_seconds=1"});
  const Json timed = play({"--list", "--json"}).objects().front();
  CHECK(kept() == std::vector{3, 2, 1});

  CHECK(start({"--level", "greedy"}) == Containing{"Table 1: classic"});
  CHECK(start({"--resume", "2", "--rules", "boggle"}) == Containing{"Table 2: classic"});
  CHECK(play({"--resume", "9"}).errors == Containing{"no unfinished game 9"});
  {
    Running party(
        home, {"play", "--name", "ann", "--friends", "1", "--port", "0", "--bind", "127.0.0.1"});
    party.await("Waiting for 1 more player");
    std::this_thread::sleep_for(std::chrono::milliseconds(1200));
    party.finish();
  }
  CHECK(play({"--list", "--json"}).objects().front() == timed);
  start({"--level", "greedy", "--new"});
  CHECK(kept() == std::vector{4, 3, 2});
}

TEST_CASE("the line client tells a no as a no, a restored game once, and no leaver's score",
          "[e2e]") {
  const Sandbox home;
  const HostProcess host(home, {"--seats", "2", "--rules", "house", "--set", "start=full"});
  Running ann(home, {"join", host.address, "--name", "ann"});
  Running bob(home, {"join", host.address, "--name", "bob"});
  ann.await("begins");
  ann.type("abort");
  bob.await("Do you agree");
  bob.type("no");
  CHECK(ann.await("has failed") == "The request to abort has failed: bob said no.");
  ann.type("adjourn");
  bob.await("Do you agree to adjourn");
  bob.type("yes");
  ann.await("Type sit 1");
  ann.type("sit 1");
  bob.await("The game is running");
  bob.type("leave");
  ann.await("bob has left");
  ann.type("end");
  CHECK(ann.await("Final scores") == "ann wins. Final scores: ann 0.");
  ann.type("games");
  CHECK(ann.await("house").find("bob") == std::string::npos);
  const std::string told = ann.finish().output;
  CHECK(told.find("Game 1 begins") == told.rfind("Game 1 begins"));
}

TEST_CASE("quitting letters ends the game at once, and a lost connection does not", "[e2e]") {
  const Sandbox home;
  const HostProcess host(home,
                         {"--seats", "2", "--rules", "letters", "--set", "grace_seconds=3600"});
  Running ann(home, {"join", host.address, "--name", "ann"});
  Running bob(home, {"join", host.address, "--name", "bob"});
  bob.await("begins");
  bob.process().signal(SIGKILL);
  ann.await("bob is away");
  SECTION("by the command") {
    CHECK(home.run({"join", host.address, "--name", "bob"}, "quit\n").output ==
          Containing{"ann wins"});
  }
  SECTION("by Ctrl-C") {
    Running back(home, {"join", host.address, "--name", "bob"});
    back.type("who");
    back.await("playing");
    back.process().signal(SIGINT);
    CHECK(back.finish().status == 128 + SIGINT);
  }
  CHECK(ann.await("Game over") == "Game over: a player left.");
}

TEST_CASE("a mistaken move in the client leaves the chance to challenge", "[e2e]") {
  const Sandbox home;
  const HostProcess host(home, {"--seats", "2", "--seed", "3", "--rules", "tournament"});
  Running ann(home, {"join", host.address, "--name", "ann"});
  Running bob(home, {"join", host.address, "--name", "bob"});
  const bool ann_starts = ann.await("Order of play").ends_with("ann, bob.");
  Running& first = ann_starts ? ann : bob;
  Running& second = ann_starts ? bob : ann;
  first.type("8H RFM");
  second.await("Type ok");
  second.type("1A ZZ");
  second.await("Refused");
  second.type("challenge");
  CHECK(first.await("takes the play back") == Containing{"loses the turn"});
}

TEST_CASE("friends join with the command that play prints, at a table that its host owns",
          "[e2e]") {
  const Sandbox home;
  Running ann(home,
              {"play", "--friends", "1", "--name", "ann", "--port", "0", "--bind", "127.0.0.1"});
  const std::string command = ann.await("wordhall join");
  ann.await("ann sits down");
  ann.type("set boggle grid_size=3");
  ann.await("Table 1: boggle");
  const auto words = text::tokens(command);
  CHECK(home.run({"join", std::string(words[2]), "--name", "eve"}).status == 1);
  Strings arguments(words.begin() + 1, words.end());
  arguments.emplace_back("--name=bob");
  Running bob(home, arguments);
  for (Running* player : {&ann, &bob}) {
    player->await("to finish");
    player->type("-");
  }
  CHECK(bob.await("Game over") == "Game over: everyone has finished.");
}

}  // namespace wordhall::test
