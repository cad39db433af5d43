#include "bots/fuzzing/action.hpp"
#include "engine/base/corpus.hpp"
#include "support/sandbox.hpp"

namespace wordhall::test {
namespace {

// A variant in which nobody can go out, in files whose names need quoting.
Strings own_variant(const Sandbox& home) {
  return {"fuzz",
          "--rules",
          home.file("Ann's rules.json", R"({"version":1,"name":"mine","rack_size":4,
            "scoreless_rounds":0,"word_check":"challenge","board":{"rows":["d..#","..T.","...."]}})"),
          "--tiles",
          home.file("my tiles.json", R"({"version":1,"name":"few","blanks":1,"tiles":[
            {"letter":"A","count":15,"points":1,"vowel":true},{"letter":"T","count":9,"points":2},
            {"letter":"CH","count":5,"points":4},{"letter":"Z","count":1,"points":9}]})"),
          "--dict",
          home.file("$words.txt", "at\nchat\ntat\n"),
          "--json"};
}

Strings followed_by(Strings arguments, const Strings& more) {
  arguments.insert(arguments.end(), more.begin(), more.end());
  return arguments;
}

}  // namespace

TEST_CASE("fuzz covers every preset, with every kind of action", "[e2e]") {
  const std::size_t games = 12 * corpus::names("rules").size();
  const Finished finished =
      Sandbox().run({"fuzz", "--games", std::to_string(games), "--seed", "1", "--json"});
  CHECK(finished.status == 0);
  const Json report = finished.object();
  CHECK(report.at("games") == games);
  CHECK(report.at("failures") == Json::array());
  for (const std::string_view kind : fuzzing::kKinds.names)
    CHECK(report.at("actions").value(kind, 0) > 0);
  CHECK(report.at("refused").at("play") < report.at("actions").at("play"));
  Strings covered;
  for (const Json& variant : report.at("variants")) covered.push_back(variant.at("rules"));
  CHECK(std::ranges::equal(covered, corpus::names("rules")));
}

TEST_CASE("fuzz reports on a variant alike on any threads, and its command shows the game",
          "[e2e]") {
  const Sandbox home;
  const Strings arguments = followed_by(own_variant(home), {"--games", "40", "--seed", "1"});
  const Finished finished = home.run(followed_by(arguments, {"--threads", "1"}));
  CHECK(finished.status == 0);
  CHECK(home.run(followed_by(arguments, {"--threads", "5"})).output == finished.output);
  const Json variant = finished.object().at("variants").at(0);
  CHECK(variant.at("unused_tiles") == Json::array({"Z"}));
  CHECK(variant.at("cannot_end") == 20);

  const std::string command = variant.at("cannot_end_example");
  const Finished shown = home.shell(R"(wordhall() { "$0" "$@"; }; )" + command + " --json");
  CHECK(shown.status == 0);
  CHECK(shown.object().at("game").size() > 60);
  CHECK(shown.object().at("game").back().at("kind") == "exchange");
}

TEST_CASE("fuzz stops when its minutes are up, or at Ctrl-C, and prints what it has", "[e2e]") {
  const Sandbox home;
  const Json timed = home.run(followed_by(own_variant(home), {"--minutes", "0.001"})).object();
  CHECK(timed.at("games") > 0);
  CHECK_FALSE(timed.contains("interrupted"));

  const Finished stopped = home.shell(R"(
    env --default-signal=INT "$0" fuzz --rules boggle --minutes 600 --json 2>progress &
    until grep -qs Fuzzing progress; do sleep 0.05; done
    kill -INT $!
    wait $!)");
  CHECK(stopped.status == 0);
  CHECK(stopped.object().at("interrupted") == true);
}

TEST_CASE("fuzz refuses flags that make no sense", "[e2e]") {
  const Strings flags = GENERATE(Strings{"--games", "5", "--minutes", "1"},
                                 Strings{"--minutes", "0"}, Strings{"--replay", "2:1:z"},
                                 Strings{"--rules", "none"}, Strings{"--tiles", "polish"});
  CAPTURE(flags);
  CHECK(Sandbox().run(followed_by({"fuzz"}, flags)).status == 2);
}

}  // namespace wordhall::test
