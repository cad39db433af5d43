#include "support/sandbox.hpp"

namespace wordhall::test {
namespace {

constexpr std::string_view kEmptyBoard = "15/15/15/15/15/15/15/15/15/15/15/15/15/15/15";

// Folders in XDG_DATA_DIRS come before the system's own.
Finished with_french_list(const Sandbox& home, const std::string& script) {
  return home.shell(R"(mkdir -p data/dict
    printf 'été\nkiwi\nle\nParis\nSNCF\nkm\nporte-clés\n' >data/dict/french
    export XDG_DATA_DIRS=$PWD/data
    )" + script);
}

}  // namespace

TEST_CASE("a language's name gives its system list, without names and abbreviations", "[e2e]") {
  const Sandbox home;
  CHECK(with_french_list(home, R"("$0" build-dict --dump Français)").output == "ETE\nKIWI\nLE\n");
  const Finished scored = with_french_list(
      home, fmt::format(R"("$0" score --dict french --json --position '{} IIKW/ 0/0 0' 8H KIWI)",
                        kEmptyBoard));
  CHECK(scored.object().at("score") == 44);
  CHECK(scored.errors.empty());
}

TEST_CASE("bots and their host agree on a language", "[e2e]") {
  const Finished played =
      with_french_list(Sandbox(), R"("$0" host --dict french --bots 2 --games 1 --gcg . >/dev/null
                                     cat game-0001.gcg)");
  CHECK(played.output == Containing{"#tile-distribution french"});
}

TEST_CASE("a name that is neither a file nor a language is told the languages", "[e2e]") {
  CHECK(Sandbox().run({"check-word", "oui", "--dict", "frenhc"}).errors ==
        Containing{"dutch, french, german"});
}

TEST_CASE("tiles are taken from a list's name, or else said to be assumed", "[e2e]") {
  const Sandbox home;
  const auto built_from = [&](std::string_view name) {
    return home.run(
        {"build-dict", home.file(name, "haus\nmüde\n"), "-o", home.path("d"), "--json"});
  };
  CHECK(built_from("RD29.txt").object().at("tiles") == "german");
  CHECK(built_from("mine.txt").errors == Containing{"english tiles are assumed"});
  CHECK(built_from("mine.txt").errors == Containing{"--tiles"});
}

TEST_CASE("a record's lexicon gives its tiles", "[e2e]") {
  const Sandbox home;
  const std::string turns = "#player1 a a\n#player2 b b\n>a: IIKW 8H KIWI +44 44\n";
  const Finished named = home.run({"score", home.file("1", "#lexicon FRA24\n" + turns), "--json"});
  CHECK(named.object().at("miscounts") == 0);
  const Finished unnamed = home.run({"score", home.file("2", turns), "--json"});
  CHECK(unnamed.object().at("miscounts") == 1);
  CHECK(unnamed.errors == Containing{"--tiles"});
}

TEST_CASE("tiles or a position that do not suit the words earn a warning", "[e2e]") {
  const Sandbox home;
  const std::string position = fmt::format("{} ACT/ 0/0 0", kEmptyBoard);
  CHECK(home.run({"moves", position, "--tiles", "french"}).errors == Containing{"--dict french"});
  CHECK(home.run({"moves", position + " lex CSW24;"}).errors ==
        Containing{"asks for the lexicon \"CSW24\""});
  CHECK(home.run({"moves", position}).errors.empty());
  CHECK(with_french_list(home, R"("$0" check-word le --dict french --tiles german)").errors ==
        Containing{"the tiles are german"});
}

TEST_CASE("an argument in brackets keeps them", "[e2e]") {
  const Sandbox home;
  const std::string list = home.file("list", "quany\nany\n");
  CHECK(home.run({"check-word", "--anagram", "[QU]A[NY]", "--dict", list, "--tiles", "catalan",
                  "--json"})
            .object()
            .at("word") == "QUANY");
}

TEST_CASE("a game with racks of eight is played, recorded and scored", "[e2e]") {
  const Finished run = Sandbox().shell(R"(set -e
    "$0" host --set rack_size=8 --bots 2 --games 1 --seed 1 --gcg . >/dev/null
    grep -Eq '^>[^ ]+ [A-Z?]{8} ' game-0001.gcg
    "$0" verify game-0001.gcg >/dev/null
    grep -v '^#rack-size 8' game-0001.gcg >unmarked.gcg
    "$0" score game-0001.gcg unmarked.gcg --json)");
  REQUIRE(run.objects().size() == 2);
  for (const Json& scored : run.objects()) CHECK(scored.at("warnings").empty());
}

TEST_CASE("a small model of the leaves is trained and used", "[e2e]") {
  const Sandbox home;
  const std::string model = home.path("small.json");
  REQUIRE(home.run({"train", "--small", "--games", "200", "-o", model}).status == 0);
  CHECK(home.read("small.json").size() < 10'000);
  const Json best = home.run({"moves", fmt::format("{} ?QVVWWU/ 0/0 0", kEmptyBoard), "--leaves",
                              model, "--json"})
                        .object()
                        .at("moves")
                        .at(0);
  CHECK(best.at("leave").get<std::string>() == Containing{"?"});
}

}  // namespace wordhall::test
