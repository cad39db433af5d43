#include "support/sandbox.hpp"

namespace wordhall::test {
namespace {

std::string position(std::string_view row_eight, std::string_view rack) {
  return fmt::format("15/15/15/15/15/15/15/{}/15/15/15/15/15/15/15 {}/ 0/0 0", row_eight, rack);
}

std::string error_code(const Json& object) { return object.at("error").at("code"); }

}  // namespace

TEST_CASE("every command's help has an example", "[e2e]") {
  const Sandbox home;
  for (const std::string command :
       {"host", "join", "bot", "check-word", "score", "verify", "moves", "solve-boggle",
        "build-dict", "bench", "play", "boggle", "tournament", "check-engine", "convert", "fuzz"}) {
    const Finished help = home.run({command, "--help"});
    CHECK(help.status == 0);
    CHECK(help.output == Containing{"Examples:\n  wordhall " + command});
  }
}

TEST_CASE("bad usage exits with 2 and an error object", "[e2e]") {
  Strings arguments = GENERATE(Strings{"dance"}, Strings{"moves"}, Strings{"check-word"},
                               Strings{"moves", "x", "--top", "0"}, Strings{"score", "--wrong"},
                               Strings{"bench", "selfplay", "--seed", "-1"},
                               Strings{"host", "--bots", "3"}, Strings{"host", "--set", "bingo=1"},
                               Strings{"check-word", "x", "--dict", "/no/file"});
  arguments.emplace_back("--json");
  CAPTURE(arguments);
  const Finished finished = Sandbox().run(arguments);
  CHECK(finished.status == 2);
  CHECK(finished.errors == Containing{finished.object().at("error").at("message")});
}

TEST_CASE("build-dict compiles, reports what it skipped, and dumps back", "[e2e]") {
  const Sandbox home;
  const std::string list =
      home.file("list.txt", "\xEF\xBB\xBFżółw a turtle\r\nkot\r\nQuiz\r\n\r\nkot\r\n");
  const Finished built =
      home.run({"build-dict", list, "-o", home.path("d.whd"), "--tiles", "polish", "--json"});
  CHECK(built.object().at("words") == 2);
  CHECK(built.object().at("skipped") == 1);
  CHECK(built.errors ==
        Containing{"skipped 1 with a letter that has no tile: \"Quiz\" (list.txt:3)"});
  CHECK(home.run({"build-dict", "--dump", home.path("d.whd")}).output == "KOT\nŻÓŁW\n");
  CHECK(home.run({"check-word", "żółw", "--dict", home.path("d.whd")}).status == 0);
}

TEST_CASE("build-dict loses nothing when it fails", "[e2e]") {
  const Sandbox home;
  const std::string list = home.file("list.txt", "cat\n");
  CHECK(home.run({"build-dict", list, "-o", list}).status == 2);
  CHECK(home.run({"build-dict", home.file("bad.txt", "123\n"), "-o", list}).status == 2);
  CHECK(home.read("list.txt") == "cat\n");
}

TEST_CASE("a UTF-16 list is refused with the remedy, which works", "[e2e]") {
  using namespace std::string_view_literals;
  const Sandbox home;
  const std::string list = home.file("list.txt",
                                     "\xFF\xFE"
                                     "C\0A\0T\0\n\0D\0O\0G\0"sv);
  CHECK(home.run({"build-dict", list, "-o", home.path("d")}).errors == Containing{"--encoding"});
  CHECK(home.run({"build-dict", list, "-o", home.path("d"), "--encoding", "UTF-16", "--json"})
            .object()
            .at("words") == 2);
}

TEST_CASE("a plain list is cached until it changes, and a damaged cache is replaced", "[e2e]") {
  const Sandbox home;
  const auto check_dog = [&] {
    return home.run({"check-word", "dog", "--dict", home.path("list")}).status;
  };
  std::ignore = home.file("list", "dog\n");
  CHECK(check_dog() == 0);
  const Path cached = std::filesystem::directory_iterator(home.path(".cache/wordhall"))->path();
  must(write_file(cached, "rubbish"));
  CHECK(check_dog() == 0);
  CHECK(std::filesystem::file_size(cached) > 1000);
  std::ignore = home.file("list", "cat\n");
  CHECK(check_dog() == 1);
}

TEST_CASE("check-word answers each word, and exits with 1 for a no", "[e2e]") {
  const Sandbox home;
  const std::string list = home.file("list", "act\ncat\ncots\n");
  const Finished checked =
      home.run({"check-word", "cat", "-", "--dict", list, "--json"}, "dog\r\n\r\n");
  CHECK(checked.output ==
        "{\"word\":\"CAT\",\"valid\":true}\n{\"word\":\"DOG\",\"valid\":false}\n");
  CHECK(checked.status == 1);
  CHECK(home.run({"check-word", "--anagram", "tc?", "--dict", list}).output == "ACT\nCAT\n");
  CHECK(home.run({"check-word", "--pattern", "C?T*", "--dict", list}).output == "CAT\nCOTS\n");
  CHECK(home.run({"check-word", "--pattern", "Z*", "--dict", list}).status == 1);
  CHECK(home.run({"check-word", "house"}).status == 0);
}

TEST_CASE("score itemises a move, and tells an illegal one from a malformed one", "[e2e]") {
  const Sandbox home;
  const std::string list = home.file("list", "cat\ncats\nso\n");
  const auto score = [&](const std::string& move) {
    return home.run(
        {"score", "--position", position("6CAT6", "?OQ"), move, "--dict", list, "--json"});
  };
  const Json scored = score("J8 sO").object();
  CHECK(scored.at("score") == 6);
  CHECK(scored.at("words") == Json{"SO", "CATS"});
  CHECK(score("-Q").object().at("kind") == "exchange");
  CHECK(score("-").object().at("kind") == "pass");
  CHECK(score("J8 sQ").status == 1);
  CHECK(error_code(score("J8 SO").object()) == "not-on-rack");
  CHECK(score("J8").status == 2);
  CHECK(home.run({"score", "--position", position("15", ""), "8D", "JOKER"}).output ==
        Containing{"48   (8x2 + 1 + 5 + 1 + 1) x 2"});
}

TEST_CASE("score goes on past a record that it cannot read", "[e2e]") {
  const Sandbox home;
  const std::string game =
      home.file("g.gcg", "#player1 a A\n#player2 b B\n>a: ACT 8G CAT +12 12\n");
  const Finished scored = home.run({"score", home.path("missing.gcg"), game, "--json"});
  CHECK(scored.status == 2);
  CHECK(error_code(scored.objects().at(0)) == "cannot-read");
  CHECK(scored.objects().at(1).at("totals") == Json{{"a", 10}, {"b", 0}});
  CHECK(home.run({"score", game}).output == Containing{"<- recorded +12 12"});
}

TEST_CASE("a bad line gets an error object, and the other lines are answered", "[e2e]") {
  const Sandbox home;
  const std::string good = position("6CAT6", "S") + "\r\n";
  const Finished moves =
      home.run({"moves", "-", "--json", "--sort", "score", "--top", "1", "--dict",
                home.file("list", "cats\n")},
               "\xEF\xBB\xBF" + good + "nonsense\n\n" + std::string(1'000'000, 'x') + '\n' + good);
  const std::vector<Json> answers = moves.objects();
  REQUIRE(answers.size() == 4);
  CHECK(answers[0].at("moves").at(0).at("move") == "8G CATS");
  CHECK(error_code(answers[1]) == "bad-position");
  CHECK(error_code(answers[2]) == "line-too-long");
  CHECK(answers[3] == answers[0]);
  CHECK(moves.errors == Containing{"line 2: "});
  CHECK(moves.status == 2);
}

TEST_CASE("solve-boggle gives paths, and the same lines on any number of threads", "[e2e]") {
  const Sandbox home;
  CHECK(
      home.run({"solve-boggle", "QX/IT", "--json", "--dict", home.file("list", "quit\n")}).output ==
      R"({"count":1,"score":1,"words":[{"word":"QUIT","score":1,"path":[[0,0],[1,0],[1,1]]}]})"
      "\n");
  std::string grids;
  for (char letter = 'A'; letter <= '['; ++letter)
    grids += fmt::format("PERS/LAT{}/SINE/TERS\n", letter);
  const Finished one = home.run({"solve-boggle", "-", "--summary", "--json"}, grids);
  CHECK(home.run({"solve-boggle", "-", "--summary", "--json", "--threads", "3"}, grids).output ==
        one.output);
  CHECK(error_code(one.objects().at(26)) == "bad-grid");
}

TEST_CASE("the Boggle commands take faces of several letters, and a preset's scoring", "[e2e]") {
  const Sandbox home;
  const std::string list = home.file("list", "ant\nanthers\npanthering\n");
  const auto run = [&](Strings arguments, std::string_view input = "") {
    arguments.insert(arguments.end(), {"--dict", list});
    return home.run(arguments, input);
  };
  const std::string grid = "P An Th/# T Er/S G In";
  CHECK(run({"solve-boggle", grid, "--summary"}).output == "2 words, 12 points\n");
  CHECK(run({"solve-boggle", "-", "--summary", "--rules", "super-big-boggle"}, grid).output ==
        "1 word, 20 points\n");
  CHECK(run({"solve-boggle", grid, "--summary", "--rules", "big-boggle", "--min-length", "3",
             "--scoring", "long_words"})
            .output == "2 words, 21 points\n");
  CHECK(run({"solve-boggle", grid, "--rules", "club"}).errors == Containing{"for Boggle rules"});
  CHECK(run({"solve-boggle", "An T/He S"}).errors == Containing{"write '[An]T/[He]S'"});

  const std::string game =
      run({"boggle", "--grid", grid, "--rules", "super-big-boggle"}, "panthering\n").output;
  CHECK(game == Containing{"PANTHERING +20"});
  CHECK(game == Containing{"--grid 'P[An][Th]/#T[Er]/SG[In]' --min-length 4 --scoring long_words"});
  const Strings seeded = {"boggle", "--seed", "1", "--json"};
  const Json chosen =
      run({"boggle", "--seed", "1", "--json", "--rules", "super-big-boggle", "--save-settings"})
          .objects()
          .front();
  CHECK(chosen.at("scoring") == "long_words");
  CHECK(run(seeded).objects().front() == chosen);
}

TEST_CASE("a script gets each answer before it sends the next line", "[e2e]") {
  const Sandbox home;
  Running solver(home, {"solve-boggle", "-", "--summary", "--dict", home.file("list", "cat\n")});
  solver.type("CA/TX");
  CHECK(solver.next_line() == "1 word, 1 point");
}

TEST_CASE("a position brings its own board and tiles", "[e2e]") {
  const Sandbox home;
  const std::string list = home.file("list", "ocho\n");
  const auto best = [&](const std::string& cgp) {
    return home.run({"moves", cgp, "--json", "--sort", "score", "--dict", list})
        .object()
        .at("moves")
        .at(0)
        .at("move");
  };
  CHECK(best(position("15", "OO[CH]") + " ld spanish;") == "8F O[CH]O");
  std::string large = "21";
  for (int row = 1; row < 21; ++row) large += "/21";
  CHECK(best(large + " ???OCHO/ 0/0 0") == "11H OCHO");
}

TEST_CASE("the board is coloured on a terminal, unless NO_COLOR is set", "[e2e]") {
  const Sandbox home;
  const Strings arguments = {"moves", position("6CAT6", "S")};
  const auto coloured = [](const Finished& run) {
    return run.output.find('\x1B') != std::string::npos;
  };
  CHECK(coloured(Running(home, arguments, Running::Screen::kTerminal).finish()));
  CHECK_FALSE(
      coloured(Running(home, arguments, Running::Screen::kTerminal, {"NO_COLOR=1"}).finish()));
  CHECK_FALSE(coloured(home.run(arguments)));
}

TEST_CASE("bench prints the same line for a seed on any number of threads", "[e2e]") {
  const Sandbox home;
  const auto bench = [&](const char* threads) {
    return home
        .run({"bench", "selfplay", "--games", "10", "--seed", "3", "--threads", threads, "--json"})
        .object();
  };
  CHECK(bench("1") == bench("2"));
  CHECK(bench("1").at("mean_score") > 300);
}

}  // namespace wordhall::test
