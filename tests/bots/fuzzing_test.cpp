#include "bots/fuzzing/campaign.hpp"
#include "support/fixtures.hpp"

namespace wordhall::test {
namespace {

// Its letters have `count` tiles each, worth a point.
std::string tiles_named(std::string_view letters, int count) {
  Strings tiles;
  for (const char letter : letters)
    tiles.push_back(fmt::format(R"({{"letter":"{}","count":{},"points":1}})", letter, count));
  return fmt::format(R"("tiles":{{"name":"few","blanks":0,"tiles":[{}]}})", fmt::join(tiles, ","));
}

fuzzing::Design design_of(const std::string& changes, std::string_view words) {
  const Rules rules = rules_with('{' + changes + '}');
  const std::array subjects = {must(fuzzing::Subject::make(rules, lexicon_of(words, rules.tiles)))};
  const fuzzing::Report report = fuzzing::run_campaign(subjects, {.games = 20, .seed = 1});
  CHECK(report.failures.empty());
  CHECK(report.designs.front().games == 10);
  return report.designs.front();
}

}  // namespace

TEST_CASE("a first player who always wins is seen to, within an interval", "[bots]") {
  // AA fills the board, and then each loses a rack of two.
  const fuzzing::Design design =
      design_of(tiles_named("A", 20) +
                    R"(,"rack_size":2,"bingo_bonus":10,"board":{"rows":[".."],"start":"A1"})",
                "AA");
  const fuzzing::Advantage first = must(design.first_player());
  CHECK(first.wins.value == 1);
  CHECK(std::lround(1000 * first.wins.low) == 722);
  CHECK(first.lead.value == 12);
  CHECK(design.scores.percentile(0) == -2);
  CHECK(design.scores.percentile(100) == 10);
  CHECK(design.lengths.percentile(50) == 7);
  CHECK(design.endings.at(EndReason::kScoreless) == 10);
  CHECK(design.cannot_end == 0);
}

TEST_CASE("games that cannot end are counted, and are no failure", "[bots]") {
  const fuzzing::Design design =
      design_of(tiles_named("AB", 20) + R"(,"scoreless_rounds":0,"rack_size":2)", "ABA");
  CHECK(design.cannot_end == 10);
  CHECK(design.wordless == 10);
  CHECK(design.endless_example.has_value());
  CHECK_FALSE(design.first_player().has_value());
}

TEST_CASE("a tile is unused if its words are too long, or need more tiles than there are",
          "[bots]") {
  const std::string rules =
      tiles_named("ABCDE", 2) + R"(,"rack_size":2,"board":{"rows":["...","...","..."]})";
  CHECK(design_of(rules, "AB ABAC DDD").unused_tiles == Strings{"C", "D", "E"});
}

TEST_CASE("a histogram gives percentiles, and a mean with its interval", "[bots]") {
  fuzzing::Histogram values;
  for (const int value : {4, -2, 4, 10}) values.add(value);
  CHECK(values.percentile(0) == -2);
  CHECK(values.percentile(50) == 4);
  CHECK(values.percentile(76) == 10);
  CHECK(values.mean().value == 4);
  CHECK(std::lround(100 * values.mean().high) == 880);
}

TEST_CASE("a script that is not one is refused", "[bots]") {
  for (const char* text : {"", "2:1", "2:1:z", "2:1:b70000", "x:1:b", "2:1:b:", "2:1:7"})
    CHECK(code_of(fuzzing::parse_script(text, classic())) == "usage");
  CHECK(code_of(fuzzing::parse_script("5:1:b", classic())) == "bad-seats");
}

}  // namespace wordhall::test
