#include <SQLiteCpp/SQLiteCpp.h>

#include "engine/base/text.hpp"
#include "support/sandbox.hpp"

namespace wordhall::test {
namespace {

constexpr std::string_view kShortGame = R"(#player1 ann Ann
#player2 bob Bob
>ann: AEINRST 8G AT +5 5
>bob: QVWXZIO 7H ZQV +40 40
>bob: QVWXZIO -- -40 0
>ann: EEINRST 8G ..E +3 8
)";

Strings fields_of(const Json& list, const std::string& key) {
  Strings values;
  for (const Json& each : list) values.push_back(each.at(key));
  return values;
}

}  // namespace

TEST_CASE("a turn of a record is a position, with all that its player knew", "[e2e]") {
  const Sandbox home;
  const std::string record = home.file("game.gcg", kShortGame);
  const std::string cgp =
      home.run({"position", record, "--turn", "4", "--json"}).object().at("cgp");
  CHECK(cgp == Containing{"/6AT7/15/15/15/15/15/15/15 EEINRST/QVZ 5/0 1"});
  CHECK(home.run({"moves", record, "--turn", "4", "--json"}).object().at("moves") ==
        home.run({"moves", cgp, "--json"}).object().at("moves"));
  CHECK(home.run({"moves", record, "--turn", "4"}).output == Containing{"Unseen: ?2 A8 B2"});
  const Finished beyond = home.run({"position", record, "--turn", "9"});
  CHECK(beyond.status == 2);
  CHECK(beyond.errors == Containing{"turns 1 to 4"});
}

TEST_CASE("a simulation ranks alike however many moves are shown, and tries what it is told",
          "[e2e]") {
  const Sandbox home;
  const std::string record = home.file("game.gcg", kShortGame);
  const auto simulated = [&](Strings flags) {
    flags.insert(flags.begin(), {"moves", record, "--turn", "2", "--simulate", "1000", "--trials",
                                 "40", "--json"});
    return home.run(flags).object().at("moves");
  };
  CHECK(simulated({"--top", "1"}).at(0) == simulated({"--top", "40"}).at(0));

  const Json tried = simulated({"--top", "2", "--try", "pass", "--try", "-V", "--plies", "3"});
  REQUIRE(tried.size() == 4);
  for (const Json& move : {tried.at(2), tried.at(3)}) {
    CHECK(move.at("score") == 0);
    CHECK(move.at("trials") == 40);
    CHECK(move.at("replies").size() == 3);
  }
  const Json reply = simulated({"--top", "1", "--try", "pass", "--opponent", "EEINRST"})
                         .back()
                         .at("replies")
                         .at(0);
  CHECK(reply.at("bingo_rate") == 1);
  CHECK(reply.at("score") > 60);
  CHECK(home.run({"moves", record, "--turn", "2", "--simulate", "1", "--opponent", "Q"}).status ==
        2);
}

TEST_CASE("self-play writes games that can be scored, solved and summed up", "[e2e]") {
  const Sandbox home;
  const Json played = home.run({"bench", "selfplay", "--games", "3", "--json", "--gcg",
                                home.path("games"), "--turns", home.path("turns.csv")})
                          .object();
  CHECK(played == home.run({"bench", "selfplay", "--games", "3", "--json"}).object());
  const std::string table = home.read("turns.csv");
  CHECK(std::ranges::count(table, '\n') == played.at("turns").get<int>() + 1);
  for (const Json& audit : home.shell("$0 score games/*.gcg --json").objects())
    CHECK(audit.at("warnings").empty());

  const std::vector<Json> forms =
      home.shell("$0 analyze games/*.gcg --summary --trials 8 --seconds 2 --json").objects();
  REQUIRE(forms.size() == 2);
  double lost = 0;
  for (const Json& game : forms[0].at("by_game")) lost += game.at("equity_lost").get<double>();
  CHECK(forms[0].at("games") == 3);
  CHECK(std::abs(forms[0].at("equity_lost").get<double>() - lost) < 0.05);

  const std::string last_position = std::string(*(text::split(table, '"').end() - 2));
  const Json solved =
      home.run({"endgame", "-", "--top", "2", "--try", "pass", "--json"}, last_position).object();
  CHECK(solved.at("moves").at(0).at("value") == solved.at("value"));
  CHECK(std::ranges::count(fields_of(solved.at("moves"), "move"), "-") == 1);
}

TEST_CASE("a word's details have its hooks, its probability and the list's own meaning", "[e2e]") {
  const Sandbox home;
  const std::string list =
      home.file("mine.txt", "CARE to be concerned\r\nSCARE to frighten\r\nCARED\r\nQUIZ\r\n");
  CHECK(home.run({"check-word", "care", "--details", "--json", "--dict", list}).object() ==
        Json{{"word", "CARE"},
             {"valid", true},
             {"front_hooks", "S"},
             {"back_hooks", "D"},
             {"draws", {1296, 3528, 3816}},
             {"probability_rank", 1},
             {"definition", "to be concerned"},
             {"definition_source", "list"}});
  CHECK(home.run({"check-word", "--pattern", "[CR]A[RC]E", "--not-in", list}).output ==
        "RACE\nRARE\n");
}

TEST_CASE("a quiz asks a missed card again, and keeps its progress", "[e2e]") {
  const Sandbox home;
  const std::string list = home.file("mine.txt", "TEA\nEAT\nTEAS\n");
  const auto quiz = [&](Strings flags, std::string_view answers = "") {
    flags.insert(flags.begin(), {"quiz", "--dict", list, "--name", "ann", "--json"});
    return home.run(flags, answers).objects();
  };
  Strings grades;
  for (const Json& line : quiz({"--length", "3"}, "tea\n\ntea, eat\n")) {
    if (line.contains("grade")) grades.push_back(line.at("grade"));
  }
  CHECK(grades == Strings{"missed", "good"});
  CHECK(quiz({"--hooks", "--pattern", "TEA"}, ":s\n").at(2).at("grade") == "good");
  const Json counts = quiz({}).at(0);
  CHECK(counts.at("cards") == 2);
  CHECK(counts.at("due") == 0);
}

TEST_CASE("a Zyzzyva cardbox keeps its schedule", "[e2e]") {
  const Sandbox home;
  SQLite::Database(home.path("Anagrams.db"), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE).exec(R"(
      CREATE TABLE questions (question varchar(16), correct integer, incorrect integer,
                              cardbox integer, next_scheduled integer);
      INSERT INTO questions VALUES ('AEINRST', 5, 1, 4, 4000000000), ('ACT', 1, 0, 1, 1000),
          ('DGO', 0, 0, 0, 1000), ('AET', 3, 0, NULL, NULL), ('QQQ', 1, 0, 1, 1000);)");
  const Finished imported = home.run({"quiz", "--import", home.path("Anagrams.db"), "--json"});
  CHECK(imported.errors == Containing{"QQQ"});
  CHECK(imported.object().at("cards") == 3);
  CHECK(imported.object().at("due") == 1);
  CHECK(imported.object().at("new") == 1);
  CHECK(home.run({"quiz", "--import", home.file("words.txt", "CAT\n")}).errors ==
        Containing{"Zyzzyva cardbox"});
}

TEST_CASE("a puzzle's answer is far ahead of every other move", "[e2e]") {
  const Sandbox home;
  const std::vector<Json> puzzles =
      home.run({"puzzles", "--count", "4", "--theme", "non-bingo", "--seed", "1", "--json"})
          .objects();
  CHECK(puzzles.size() == 4);
  for (const Json& puzzle : puzzles) {
    const Json moves = home.run({"moves", puzzle.at("cgp"), "--json"}).object().at("moves");
    CHECK(moves.at(0).at("move") == puzzle.at("answer"));
    CHECK(moves.at(0).at("equity").get<double>() > moves.at(1).at("equity").get<double>() + 10);
    CHECK(!moves.at(0).at("leave").get<std::string>().empty());
  }
}

TEST_CASE("a phony can be tried, and counting cards adds none", "[e2e]") {
  const Sandbox home;
  const std::string record =
      home.file("game.gcg", "#player1 a A\n#player2 b B\n>a: ACTZ 8G ZAT +24 24\n");
  const Finished tried = home.run({"moves", record, "--turn", "1", "--try", "8G ZAT"});
  CHECK(tried.output == Containing{"8G ZAT"});
  CHECK(tried.errors == Containing{"ZAT is not in the dictionary"});
  CHECK(tried.errors == Containing{"only 4 of the 7 tiles"});
  CHECK(home.run({"quiz", "--length", "2", "--stats"}).status == 2);
  CHECK(home.run({"quiz", "--length", "2", "--add"}).errors == Containing{"added"});
}

}  // namespace wordhall::test
