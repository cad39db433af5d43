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
