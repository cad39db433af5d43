#include "engine/boggle/solver.hpp"
#include "support/party.hpp"
#include "support/sandbox.hpp"

namespace wordhall::test {

TEST_CASE("Boggle words stay secret until the shared clock ends, and shared ones cancel",
          "[protocol]") {
  LoopbackHost host(match_of(2, {}, preset_with("boggle")));
  const Pair pair(host);
  const Strings moves = boggle_moves(*pair.first);
  CHECK(pair.first->ask("move", moves.at(0)) == "ok");
  CHECK(pair.second->ask("move", moves.at(0)) == "ok");
  CHECK(pair.second->ask("move", moves.at(0)) == "already-found");
  CHECK(pair.second->ask("move", moves.at(1)) == "ok");
  CHECK(pair.first->latest("found").at("player") == pair.second->client.nick());
  CHECK_FALSE(pair.first->latest("found").contains("word"));
  host.pass_seconds(179);
  CHECK(pair.first->ask("move", R"({"move":"-"})") == "ok");
  CHECK(pair.first->latest("finished").at("clocks") == Json{1000, 1000});
  CHECK(pair.first->ask("move", moves.at(2)) == "out-of-turn");
  host.pass_seconds(1);
  const Json ended = pair.first->latest("ended");
  CHECK(ended.at("scores").at(pair.first->client.nick()) == 0);
  CHECK(ended.at("scores").at(pair.second->client.nick()) == 1);
  CHECK(ended.at("winners") == Json::array({pair.second->client.nick()}));
}

TEST_CASE("a game of Boggle outlasts a restart with its words and its time", "[protocol]") {
  const Sandbox home;
  Strings moves;
  {
    LoopbackHost host(match_of(1, {}, preset_with("boggle")), home.path("store"));
    Member ann(host, "ann");
    ann.ask("sit");
    moves = boggle_moves(ann);
    host.pass_seconds(30);
    ann.ask("move", moves.at(0));
  }
  const LoopbackHost host(lobby_of(), home.path("store"), 5000);
  Member ann(host, "ann");
  CHECK(ann.latest("turn").at("clocks") == Json::array({150'000}));
  CHECK(ann.ask("move", moves.at(0)) == "already-found");
}

TEST_CASE("a hosted 6x6 game keeps its double faces over a restart, and pays for long words",
          "[protocol]") {
  const Sandbox home;
  const Rules rules = preset_with("super-big-boggle");
  const auto puzzle_of = [](Member& member) {
    return std::get<protocol::BoggleView>(member.table().game()).round().puzzle;
  };
  boggle::Puzzle puzzle;
  {
    const LoopbackHost host(match_of(1, {}, rules), home.path("store"));
    Member ann(host, "ann");
    ann.ask("sit");
    puzzle = puzzle_of(ann);
  }
  const LoopbackHost host(lobby_of(), home.path("store"));
  Member ann(host, "ann");
  REQUIRE_FALSE(puzzle.grid.tails.empty());
  REQUIRE(puzzle_of(ann).grid == puzzle.grid);
  const auto words = boggle::Solver(default_lexicon()).find_words(puzzle.grid, puzzle.options);
  const Word longest =
      std::ranges::max(words, {}, [](const auto& found) { return found.word.size(); }).word;
  REQUIRE(longest.size() >= 9);
  CHECK(ann.ask("move", Json{{"move", rules.alphabet().spell(longest)}}.dump()) == "ok");
  CHECK(ann.ask("move", R"({"move":"-"})") == "ok");
  CHECK(ann.latest("ended").at("scores").at("ann") == 2 * longest.size());
}

}  // namespace wordhall::test
