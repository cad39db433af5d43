#include <sys/resource.h>

#include "engine/base/corpus.hpp"
#include "support/host_process.hpp"

namespace wordhall::test {
namespace {

constexpr const char* kOpening =
    "15/15/15/15/15/15/15/3WINDY7/15/15/15/15/15/15/15 ADEEGIL/ 0/32 0";

}  // namespace

TEST_CASE("a search takes a net from a file, and says when it must do without", "[e2e]") {
  const Sandbox home;
  const auto search = [&](Strings flags) {
    flags.insert(flags.begin(),
                 {"moves", kOpening, "--simulate", "100", "--trials", "16", "--json"});
    return home.run(flags);
  };
  const Finished usual = search({});
  CHECK(usual.errors.empty());
  const std::string scowl = home.file("scowl.net", corpus::value_net("scowl"));
  const std::string enable = home.file("enable.net", corpus::value_net("enable"));
  CHECK(search({"--net", scowl}).output != search({"--net", enable}).output);

  const Finished without = search({"--net", "none"});
  CHECK(without.errors == Containing{"there is no value net"});
  CHECK(without.output != usual.output);
  CHECK(search({"--set", "bingo_bonus=35"}).errors ==
        Containing{"another board, tiles or scoring"});

  const Finished cut =
      search({"--net", home.file("cut.net", corpus::value_net("scowl").substr(0, 999))});
  CHECK(cut.status == 2);
  CHECK(cut.errors == Containing{"cut.net: the net is damaged"});
}

TEST_CASE("a master without a net tells the people at its table", "[e2e]") {
  const Sandbox home;
  HostProcess host(home, {"--bots", "1", "--level", "master", "--set", "bingo_bonus=35"});
  Running person(home, {"join", host.address, "--name", "ann"});
  person.type("pass");
  CHECK(person.await("I judge positions") == Containing{"another board, tiles or scoring"});
}

TEST_CASE("a host's champion takes its thinking time, and gives way to the host", "[e2e]") {
  const Sandbox home;
  HostProcess host(home, {"--bots", "1", "--level", "champion", "--bot-seconds", "0.01"});
  Running person(home, {"join", host.address, "--name", "ann"});
  person.await("Your turn");
  person.type("pass");
  person.await("Your turn");
  const pid_t bot = host.children().at(0);
  CHECK(home.shell(fmt::format("cat /proc/{}/cmdline", bot)).output ==
        Containing{"--seconds=0.01"});
  CHECK(::getpriority(PRIO_PROCESS, bot) ==
        std::min(::getpriority(PRIO_PROCESS, host.process().id()) + 10, 19));
}

TEST_CASE("champions that think on each other's time finish their game", "[e2e]") {
  const Finished host =
      Sandbox().run({"host", "--bots", "2", "--level", "champion", "--games", "1", "--bot-seconds",
                     "0.01", "--set", "pondering=true", "--json"});
  CHECK(host.errors.empty());
  CHECK(host.objects().at(1).at("event") == "game-over");
}

TEST_CASE("the calibration script compares an analysis's chances with the results", "[e2e]") {
  const Sandbox home;
  const auto game = [](int first, int second) {
    return fmt::format(
        R"({{"players":[{{"score":{}}},{{"score":{}}}],"turns":[{{"seat":0,"bag":9,"judged":true,"played":{{"win":0.71}}}},)"
        R"({{"seat":1,"bag":5,"judged":false,"played":{{}}}}]}})"
        "\n",
        first, second);
  };
  const std::string games =
      home.file("games.jsonl", game(9, 1) + game(9, 1) + game(5, 5) + game(1, 9));
  const Finished shown =
      home.shell(fmt::format("{}/scripts/calibration <{}", WORDHALL_SOURCE_DIR, games));
  CHECK(shown.output == Containing{"| 65 to 75% | 4 | 71.0% | 62.5% |"});
}

}  // namespace wordhall::test
