#include "engine/movegen/generator.hpp"
#include "support/party.hpp"

// `preview`, `check-word` and `hint`, and the "no help" rules that bind them.
namespace wordhall::test {
namespace {

constexpr std::string_view kWithHints = R"({"hints":true,"rated":false})";

protocol::HallSettings giving_hints(protocol::HallSettings settings) {
  settings.find_moves = [](const Rules& rules, const Lexicon& lexicon, const View& view,
                           int count) {
    return MoveGenerator(rules, lexicon).top(view, NoLeaves(), count);
  };
  return settings;
}

// Every tile is an A, so that AA is a word and AAA is none.
Rules with_only_a(Rules rules) {
  Json tiles = rules.tiles.to_json();
  for (Json& tile : tiles.at("tiles")) tile["count"] = tile.at("letter") == "A" ? 100 : 0;
  tiles["blanks"] = 0;
  rules.tiles = must(TileSet::from_json(tiles));
  return rules;
}

Json preview_of(Member& member, std::string_view move, int table = 1) {
  return must(member.client.request("preview", {{"table", table}, {"move", move}}));
}

}  // namespace

TEST_CASE("a preview gives a play's words and score, and changes nothing", "[protocol]") {
  const LoopbackHost host(match_of(2, {}, with_only_a(classic())));
  const Pair game(host);
  game.second->sync();
  CHECK(preview_of(*game.first, "8H AAA").at("unknown_words") == Json::array({"AAA"}));
  CHECK(preview_of(*game.first, "8H AA").at("score") == 4);
  CHECK(game.first->ask("preview", R"({"move":"8H AT"})") == "not-on-rack");
  CHECK(game.first->ask("preview", R"({"move":"1A AA"})") == "misses-start");
  CHECK(game.first->ask("preview", R"({"move":"8h aa"})") == "not-on-rack");
  CHECK(must(game.first->client.request("preview", {{"move", "8h aa"}, {"typed", true}}))
            .at("move") == "8H AA");
  CHECK(pending_notices(game.second->client).empty());

  REQUIRE(game.first->ask("move", R"({"move":"8H AA"})") == "ok");
  const Json planned = preview_of(*game.first, "9H AA");
  CHECK(planned.at("words") == Json{"AA", "AA", "AA"});
  CHECK(planned.at("word_scores") == Json{3, 2, 3});
  CHECK(planned.at("unknown_words") == Json::array());
  REQUIRE(game.second->ask("move", R"({"move":"9H AA"})") == "ok");
  CHECK(game.second->latest("played").at("score") == planned.at("score"));
}

TEST_CASE("a preview in letters gives the claims, and in Boggle the path", "[protocol]") {
  SECTION("letters") {
    const LoopbackHost host(match_of(2, {}, preset_with("letters")));
    const Pair game(host);
    game.first->ask("move", R"({"move":"A1 Q"})");
    const Json preview = preview_of(*game.second, "B1 T");
    CHECK(preview.at("words") == Json::array({"QT"}));
    CHECK(preview.at("score") == 2);
    CHECK(preview_of(*game.second, "B1 T none").at("score") == 0);
    CHECK(game.second->ask("preview", R"({"move":"A1 T"})") == "occupied");
  }
  SECTION("Boggle") {
    const LoopbackHost host(match_of(2, {}, preset_with("boggle")));
    const Pair game(host);
    const std::string word = Json::parse(boggle_moves(*game.first).at(0)).at("move");
    const Json preview = preview_of(*game.first, word);
    CHECK(preview.at("words") == Json::array({word}));
    CHECK(preview.at("score") == 1);
    CHECK(preview.at("path").size() == word.size());
    CHECK(game.first->ask("preview", R"({"move":"zzzzz"})") == "not-on-grid");
    CHECK(game.first->latest("found").is_null());
  }
}

TEST_CASE("in a challenge game a preview never tells a word from a phony", "[protocol]") {
  const std::string_view changes = GENERATE(std::string_view("{}"), kWithHints);
  const LoopbackHost host(match_of(2, {}, with_only_a(preset_with("tournament", changes))));
  const Pair game(host);
  for (const char* move : {"8H AA", "8H AAA"}) {
    const Json preview = preview_of(*game.first, move);
    CHECK(preview.at("words").size() == 1);
    CHECK_FALSE(preview.contains("unknown_words"));
  }
}

TEST_CASE("words can be checked, but not by a player of a challenge game until it ends",
          "[protocol]") {
  const std::string preset = GENERATE("classic", "letters", "boggle", "tournament");
  const LoopbackHost host(match_of(2, {}, preset_with(preset)));
  const Pair game(host);
  Member cy(host, "cy");
  const Json verdict = must(cy.client.request("check-word", {{"word", "cat"}, {"table", 1}}));
  CHECK(verdict.at("word") == "CAT");
  CHECK(verdict.at("valid") == true);
  for (const char* word : {"cta", "c4t", "\x1B"})
    CHECK(must(cy.client.request("check-word", {{"word", word}})).at("valid") == false);
  CHECK(cy.ask("check-word", R"({"word":" "})") == "bad-field");

  for (const char* fields : {R"({"word":"cat"})", R"({"word":"cat","table":1})"})
    CHECK(game.first->ask("check-word", fields) == (preset == "tournament" ? "not-allowed" : "ok"));
  game.first->ask("resign");
  CHECK(game.first->ask("check-word", R"({"word":"cat"})") == "ok");
}

TEST_CASE("a hint is for a player's own rack, at a table that allows hints", "[protocol]") {
  const LoopbackHost host(giving_hints(match_of(2, {}, rules_with(kWithHints))));
  const Pair game(host);
  Member cy(host, "cy");
  cy.ask("watch");
  CHECK(cy.ask("hint") == "not-seated");
  CHECK(cy.ask("preview", R"({"move":"-"})") == "not-seated");
  for (Member* player : {game.second.get(), game.first.get()}) {
    const Json moves = must(player->client.request("hint", {{"count", 3}})).at("moves");
    REQUIRE(moves.size() == 3);
    for (const Json& hinted : moves)
      CHECK(preview_of(*player, hinted.at("move").get<std::string>()).at("score") ==
            hinted.at("score"));
  }
}

TEST_CASE("there is no hint where the rules forbid it, or where there is no rack", "[protocol]") {
  const std::string preset = GENERATE("classic", "letters", "boggle");
  const Rules rules = preset_with(preset, preset == "classic" ? "{}" : kWithHints);
  const LoopbackHost host(giving_hints(match_of(2, {}, rules)));
  CHECK(Pair(host).first->ask("hint") == "not-allowed");
}

TEST_CASE("a second table, or a second connection, is no way round the no-help rules",
          "[protocol]") {
  const LoopbackHost host(giving_hints(match_of(2, {}, preset_with("tournament"))));
  const Pair game(host);
  Member other(host, game.first->client.nick());
  REQUIRE(other.ask("create",
                    R"({"rules":"classic","seats":1,"set":{"hints":true,"rated":false}})") == "ok");
  const std::string play = Json::parse(sound_play(other)).at("move");
  CHECK(other.ask("hint", R"({"table":2})") == "not-allowed");
  CHECK(other.ask("check-word", R"({"table":2,"word":"cat"})") == "not-allowed");
  CHECK_FALSE(preview_of(other, play, 2).contains("unknown_words"));

  REQUIRE(other.ask("resign", R"({"table":1})") == "ok");
  CHECK(other.ask("hint", R"({"table":2})") == "ok");
  CHECK(other.ask("check-word", R"({"table":2,"word":"cat"})") == "ok");
  CHECK(preview_of(other, play, 2).contains("unknown_words"));
}

}  // namespace wordhall::test
