#include "bots/tournament/swiss.hpp"

#include <algorithm>

namespace wordhall::tournament {

competition::Round pair_swiss_round(const Standings& standings, std::int64_t pairs,
                                    std::span<const int> taken) {
  competition::Field field;
  for (const int player : standings.ranking()) {
    if (std::ranges::count(taken, player) > 0) continue;
    const Record& record = standings.records[player];
    competition::Contender& contender = field.emplace_back(
        competition::Contender{.id = player, .merit = record.merit(), .byes = record.byes});
    for (int other = 0; const PairCounts& counts : standings.meetings[player]) {
      if (counts.total() > 0) contender.meetings[other] = static_cast<int>(counts.total() / pairs);
      ++other;
    }
  }
  return competition::pair_swiss(field);
}

}  // namespace wordhall::tournament
