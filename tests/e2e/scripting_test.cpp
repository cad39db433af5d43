#include "support/sandbox.hpp"

namespace wordhall::test {
namespace {

Finished after_a_game(const std::string& script) {
  return Sandbox().shell(R"(set -e
    "$0" host --bots 2 --games 1 --seed 1 --gcg . >/dev/null
    )" + script);
}

}  // namespace

TEST_CASE("help COMMAND is that command's help", "[e2e]") {
  const Sandbox home;
  CHECK(home.run({"help", "moves"}).output == home.run({"moves", "--help"}).output);
  CHECK(home.run({"help", "bench", "load"}).output == home.run({"bench", "load", "-h"}).output);
  CHECK(home.run({"help", "dance"}).status == 2);
}

TEST_CASE("a rack with no anagram still gets its answer", "[e2e]") {
  const Finished run = Sandbox().run({"check-word", "--anagram", "-", "--json"}, "QQQ\nIQ\n");
  REQUIRE(run.objects().size() == 2);
  CHECK(run.objects()[0].at("matches") == 0);
  CHECK(run.objects()[1].at("word") == "QI");
}

TEST_CASE("- as an output is standard output, and never a file of that name", "[e2e]") {
  const auto [command, begins] = GENERATE(table<std::string, std::string>(
      {{"build-dict --dump -o -", "AA\n"},
       {"analyze game-0001.gcg --seconds 0.01 --html -", "<!"},
       {"convert game-0001.gcg --for magpie -o -", "#character-encoding"},
       {"tournament --player greedy --player easy --pairs 1 --csv -", "name,"},
       {"tournament --player greedy --player easy --pairs 1 --results - 2>&1", "wordhall: - means"},
       {"host --bots 2 --games 1 --store - 2>&1", "wordhall: - means"}}));
  CAPTURE(command);
  const Finished run = after_a_game(R"("$0" )" + command + " >out || :; test ! -e ./-; head out");
  CHECK(run.status == 0);
  CHECK(run.output.substr(0, begins.size()) == begins);
}

TEST_CASE("verify says when it had no hash to check", "[e2e]") {
  CHECK(after_a_game(R"("$0" verify game-0001.gcg --json)").object().at("hash_checked") == false);
  CHECK(after_a_game(R"("$0" verify game-0001.gcg)").output == Containing{"--hash"});
}

TEST_CASE("convert doubles the last rack for MAGPIE, says so, and leaves the record alone",
          "[e2e]") {
  const Finished run = after_a_game(R"(cp game-0001.gcg before
    if "$0" convert game-0001.gcg --for magpie -o game-0001.gcg; then exit 1; fi
    "$0" convert game-0001.gcg --for magpie -o converted.gcg
    cmp before game-0001.gcg
    grep -c ' (' before converted.gcg
    "$0" score converted.gcg --json)");
  CHECK(run.status == 0);
  CHECK(run.output == Containing{"before:2\nconverted.gcg:1\n"});
  CHECK(run.output == Containing{"\"miscounts\":0"});
  CHECK(run.errors == Containing{"#lexicon"});
}

}  // namespace wordhall::test
