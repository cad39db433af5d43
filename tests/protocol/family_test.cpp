#include "bots/evaluation/hints.hpp"
#include "protocol/client/replay.hpp"
#include "support/party.hpp"
#include "support/sandbox.hpp"

namespace wordhall::test {
namespace {

// Ann and Bob, who have sat down and agreed.
struct AgreedPair : Pair {
  explicit AgreedPair(const LoopbackHost& host) : Pair(host) {
    for (Member* member : {first.get(), second.get()}) member->ask("agree");
    if (!first->table().has_turn()) std::swap(first, second);
  }

  [[nodiscard]] Member& named(const std::string& nick) const {
    return first->client.nick() == nick ? *first : *second;
  }
};

}  // namespace

TEST_CASE("a handicap is agreed first, belongs to its player's seat, and makes a game unrated",
          "[protocol]") {
  const std::string preset = GENERATE("classic", "letters", "boggle");
  const LoopbackHost host(
      match_of(2, {}, preset_with(preset, R"({"BOB.handicap":40,"cy.hints":true})")));
  Member ann(host, "ann");
  Member bob(host, "bob");
  for (Member* member : {&ann, &bob}) member->ask("sit");
  CHECK(ann.table().info().undecided == Strings{"ann", "bob"});
  for (Member* member : {&ann, &bob}) member->ask("agree");
  CHECK(ann.table().players()[must(bob.table().seat())].score == 40);
  CHECK(!ann.table().rules()->table.rated);
  ann.ask("resign");
  CHECK(ann.latest("ended").at("scores").at("bob") == 40);
}

TEST_CASE("hints, a longer clock and a lenient check are for one seat only", "[protocol]") {
  protocol::HallSettings settings =
      match_of(2, {},
               preset_with("tournament",
                           R"({"ann.hints":true,"ann.extra_seconds":300,"ann.lenient":true})"));
  settings.find_moves = find_hints;
  const LoopbackHost host(settings);
  const AgreedPair game(host);
  Member& ann = game.named("ann");
  Member& bob = game.named("bob");
  CHECK(ann.ask("hint") == "ok");
  CHECK(bob.ask("hint") == "not-allowed");
  const Json clocks = ann.latest("turn").at("clocks");
  CHECK(clocks.at(index(must(ann.table().seat()))) == 1'800'000);
  CHECK(clocks.at(index(must(bob.table().seat()))) == 1'500'000);

  if (bob.table().has_turn()) bob.ask("move", R"({"move":"-"})");
  std::string rack = ann.latest("turn").at("rack");
  std::ranges::replace(rack, '?', 'q');
  REQUIRE(ann.ask("move", Json{{"move", "8H " + rack}}.dump()) == "ok");
  CHECK(must(bob.table().poll_for_me()).subject == protocol::PollSubject::kApprove);
  bob.vote(false);
  REQUIRE(ann.table().has_turn());
  CHECK(ann.ask("move", sound_play(ann)) == "ok");
  CHECK(bob.table().has_turn());
}

TEST_CASE("a handicap by rating is a tenth of the difference", "[protocol]") {
  const LoopbackHost host(lobby_of());
  Member ann(host, "ann");
  Member bob(host, "bob");
  ann.ask("create");
  bob.ask("sit", R"({"table":1})");
  for (int turn = 0; turn < 4; ++turn)
    (ann.table().has_turn() ? ann : bob).ask("move", R"({"move":"-"})");
  bob.ask("resign");
  const Json ratings = ann.latest("rated").at("ratings");
  const int gap =
      ratings.at("ann").at("rating").get<int>() - ratings.at("bob").at("rating").get<int>();
  ann.ask("create", R"({"set":{"rating_handicaps":true}})");
  bob.ask("sit", R"({"table":2})");
  CHECK(gap > 100);
  CHECK(ann.table().rules()->table.handicap_of("bob").points == (gap + 5) / 10);
  CHECK(ann.table().info().undecided.size() == 2);
}

TEST_CASE("an undone move is gone from the board, the bag, the store and the record",
          "[protocol]") {
  const Sandbox home;
  const protocol::HallSettings settings = match_of(2, {}, rules_with(R"({"undo":true})"));
  const std::string undo = R"({"subject":"undo"})";
  View before;
  std::string mover;
  {
    const LoopbackHost host(settings, home.path("store"));
    const Pair game(host);
    mover = game.first->client.nick();
    before = game.first->view();
    CHECK(game.first->ask("poll", undo) == "nothing-to-undo");
    REQUIRE(game.first->ask("move", sound_play(*game.first)) == "ok");
    const View after = game.first->view();
    game.first->ask("poll", undo);
    game.second->vote(false);
    CHECK(game.first->view() == after);
    game.second->ask(
        "move",
        Json{{"move", "-" + game.second->latest("turn").at("rack").get<std::string>()}}.dump());
    game.first->ask("poll", undo);
    game.second->vote(true);
    CHECK(game.first->view() == before);
    game.first->ask("move", sound_play(*game.first));
    CHECK(game.first->view() == after);
    game.first->ask("poll", undo);
    game.second->vote(true);
  }
  const LoopbackHost host(settings, home.path("store"));
  Member first(host, mover);
  first.ask("sit", R"({"table":1})");
  CHECK(first.view() == before);
  first.ask("move", R"({"move":"-"})");
  first.ask("resign");
  first.ask("export", R"({"game":1})");
  CHECK(std::ranges::count(first.reply->at("gcg").get<std::string>(), '>') == 1);
  protocol::Client reader = must(protocol::Client::connect(host.address(), {.nick = "cy"}));
  const auto replayed =
      must(protocol::table_after_turn(must(protocol::fetch_replay(reader, 1)), 1));
  CHECK(crossword_view(replayed).table.board == before.table.board);
}

TEST_CASE("no move is undone where the rules do not say so", "[protocol]") {
  const LoopbackHost host;
  const Pair game(host);
  game.first->ask("move", R"({"move":"-"})");
  CHECK(game.first->ask("poll", R"({"subject":"undo"})") == "not-allowed");
}

}  // namespace wordhall::test
