#include "bots/tournament/plan.hpp"

#include <charconv>
#include <set>

#include "engine/base/json.hpp"
#include "protocol/messages/wire.hpp"

namespace wordhall::tournament {
namespace {

constexpr int kResultsVersion = 1;
constexpr std::string_view kResultsKind = "wordhall-tournament";

Result<SequentialTest> test_from_json(const Json& values) {
  if (!values.is_array() || values.size() != 4 || !std::ranges::all_of(values, &Json::is_number))
    return fail("", "\"sprt\" must be four numbers");
  return SequentialTest{
      .elo0 = values[0], .elo1 = values[1], .alpha = values[2], .beta = values[3]};
}

Result<> check_test(const Plan& plan, const SequentialTest& test) {
  if (plan.format != Format::kHeadToHead)
    return fail("usage", "--sprt compares two players, head to head");
  const auto is_risk = [](double chance) { return chance > 0 && chance < 0.5; };
  if (test.elo0 < test.elo1 && test.elo0 > -1000 && test.elo1 < 1000 && is_risk(test.alpha) &&
      is_risk(test.beta))
    return {};
  return fail("usage",
              "--sprt takes ELO0,ELO1 or ELO0,ELO1,ALPHA,BETA, such as 0,10,0.05,0.05, with ELO0 "
              "the lower");
}

}  // namespace

Result<> Plan::check() const {
  if (players.size() < 2 || players.size() > kMaxEntrants)
    return fail("usage", "a tournament has 2 to {} players; give each with --player NAME=LEVEL",
                kMaxEntrants);
  std::set<std::string> names;
  for (const Player& player : players) {
    WH_TRY(protocol::check_nick(player.name));
    if (!names.insert(text::comparison_key(player.name)).second)
      return fail("usage", "two players are called {}", player.name);
  }
  if (format == Format::kHeadToHead && players.size() != 2)
    return fail("usage", "head-to-head is for two players; try --format round-robin");
  if ((format == Format::kSwiss) != (rounds > 0))
    return fail("usage", "--rounds is for --format swiss");
  if (shard.number < 1 || shard.number > shard.of)
    return fail("usage", "--shard takes I/N with I from 1 to N, such as 2/8");
  if (shard.of > 1 && (test || format == Format::kSwiss))
    return fail("usage", "--shard needs a fixed schedule, which --sprt and a Swiss do not have");
  return test ? check_test(*this, *test) : Result<>();
}

Result<> Plan::check_same_as(const Plan& other) const {
  const Json theirs = other.to_json();
  const Json ours = to_json();
  for (const auto& [key, value] : ours.items()) {
    if (key == "shard" || key == "dictionary" || key == "edition" || value == theirs.at(key))
      continue;
    if (key == "conditions")
      return fail("other-tournament",
                  "it was played with other rules, words, leaves, nets or times");
    return fail("other-tournament", "it has {} {}, not {}", key, json::line(value),
                json::line(theirs.at(key)));
  }
  return {};
}

Json Plan::to_json() const {
  Json entrants = Json::array();
  for (const Player& player : players)
    entrants.push_back({{"name", player.name}, {"spec", player.spec}});
  return {{"kind", kResultsKind},
          {"version", kResultsVersion},
          {"players", entrants},
          {"format", kFormats.name(format)},
          {"pairs", pairs},
          {"rounds", rounds},
          {"seed", std::to_string(seed)},
          {"sprt", test ? Json{test->elo0, test->elo1, test->alpha, test->beta} : Json()},
          {"shard", {shard.number, shard.of}},
          {"preset", preset},
          {"dictionary", dictionary},
          {"conditions", conditions},
          {"edition", edition}};
}

Result<Plan> Plan::from_json(const Json& json) {
  if (json.value("kind", Json()) != kResultsKind)
    return fail("bad-results", "this is not a file of tournament results");
  if (const int version = WH_TRY(json::integer(json, "version", 1, INT_MAX));
      version > kResultsVersion) {
    return fail("newer-format", "these results have version {}, which needs a newer Wordhall",
                version);
  }
  Plan plan;
  const Json* entrants = WH_TRY(json::array(json, "players"));
  for (const Json& entrant : *entrants) {
    Player& player = plan.players.emplace_back();
    player.name = WH_TRY(json::string(entrant, "name"));
    player.spec = WH_TRY(json::string(entrant, "spec"));
  }
  plan.format = WH_TRY(kFormats.parse("format", WH_TRY(json::string(json, "format"))));
  plan.pairs = WH_TRY(json::integer(json, "pairs", 1, kMaxPairs));
  plan.rounds = WH_TRY(json::integer(json, "rounds", 0, 1000));
  const std::string seed = WH_TRY(json::string(json, "seed"));
  std::from_chars(seed.data(), seed.data() + seed.size(), plan.seed);
  if (const Json test = json.value("sprt", Json()); !test.is_null())
    plan.test = WH_TRY(test_from_json(test));
  const std::vector<int> shard = WH_TRY(json::integers(json, "shard", 1, INT_MAX));
  if (shard.size() != 2) return fail("bad-results", "\"shard\" must be two numbers");
  plan.shard = {.number = shard[0], .of = shard[1]};
  plan.preset = text::printable(WH_TRY(json::string(json, "preset")));
  plan.dictionary = text::printable(WH_TRY(json::string(json, "dictionary")));
  plan.conditions = WH_TRY(json::string(json, "conditions"));
  if (json.contains("edition")) plan.edition = WH_TRY(json::string(json, "edition"));
  WH_TRY(coded("bad-results", plan.check()));
  return plan;
}

}  // namespace wordhall::tournament
