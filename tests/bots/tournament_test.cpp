#include <set>

#include "bots/tournament/schedule.hpp"
#include "engine/base/random.hpp"
#include "support/test.hpp"

namespace wordhall::test {
namespace {

using tournament::PairCounts;

tournament::Plan plan_of(int players, tournament::Format format, int pairs, int rounds = 0) {
  tournament::Plan plan{.format = format, .pairs = pairs, .rounds = rounds};
  for (int player = 0; player < players; ++player)
    plan.players.push_back({.name = fmt::format("p{}", player)});
  return plan;
}

// Plays with up to `at_once` games under way, which end in any order. The lower number mostly wins.
std::vector<tournament::Pairing> play_out(tournament::Schedule& schedule, std::size_t at_once) {
  Random order;
  std::vector<tournament::Pairing> running;
  std::vector<tournament::Pairing> counted;
  while (!schedule.is_complete()) {
    while (const auto pairing = running.size() < at_once ? schedule.next() : std::nullopt)
      running.push_back(*pairing);
    order.shuffle(running);
    const tournament::Pairing done = running.at(running.size() - 1);
    running.pop_back();
    const bool upset = Random(Secret::from_seed(done.game)).below(10) < 3;
    for (const auto& game : must(schedule.add(
             {.pairing = done, .winner = (done.players[0] < done.players[1]) == upset ? 1 : 0})))
      counted.push_back(game.pairing);
  }
  return counted;
}

PairCounts sampled(Random& random, double elo, int pairs) {
  PairCounts counts;
  const auto wins = [&] {
    return random.below(100'000) < 100'000 / (1 + std::pow(10, -elo / 400)) ? 2 : 0;
  };
  while (counts.total() < pairs) ++counts.by_half_points[wins() + wins()];
  return counts;
}

}  // namespace

TEST_CASE("lopsided results give a bound, and end a sequential test", "[bots]") {
  const tournament::Elo sweep = elo_of(PairCounts{{0, 0, 0, 0, 10}});
  CHECK((!sweep.value && !sweep.high && must(sweep.low) > 100));
  const tournament::Elo rout = elo_of(PairCounts{{10, 0, 0, 0, 0}});
  CHECK((!rout.value && !rout.low && must(rout.high) < -100));
  const tournament::Elo draws = elo_of(PairCounts{{0, 0, 10, 0, 0}});
  CHECK((must(draws.value) == 0 && must(draws.low) < -50 && must(draws.high) > 50));
  const tournament::SequentialTest test;
  CHECK(run_test(test, PairCounts{{0, 0, 0, 0, 110}}).log_likelihood_ratio > 2.95);
  CHECK(run_test(test, PairCounts{{110, 0, 0, 0, 0}}).log_likelihood_ratio < -2.95);
  CHECK(run_test(test, PairCounts{{0, 0, 400, 0, 0}}).log_likelihood_ratio < -2.95);
}

TEST_CASE("95% intervals hold the true Elo about 95 times in 100", "[bots]") {
  constexpr std::array kTruth = {90, 10, -100};
  Random random;
  int two_covered = 0;
  int three_covered = 0;
  for (int trial = 0; trial < 400; ++trial) {
    std::vector meetings(3, std::vector<PairCounts>(3));
    for (const auto& [a, b] : {std::pair(0, 1), {0, 2}, {1, 2}}) {
      meetings[a][b] = sampled(random, kTruth[a] - kTruth[b], 100);
      std::ranges::reverse_copy(meetings[a][b].by_half_points,
                                meetings[b][a].by_half_points.begin());
    }
    const auto covers = [](const tournament::Elo& elo, double truth) {
      return must(elo.low) < truth && truth < must(elo.high) ? 1 : 0;
    };
    two_covered += covers(elo_of(meetings[0][1]), 80);
    three_covered += covers(tournament::ratings_of(meetings)[2], -100);
  }
  CHECK(std::abs(two_covered - 380) < 14);
  CHECK(std::abs(three_covered - 380) < 14);
}

TEST_CASE("no schedule or verdict depends on the order in which games end", "[bots]") {
  tournament::Plan tested = plan_of(2, tournament::Format::kHeadToHead, 5000);
  tested.test.emplace();
  for (const tournament::Plan& plan : {tested, plan_of(4, tournament::Format::kRoundRobin, 3),
                                       plan_of(4, tournament::Format::kGauntlet, 3),
                                       plan_of(7, tournament::Format::kSwiss, 2, 4)}) {
    tournament::Schedule serial(plan);
    tournament::Schedule parallel(plan);
    const auto games = play_out(serial, 1);
    CHECK(games == play_out(parallel, 16));
    CHECK((plan.test ? games.size() < 1000 : std::ssize(games) == serial.total_games()));
    CHECK(code_of(serial.add({.pairing = games.front()})) == "repeated-game");
  }
}

TEST_CASE("a Swiss repeats no meeting and no bye while it need not", "[bots]") {
  tournament::Schedule swiss(plan_of(7, tournament::Format::kSwiss, 1, 5));
  std::set<std::array<int, 2>> seen;
  for (const tournament::Pairing& game : play_out(swiss, 4))
    CHECK(seen.insert(game.players).second);
  CHECK(std::ranges::count(swiss.standings().records, 1, &tournament::Record::byes) == 5);
  tournament::Schedule long_swiss(plan_of(3, tournament::Format::kSwiss, 1, 9));
  CHECK(play_out(long_swiss, 2).size() == 18);
}

TEST_CASE("a Swiss that another version paired goes on around its stored games", "[bots]") {
  tournament::Schedule swiss(plan_of(5, tournament::Format::kSwiss, 1, 3));
  // Release 0.1.0 paired neighbours, and gave the last the bye.
  const std::vector<tournament::Pairing> stored = {{.game = 1, .players = {1, 0}},
                                                   {.game = 2, .players = {2, 3}},
                                                   {.game = 0, .players = {0, 1}},
                                                   {.game = 3, .players = {3, 2}},
                                                   {.game = 7, .players = {3, 4}}};
  for (const tournament::Pairing& game : stored) must(swiss.add({.pairing = game, .winner = 0}));
  CHECK(swiss.standings().records[4].byes == 1);
  CHECK(code_of(swiss.add({.pairing = {.game = 4, .players = {4, 0}}})) == "bad-results");
  CHECK(code_of(swiss.add({.pairing = {.game = 6, .players = {3, 4}}})) == "bad-results");
  const std::vector<tournament::Pairing> rest = play_out(swiss, 1);
  CHECK(std::ranges::count(rest, tournament::Pairing{.game = 6, .players = {4, 3}}) == 1);
  for (const tournament::Record& record : swiss.standings().records)
    CHECK(record.games() + (2L * record.byes) == 6);
}

}  // namespace wordhall::test
