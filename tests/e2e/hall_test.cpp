#include <csignal>

#include "engine/base/corpus.hpp"
#include "support/host_process.hpp"

namespace wordhall::test {
namespace {

class Person : public Running {
 public:
  Person(const Sandbox& home, const HostProcess& host, const std::string& nick)
      : Running(home, {"join", host.address, "--name", nick, "--plain", "--language", "cy",
                       "--country", "GB"}) {
    await("Welcome");
  }

  // Types a line, and returns the first line to follow that contains `part`.
  std::string does(std::string_view line, std::string_view part) {
    type(line);
    return await(part);
  }
};

}  // namespace

TEST_CASE("bots finish a game under every preset", "[e2e]") {
  const Sandbox home;
  for (const std::string_view preset : corpus::names("rules")) {
    CAPTURE(preset);
    const std::string seats = preset == "tournament" ? "2" : "3";
    const Finished host =
        home.run({"host", "--rules", std::string(preset), "--seats", seats, "--bots", seats,
                  "--games", "1", "--seed", "1", "--gcg", home.path("games"), "--json"});
    CHECK(host.status == 0);
    const Json game = host.objects().at(1);
    CHECK(*std::ranges::max_element(game.at("scores")) > (preset.ends_with("boggle") ? 0 : 100));
    if (preset != "letters" && !preset.ends_with("boggle"))
      CHECK(home.run({"verify", game.at("gcg"), "--json"}).object().at("fair") == true);
  }
}

TEST_CASE("two people meet, agree, play, and then study the game", "[e2e]") {
  const Sandbox home;
  const HostProcess host(home, {});
  Person ann(home, host, "ann");
  Person bob(home, host, "bob");
  CHECK(ann.does("who", "bob") == Containing{"idle"});
  ann.does("new tournament clock_seconds=600", "You own it");
  ann.type("invite bob");
  CHECK(bob.await("Dictionary:") == Containing{"Language: cy. Country: GB."});
  bob.does("accept", "The clock starts at 10:00.");
  bob.does("agree", "Shuffle hash");
  ann.await("Shuffle hash");
  for (const char* aid : {"check cat", "anagram tac", "hint", "export 1"})
    CHECK(ann.does(aid, "Refused") == Containing{"ends"});
  ann.type("pause");
  bob.await("Do you agree to pause");
  bob.does("no", "has failed");
  bob.does("resign", "Ratings:");
  ann.await("Ratings:");

  CHECK(ann.does("top", "ann") == Containing{"1662"});
  CHECK(ann.does("games", "tournament") == Containing{"ann     resigned"});
  CHECK(ann.does("check cat", "CAT") == "CAT is a word.");
  ann.does("verify 1", "Every draw follows");
  ann.does("export 1 " + home.path("saved.gcg"), "Saved as");
  CHECK(home.read("saved.gcg") == Containing{"bob resigned"});
  ann.type("show 1 bob");
  bob.await("Type replay 1");
  bob.does("replay 1", "After turn 0");
  bob.does("replay 1 99", "Game over");
}

TEST_CASE("a killed host comes back, and a person and a bot carry on by themselves", "[e2e]") {
  const Sandbox home;
  std::optional<HostProcess> host(std::in_place, home, Strings{"--store", home.path("store")});
  const std::string port = host->address.substr(host->address.find(':') + 1);
  Running robo(home, {"bot", host->address, "--name", "robo"});
  Person ann(home, *host, "ann");
  ann.does("new seats=3", "You own it");
  ann.does("bot greedy", "greedy1 sits down");
  while (ann.does("invite robo", "robo") == Containing{"Refused"}) {
  }
  ann.await("Your turn");
  ann.does("pass", "passes");
  const std::string rack = ann.await("Your rack");
  ann.await("Your turn");

  host->process().signal(SIGKILL);
  host->finish();
  host.emplace(home, Strings{"--store", home.path("store"), "--port", port});
  ann.await("ann is back");
  CHECK(ann.does("board", "Your rack") == rack);
  ann.type("resign");
  CHECK(host->next_event().at("reason") != "resigned");
  CHECK(robo.await("Final scores") == Containing{"ann 0 (forfeit)"});
  ann.await("Game over");
  CHECK(ann.does("replay 1 3", "After turn") == Containing{"After turn 3"});
  CHECK(ann.does("next", "After turn") == Containing{"After turn 4"});
  ann.does("hint", "Equity");
}

TEST_CASE("someone idle in the lobby is back, and answered, after a clean restart", "[e2e]") {
  const Sandbox home;
  std::optional<HostProcess> host(std::in_place, home, Strings{});
  const std::string port = host->address.substr(host->address.find(':') + 1);
  Person ann(home, *host, "ann");
  ann.await("in the lobby");
  host->process().signal(SIGTERM);
  host->finish();
  host.emplace(home, Strings{"--port", port});
  CHECK(ann.does("who", "ann") == Containing{"idle"});
}

TEST_CASE("a bot finishes a stored game after the host has changed its language", "[e2e]") {
  const Sandbox home;
  {
    const HostProcess english(home, {"--bots", "1"});
    Person(home, english, "ann").await("Your turn");
  }
  HostProcess polish(home, {"--dict", home.file("list", "żółw\n"), "--tiles", "polish"});
  const Person ann(home, polish, "ann");
  for (int turn = 0; turn < 80; ++turn) ann.type("pass");
  CHECK(polish.next_event().at("winners") == Json{"strong1"});
}

TEST_CASE("a bot votes against a claim that its dictionary lacks", "[e2e]") {
  const Sandbox home;
  const HostProcess host(home, {"--dict", home.file("list", "cat\n")});
  Person ann(home, host, "ann");
  for (const char* line : {"new letters", "bot", "A20 Q", "B20 X"}) ann.type(line);
  CHECK(ann.await("votes") == "strong1 votes no.");
  CHECK(ann.await("is refused") == Containing{"QX"});
}

TEST_CASE("a bot challenges a phony, which comes off", "[e2e]") {
  const Sandbox home;
  const HostProcess host(home, {"--dict", home.file("list", "zzzzz\n"), "--seed", "1"});
  Person ann(home, host, "ann");
  for (const char* line : {"new tournament", "bot"}) ann.type(line);
  ann.await("Your turn");
  const std::string rack = ann.does("board", "Your rack: ");
  const auto tiles = text::tokens(rack);
  ann.does(fmt::format("8H {}{}", tiles.at(7), tiles.at(8)), "strong1 challenges");
  CHECK(ann.await("takes") == "ann takes the play back and loses the turn.");
}

}  // namespace wordhall::test
