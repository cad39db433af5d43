#include <sys/resource.h>

#include "engine/base/corpus.hpp"
#include "protocol/messages/analysis.hpp"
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
  CHECK(without.errors.empty());
  CHECK(without.output != usual.output);
  CHECK(search({"--set", "bingo_bonus=35"}).errors == Containing{"rack size or scoring"});
  CHECK(search({"--net", home.file("leaves.klv2", "")}).errors == Containing{"--leaves"});

  const Finished cut =
      search({"--net", home.file("cut.net", corpus::value_net("scowl").substr(0, 999))});
  CHECK(cut.status == 2);
  CHECK(cut.errors == Containing{"cut.net: the net is damaged"});
}

TEST_CASE("a master without a net tells the people at its table", "[e2e]") {
  const Sandbox home;
  const HostProcess host(home, {"--bots", "1", "--level", "master", "--set", "bingo_bonus=35"});
  Running person(home, {"join", host.address, "--name", "ann"});
  person.type("pass");
  CHECK(person.await("No value net fits") == Containing{"master1"});
}

TEST_CASE("a tournament never passes over a net in silence", "[e2e]") {
  const Sandbox home;
  const std::string net = home.file("mine.net", corpus::value_net("scowl"));
  const auto run = [&](const std::string& player, Strings flags) {
    flags.insert(flags.begin(),
                 {"tournament", "--player", player, "--player", "greedy", "--pairs", "1"});
    return home.run(flags);
  };
  CHECK(run("master", {"--set", "rack_size=6"}).errors ==
        Containing{"for master, the value net was trained for another"});
  const Finished unfit = run("master,net=" + net, {"--set", "rack_size=6"});
  CHECK(unfit.status == 2);
  CHECK(unfit.errors == Containing{"mine.net does not fit these rules"});

  const Strings stored = {"--results", home.file("results.jsonl", "")};
  CHECK(run("master,net=" + net, stored).status == 0);
  std::ignore = home.file("mine.net", corpus::value_net("enable"));
  CHECK(run("master,net=" + net, stored).errors == Containing{"other rules, words, leaves, nets"});
}

TEST_CASE("an analysis records that it had no net, and grades no loss within its error", "[e2e]") {
  const Sandbox home;
  const std::string record = home.file("game.gcg",
                                       "#player1 ann Ann\n#player2 bob Bob\n>ann: DINWYEE 8D WINDY "
                                       "+32 32\n>bob: ADEEGIL 7C GALE +16 16\n");
  const auto analysis = [&](Strings flags) {
    flags.insert(flags.begin(), {"analyze", record, "--seconds", "100", "--json"});
    return home.run(flags).objects().at(0);
  };
  CHECK(analysis({"--trials", "8"}).at("warnings").dump().find("simpler model") ==
        std::string::npos);
  CHECK(analysis({"--trials", "8", "--set", "bingo_bonus=35"}).at("warnings").dump() ==
        Containing{"simpler model"});

  protocol::Analysis::Turn turn{.bag = 50, .judged = true, .win_lost = 0.05};
  CHECK(turn.grade() == protocol::Analysis::Grade::kMedium);
  turn.marks = {protocol::Analysis::Mark::kUncertain};
  CHECK(turn.grade() == protocol::Analysis::Grade::kNone);
}

TEST_CASE("a host's champion takes its thinking time, and gives way to the host", "[e2e]") {
  const Sandbox home;
  const HostProcess host(home, {"--bots", "1", "--level", "champion", "--bot-seconds", "0.01"});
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
  CHECK(shown.output == Containing{"4 of 8 turns were not judged"});
  CHECK(
      home.shell(fmt::format("echo words | {}/scripts/calibration", WORDHALL_SOURCE_DIR)).status ==
      2);
}

}  // namespace wordhall::test
