#include "bots/tournament/swiss.hpp"

#include <algorithm>

namespace wordhall::tournament {
namespace {

class SwissPairer {
 public:
  // Two players may meet if they have played no more than `familiarity` pairs.
  SwissPairer(const Standings& standings, std::int64_t familiarity)
      : standings_(standings), familiarity_(familiarity) {}

  bool pair(const std::vector<int>& waiting) {
    if (waiting.empty()) return true;
    for (std::size_t other = 1; other < waiting.size() && --tries_left_ > 0; ++other) {
      if (standings_.meetings[waiting[0]][waiting[other]].total() > familiarity_) continue;
      std::vector<int> rest(waiting.begin() + 1, waiting.end());
      std::erase(rest, waiting[other]);
      meetings.push_back({waiting[0], waiting[other]});
      if (pair(rest)) return true;
      meetings.pop_back();
    }
    return false;
  }

  std::vector<std::array<int, 2>> meetings;

 private:
  const Standings& standings_;
  std::int64_t familiarity_;
  int tries_left_ = 200'000;  // Proving that there is no way can take exponential time.
};

}  // namespace

SwissRound pair_swiss_round(const Standings& standings) {
  SwissRound round;
  std::vector<int> waiting = standings.ranking();
  if (waiting.size() % 2 == 1) {
    const int bye =
        *std::ranges::min_element(waiting.rbegin(), waiting.rend(), {},
                                  [&](int player) { return standings.records[player].byes; });
    std::erase(waiting, bye);
    round.bye = bye;
  }
  for (std::int64_t familiarity = 0; round.meetings.empty(); familiarity = (2 * familiarity) + 1) {
    if (SwissPairer pairer(standings, familiarity); pairer.pair(waiting))
      round.meetings = pairer.meetings;
  }
  return round;
}

}  // namespace wordhall::tournament
