#include "engine/club/standings.hpp"

namespace wordhall::club {

std::optional<Reckoning> reckon(const Event& event, int id, int round) {
  const Line* own = event.players.at(id).line(round);
  if (own == nullptr || !event.is_finished(id, round)) return {};
  const bool was_played = own->kind == Kind::kGame;
  const int margin = own->score.value_or(0) -
                     (was_played ? event.line(own->opponent, round).score.value_or(0) : 0);
  const int cap = event.settings.cap_in(round);
  Reckoning worth{.outcome = own->outcome,
                  .spread = (cap > 0 ? std::clamp(margin, -cap, cap) : margin) + own->penalty,
                  .uncapped_spread = margin + own->penalty};
  if (!worth.outcome && margin != 0) worth.outcome = margin > 0 ? Outcome::kWin : Outcome::kLoss;
  if (!worth.outcome && was_played) worth.outcome = Outcome::kTie;
  return worth;
}

Tally tally_of(const Event& event, int id, int last_round) {
  Tally tally{.id = id};
  for (const auto& [round, line] : event.players.at(id).card) {
    const std::optional<Reckoning> worth = reckon(event, id, round);
    if (!worth || round > last_round) continue;
    if (worth->outcome == Outcome::kWin) ++tally.wins;
    if (worth->outcome == Outcome::kLoss) ++tally.losses;
    if (worth->outcome == Outcome::kTie) ++tally.ties;
    if (line.kind != Kind::kGame) ++tally.byes;
    tally.spread += worth->spread;
    tally.uncapped_spread += worth->uncapped_spread;
  }
  return tally;
}

std::vector<Tally> standings(const Event& event, std::string_view division, int last_round) {
  std::vector<Tally> tallies;
  std::vector<competition::Merit> merits;
  for (const int id : event.ids_in(division)) {
    merits.push_back(tallies.emplace_back(tally_of(event, id, last_round)).merit());
    tallies.back().number = static_cast<int>(tallies.size());
  }
  std::vector<Tally> in_order;
  for (const auto [player, rank] : competition::placings(merits))
    in_order.emplace_back(tallies[player]).rank = rank;
  return in_order;
}

}  // namespace wordhall::club
