#include <map>
#include <regex>
#include <set>

#include "engine/lexicon/familiarity.hpp"
#include "support/fixtures.hpp"
#include "support/host_process.hpp"
#include "support/json_client.hpp"
#include "support/tmux.hpp"

namespace wordhall::test {
namespace {

Finished run_club(const Sandbox& home, const std::string& arguments) {
  return home.shell("\"$0\" club " + arguments);
}

}  // namespace

TEST_CASE("a night is run from the shell, and a refusal changes nothing", "[e2e]") {
  const Sandbox home;
  std::ignore = home.file(
      "players.csv", "\xEF\xBB\xBFName;Rating\r\nAnn Lee;1500\r\nBob <b>;1400\r\nZoë Marsh;\r\n");
  REQUIRE(
      run_club(home, "new night.club --players players.csv --rounds 4 --pairing swiss").status ==
      0);
  CHECK(
      run_club(home, "pair night.club --game Ann Bob --json").output ==
      R"({"round":1,"games":[{"board":1,"first":"Ann Lee","second":"Bob <b>"}],"byes":["Zoë Marsh"]})"
      "\n");
  const std::string before = home.read("night.club");
  for (const char* refused :
       {"result night.club Ann 412 zoe 388", "result night.club Cy 412 Bob 388",
        "result night.club Ann 4120 Bob 388", "result night.club Ann 412 Bob", "pair night.club",
        "new night.club", "export night.club -o players.csv",
        "export night.club -o night.club --format t"}) {
    CAPTURE(refused);
    CHECK(run_club(home, refused).status == 2);
    CHECK(home.read("night.club") == before);
  }
  CHECK(run_club(home, "result night.club Ann Lee 412 Bob -8 --sure --by Dee").status == 0);
  CHECK(run_club(home, "log night.club --json").objects().back().at("by") == "Dee");
  const Json standings = run_club(home, "standings night.club --json").object();
  CHECK(
      standings.at("standings").at(0).dump() ==
      R"({"number":1,"name":"Ann Lee","wins":1,"losses":0,"ties":0,"byes":0,"spread":420,"points":1.0,"rank":1})");
  run_club(home, "export night.club -o tsh/config.tsh");
  CHECK(run_club(home, "standings tsh/config.tsh --json").object() == standings);
  CHECK(run_club(home, "export night.club -o - --format tou").output ==
        Containing{"Zoe Marsh            2350   3\r\n"});
  CHECK(run_club(home, "export night.club -o - --format html").output ==
        Containing{"Bob &#60;b&#62;"});
}

TEST_CASE("an event outlasts many writers at once, and a write that was cut short anywhere",
          "[e2e]") {
  const Sandbox home;
  REQUIRE(
      home.shell(
              R"("$0" club new n.club && for i in $(seq 20); do "$0" club add n.club "P$i" & done; wait)")
          .status == 0);
  const std::string whole = home.read("n.club");
  const auto players = [&] { return run_club(home, "players n.club --json").objects().size(); };
  REQUIRE(players() == 20);
  const std::size_t last_line = whole.rfind('\n', whole.size() - 2) + 1;
  for (const std::size_t size :
       {last_line + 1, (last_line + whole.size()) / 2, whole.size() - 2, whole.size() - 1}) {
    std::ignore = home.file("n.club", whole.substr(0, size));
    CHECK(run_club(home, "add n.club Late").status == 0);
    CHECK(players() == (size == whole.size() - 1 ? 21 : 20));
  }
}

TEST_CASE("a bot stands in for an online bye", "[e2e]") {
  const Sandbox home;
  REQUIRE(
      home.shell(
              R"(printf 'ann\nbob\ncy\n' | "$0" club new n.club --players - --set online=true --set bye_bot=beginner &&
                        "$0" club pair n.club --bye cy)")
          .status == 0);
  HostProcess host(home, {"--event", home.path("n.club")});
  CHECK(host.listening.at("director_url").get<std::string>() == Containing{"director="});
  Running cy(home, {"join", host.address, "--name", "cy"});
  cy.await("invites you");
  cy.type("accept");
  cy.await("Order of play: cy, beginner1");
  cy.type("resign");
  CHECK(host.next_event().at("winners") == Json{"beginner1"});
}

TEST_CASE("the judge rules on all the words together", "[e2e]") {
  const Sandbox home;
  const Finished bad = home.run({"judge", "cat", "dgo"});
  CHECK((bad.status == 1 && bad.output == "CAT, DGO\nThe play is unacceptable.\n"));
  const std::vector<Json> lines = home.run({"judge", "--json"}, "cat,dog\r\nc4t\n").objects();
  CHECK((lines.at(0).at("acceptable") == true && lines.at(1).contains("error")));
}

TEST_CASE("a family's hints and bots keep to familiar words", "[e2e]") {
  const Sandbox home;
  // Of the hints at the first turns, and of the bot's plays.
  const auto obscure_words = [&](const std::string& flag) {
    const std::string output = home.run({"play", "--new", "--seed", "1", "--set", "hints=true",
                                         "--set", "rated=false", flag},
                                        "pass\nhint\npass\nhint\npass\nhint\npass\npass\nresign\n")
                                   .output;
    const std::regex play("\\b(?:[0-9]+[A-O]|[A-O][0-9]+) ([A-Za-z]{2,}) ");
    const std::sregex_iterator first(output.begin(), output.end(), play);
    REQUIRE(std::distance(first, {}) > 10);
    return std::count_if(first, {}, [](const std::smatch& found) {
      return default_lexicon().tier(must(default_lexicon().alphabet().read_word(found.str(1)))) >
             kFamiliar;
    });
  };
  CHECK(obscure_words("--plain") > 0);
  CHECK(obscure_words("--family") == 0);
}

TEST_CASE("a family's list of missed words has no vulgar one", "[e2e]") {
  const Sandbox home;
  const std::string words =
      home.file("words.txt", "tit\ntits\narse\narses\nass\nrape\nraped\nsit\ntea\nsea\nate\nait\n");
  const HostProcess host(home, {"--dict", words, "--rules", "boggle", "--set", "grid_size=6",
                                "--set", "hints=true", "--seed", "1", "--set", "rated=false"});
  JsonClient ann = must(JsonClient::connect(host.at(), {.nick = "ann"}));
  std::map<bool, std::set<std::string>> listed;
  for (int game = 0; game < 30; ++game) {
    const bool is_family = game % 2 == 0;
    const Json table =
        must(ann.request("create", {{"seats", 1}, {"set", {{"familiar_words", is_family}}}}))
            .at("table");
    for (const Json solution = must(ann.request("solve", {{"game", table}}));
         const Json& found : solution.at("words"))
      listed[is_family].insert(found.at("word").get<std::string>());
    must(ann.request("resign", {{"table", table}}));
  }
  CHECK((listed[false].contains("TIT") && listed[false].contains("AIT")));
  CHECK(listed[true] == std::set<std::string>{"ATE", "SEA", "SIT", "TEA"});
}

TEST_CASE("two people share a keyboard in lines, and undo a move", "[e2e]") {
  const Sandbox home;
  const Strings arguments = {"play",       "--players", "ann,bob", "--family",
                             "--handicap", "bob=50",    "--seed",  "1"};
  const Finished first = home.run(arguments, "pass\npass\nundo\nyes\n");
  CHECK(first.output == Containing{"bob starts with 50 points."});
  CHECK(first.output == Containing{"takes back their last move"});
  CHECK(home.run(arguments).output == Containing{"Your unfinished game goes on."});
  CHECK(home.run({"play", "--handicap", "anne=5", "--name", "ann"}).errors ==
        Containing{"anne has a handicap but no seat"});
}

TEST_CASE("a shared screen hides the rack between turns", "[terminal]") {
  const Sandbox home;
  Tmux screen(home, {"play", "--players", "ann,bob", "--seed", "1"});
  const std::string curtain = screen.await("Pass the keyboard to");
  CHECK(curtain.find("Unseen") == std::string::npos);
  const bool ann_starts = curtain.find("to ann") != std::string::npos;
  screen.press({"Enter"}).await("YOUR TURN");
  screen.click("Pass").press({"y"});
  CHECK(screen.await(ann_starts ? "keyboard to bob" : "keyboard to ann").find("Unseen") ==
        std::string::npos);
  CHECK(screen.press({"Enter"}).await("YOUR TURN") == Containing{"passes"});
}

TEST_CASE("at one keyboard a move is taken back before the next rack is shown", "[terminal]") {
  const Sandbox home;
  Tmux screen(home, {"play", "--players", "ann,bob", "--family", "--seed", "1"});
  const std::string starter =
      screen.await("Pass the keyboard to").find("to ann") != std::string::npos ? "ann" : "bob";
  screen.press({"Enter"}).await("YOUR TURN");
  screen.click("Pass").press({"y"}).await("Undo " + starter);
  screen.press({"u"}).await("keyboard to " + starter);
  CHECK(screen.press({"Enter"}).await("YOUR TURN").find("passes") == std::string::npos);
}

}  // namespace wordhall::test
