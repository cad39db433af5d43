#include "engine/competition/pairing.hpp"

#include <algorithm>
#include <set>

namespace wordhall::competition {
namespace {

Field without_merits(Field field) {
  for (Contender& contender : field) contender.merit = {};
  return field;
}

int meetings_in(const Round& round, const Field& field) {
  int total = 0;
  for (const auto [first, second] : round.games) {
    total += std::ranges::find(field, first, &Contender::id)
                 ->times_met(*std::ranges::find(field, second, &Contender::id));
  }
  if (round.bye) total += std::ranges::find(field, *round.bye, &Contender::id)->byes;
  return total;
}

// One player stays while the others go round. Each starts every other game, as nearly as can be.
std::vector<Game> circle_round(int players, int number) {
  const int circle = players - 1;
  const int pivot = number % circle;
  std::vector<Game> games = {pivot % 2 == 0 ? Game{pivot, circle} : Game{circle, pivot}};
  for (int step = 1; step < players / 2; ++step) {
    const int ahead = (pivot + step) % circle;
    const int behind = (pivot + circle - step) % circle;
    games.push_back(step % 2 == 1 ? Game{behind, ahead} : Game{ahead, behind});
  }
  return games;
}

// The chaser wins every game by the customary margin, and the leader loses each by as much.
bool can_catch(const Merit& chaser, const Merit& leader, const Gibson& gibson) {
  constexpr std::array kMargins = {250, 175, 150};
  const int rounds = gibson.rounds_left;
  int margin = kMargins[std::min(rounds, 3) - 1];
  if (gibson.spread_cap > 0) margin = std::min(margin, gibson.spread_cap);
  return Merit{.half_points = chaser.half_points + (2L * rounds),
               .spread = chaser.spread + (2L * margin * rounds)} >= leader;
}

}  // namespace

int Contender::times_met(const Contender& other) const {
  const auto found = meetings.find(other.id);
  return found == meetings.end() ? 0 : found->second;
}

Field ranked(const Field& field) {
  std::vector<Merit> merits(field.size());
  std::ranges::transform(field, merits.begin(), &Contender::merit);
  Field in_order;
  for (const Placing& placing : placings(merits)) in_order.push_back(field[placing.player]);
  return in_order;
}

Round pair_king_of_the_hill(Field field) {
  Round round;
  if (field.size() % 2 == 1) {
    const auto lowest =
        std::ranges::min_element(field.rbegin(), field.rend(), {}, &Contender::byes);
    round.bye = lowest->id;
    field.erase(std::prev(lowest.base()));
  }
  for (std::size_t place = 0; place < field.size(); place += 2)
    round.games.push_back({field[place].id, field[place + 1].id});
  return round;
}

Round pair_at_random(Field field, Random& random) {
  random.shuffle(field);
  return pair_swiss(without_merits(std::move(field)));
}

Round pair_round_robin(const Field& field, std::span<const int> roster, int number) {
  if (field.empty()) return {};
  std::set<int> unpaired;
  for (const Contender& contender : field) unpaired.insert(contender.id);
  const auto listed = static_cast<int>(roster.size());
  const auto is_here = [&](int seat) { return seat < listed && unpaired.contains(roster[seat]); };
  Round round;
  for (const auto [first, second] : circle_round(listed + (listed % 2), number)) {
    if (!is_here(first) || !is_here(second)) continue;
    for (const int id : round.games.emplace_back(Game{roster[first], roster[second]}))
      unpaired.erase(id);
  }
  Field rest = without_merits(field);
  std::erase_if(rest, [&](const Contender& contender) { return !unpaired.contains(contender.id); });
  const Round others = pair_swiss(rest);
  round.games.insert(round.games.end(), others.games.begin(), others.games.end());
  round.bye = others.bye;
  if (meetings_in(round, field) == 0) return round;

  // Arrivals and departures can upset the schedule.
  const Round fresh = pair_swiss(without_merits(field));
  return meetings_in(fresh, field) < meetings_in(round, field) ? fresh : round;
}

Round pair_uncatchable(Field& field, const Gibson& gibson) {
  int leaders =
      gibson.rounds_left > 0 ? std::min(gibson.places, static_cast<int>(field.size()) - 1) : 0;
  while (leaders > 0 && can_catch(field[leaders].merit, field[leaders - 1].merit, gibson))
    --leaders;
  if (leaders <= 0) return {};
  Round round;
  for (int place = 0; place + 1 < leaders; place += 2)
    round.games.push_back({field[place].id, field[place + 1].id});
  const Contender last = field[leaders - 1];
  const bool is_odd_field = field.size() % 2 == 1;
  field.erase(field.begin(), field.begin() + leaders);
  if (leaders % 2 == 0) return round;
  if (is_odd_field) {
    round.bye = last.id;
    return round;
  }
  // From the bottom half, where no prize is at stake.
  const auto lowest =
      std::ranges::min_element(field.rbegin(), field.rbegin() + ((std::ssize(field) + 1) / 2), {},
                               [&](const Contender& other) { return last.times_met(other); });
  round.games.push_back({last.id, lowest->id});
  field.erase(std::prev(lowest.base()));
  return round;
}

Game with_starter(const Contender& a, const Contender& b) {
  const bool swaps = std::pair(b.firsts, -b.seconds) < std::pair(a.firsts, -a.seconds);
  return swaps ? Game{b.id, a.id} : Game{a.id, b.id};
}

}  // namespace wordhall::competition
