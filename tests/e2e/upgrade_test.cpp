#include "support/sandbox.hpp"

// Work that was stored before presets gained keys, or before the default dictionary was corrected.
namespace wordhall::test {
namespace {

// As release 0.1.0 wrote it, with one pair played.
std::string released_results(std::string_view shard) {
  return fmt::format(
      R"({{"kind":"wordhall-tournament","version":1,)"
      R"("players":[{{"name":"a","spec":"greedy"}},{{"name":"b","spec":"easy"}}],)"
      R"("format":"head-to-head","pairs":2,"rounds":0,"seed":"1","sprt":null,"shard":{},)"
      R"("preset":"tournament","dictionary":"SCOWL",)"
      R"("conditions":"63c6cbea9da4fdca2581a23e18045e07cb0331bfc751f648d09ac1de3f2d2a46"}})"
      "\n"
      R"({{"game":1,"players":["a","b"],"scores":[352,219],"winner":"a","reason":"scoreless",)"
      R"("bingos":[0,0],"milliseconds":[13,20]}})"
      "\n"
      R"({{"game":2,"players":["b","a"],"scores":[227,499],"winner":"a","reason":"out",)"
      R"("bingos":[0,1],"milliseconds":[27,7]}})"
      "\n",
      shard);
}

Finished play_match(const Sandbox& home, const std::string& flags) {
  return home.shell(R"("$0" tournament --player a=greedy --player b=easy --threads 1 --json )" +
                    flags);
}

}  // namespace

TEST_CASE("results from release 0.1.0 resume, under the same rules and words alone",
          "[tournament]") {
  const Sandbox home;
  std::ignore = home.file("old", released_results("[1,1]"));
  std::ignore = home.file("SCOWL.txt", "cat\ndog\n");
  for (const std::string other : {"--set bingo_bonus=35", "--set dice=big", "--dict SCOWL.txt"})
    CHECK(play_match(home, "--pairs 2 --results old " + other).output ==
          Containing{"other-tournament"});
  const Finished resumed = play_match(home, "--pairs 3 --results old");
  CHECK(resumed.status == 0);
  CHECK(resumed.errors == Containing{"another edition of the default dictionary"});
  CHECK(resumed.objects().front().at("scores") == Json{352, 219});
  CHECK(resumed.objects().back().at("games") == 6);
}

TEST_CASE("a shard from release 0.1.0 merges with one of today", "[tournament]") {
  const Sandbox home;
  const std::string old = home.file("old", released_results("[1,2]"));
  REQUIRE(play_match(home, "--pairs 2 --shard 2/2 --results new").status == 0);
  const Finished merged = home.run({"tournament", "merge", old, home.path("new"), "--json"});
  CHECK(merged.status == 0);
  CHECK(merged.errors == Containing{"different editions"});
  CHECK(merged.objects().back().at("games") == 4);
}

TEST_CASE("a Spanish tournament goes on under the exchange rule that it began with",
          "[tournament]") {
  const Sandbox home;
  std::ignore = home.file("words", "casa\nes\nla\nel\n");
  const std::string flags = "--dict words --tiles spanish --results old ";
  REQUIRE(play_match(home, flags + "--pairs 1 --set exchange_minimum=7").status == 0);
  const Finished resumed = play_match(home, flags + "--pairs 2");
  CHECK(resumed.errors == Containing{"exchange_minimum=7"});
  CHECK(resumed.objects().back().at("games") == 4);
}

TEST_CASE("training is known by what it was in release 0.1.0", "[e2e]") {
  const Sandbox home;
  std::ignore = home.file("leaves.json", R"({"course":{
    "dictionary":"1a35eb3d9e86f2b6e2b658643809946c42bd6737767484ca9518c70a44bfe463",
    "rules":"adcac2b0175444eddd14d97f6981792b92ff6114bb203c215463ee2d93dd7d73",
    "games":100,"seed":0}})");
  // It names the first difference, and the dictionary and the rules come before this one.
  CHECK(home.run({"train", "--games", "200", "-o", home.path("leaves.klv2")}).errors ==
        Containing{"it had --games 100"});
}

TEST_CASE("a tournament and a game outlast the next correction of the default dictionary",
          "[tournament]") {
  const Sandbox home;
  const Finished run = home.shell(R"(
    set -e
    cp "$0" wordhall
    mkdir -p share/wordhall
    install() { printf '%s\n' $1 | ./wordhall build-dict - --name SCOWL --quiet \
                  -o share/wordhall/default.whd; }
    match() { ./wordhall tournament --player greedy --player easy --threads 1 --results run $@; }
    install 'at to form'
    match --pairs 1
    ./wordhall play --name ann --bots 0 --seed 3 </dev/null
    install 'at to from'
    match --pairs 2
    echo '8H FORM' | ./wordhall play --name ann --resume 1)");
  CAPTURE(run.errors);
  CHECK(run.status == 0);
  CHECK(run.output == Containing{"head-to-head, 4 games"});
  CHECK(run.output == Containing{"Scores: ann 18."});
}

}  // namespace wordhall::test
