#include <numeric>
#include <set>

#include "engine/competition/pairing.hpp"
#include "support/test.hpp"

namespace wordhall::test {
namespace {

using competition::Contender;
using competition::Field;
using competition::Round;

// Repeats, places above the bye, gaps, their squares, and clashes of starts.
using PairingFaults = std::array<std::int64_t, 5>;

PairingFaults faults_of(const Field& field, const Round& round, int free_repeats) {
  PairingFaults faults{};
  for (const auto [first, second] : round.games) {
    const Contender& a = field[first];
    const Contender& b = field[second];
    const std::int64_t gap = std::abs(a.merit.half_points - b.merit.half_points);
    faults[0] += std::max(a.times_met(b) - free_repeats, 0);
    faults[2] += gap;
    faults[3] += gap * gap;
    faults[4] += (a.firsts > a.seconds && b.firsts > b.seconds) ||
                         (a.firsts < a.seconds && b.firsts < b.seconds)
                     ? 1
                     : 0;
  }
  if (round.bye) faults[1] = std::ssize(field) - 1 - *round.bye;
  return faults;
}

// Tries every way to pair those who are left.
PairingFaults fewest_faults(const Field& field, const std::vector<int>& left, const Round& round,
                            int free_repeats) {
  if (left.empty()) return faults_of(field, round, free_repeats);
  PairingFaults best = {INT_MAX};
  const int fewest_byes = std::ranges::min(field, {}, &Contender::byes).byes;
  for (const int other : left) {
    Round next = round;
    std::vector<int> rest = left;
    std::erase(rest, other);
    if (left.size() % 2 == 1 && field[other].byes == fewest_byes) {
      next.bye = other;
    } else if (left.size() % 2 == 0 && other != left.front()) {
      next.games.push_back({left.front(), other});
      std::erase(rest, left.front());
    } else {
      continue;
    }
    best = std::min(best, fewest_faults(field, rest, next, free_repeats));
  }
  return best;
}

// Ids are places.
Field random_field(Random& random, int size) {
  Field field(size);
  for (int points = 12, id = 0; Contender & contender : field) {
    points -= random.below(3);
    contender = {.id = id++,
                 .merit = {.half_points = points},
                 .byes = random.below(2),
                 .firsts = random.below(3),
                 .seconds = random.below(3)};
  }
  for (int games = random.below(size * size); games > 0; --games) {
    const int a = random.below(size);
    const int b = random.below(size);
    field[b].meetings[a] = ++field[a].meetings[b];
  }
  return field;
}

void note_round(Field& field, const Round& round) {
  for (const competition::Game& game : round.games) {
    const auto [first, second] = competition::with_starter(field[game[0]], field[game[1]]);
    ++field[first].firsts;
    ++field[second].seconds;
    field[second].meetings[first] = ++field[first].meetings[second];
  }
  if (round.bye) ++field[*round.bye].byes;
}

}  // namespace

TEST_CASE("a Swiss pairing is as good as the best that brute force finds", "[property]") {
  Random random;
  for (int trial = 0; trial < 400; ++trial) {
    const Field field = random_field(random, 1 + random.below(9));
    const int free_repeats = random.below(4) / 3;
    const Round round = competition::pair_swiss(field, free_repeats);
    std::vector<int> everyone(field.size());
    std::iota(everyone.begin(), everyone.end(), 0);
    std::multiset<int> paired;
    for (const competition::Game& game : round.games) paired.insert(game.begin(), game.end());
    if (round.bye) paired.insert(*round.bye);
    REQUIRE(std::ranges::equal(paired, everyone));
    REQUIRE(faults_of(field, round, free_repeats) ==
            fewest_faults(field, everyone, {}, free_repeats));
  }
}

TEST_CASE("a round robin meets everyone once, and shares out the starts and the byes",
          "[property]") {
  for (int size = 2; size <= 15; ++size) {
    Field field(size);
    std::vector<int> roster(size);
    for (int id = 0; id < size; ++id) field[id].id = roster[id] = id;
    for (int number = 0; number < size - 1 + (size % 2); ++number)
      note_round(field, competition::pair_round_robin(field, roster, number));
    for (const Contender& contender : field) {
      CHECK(std::ssize(contender.meetings) == size - 1);
      CHECK(contender.byes == size % 2);
      CHECK(std::abs(contender.firsts - contender.seconds) <= 1);
    }
  }
}

}  // namespace wordhall::test
