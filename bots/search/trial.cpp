#include "bots/search/trial.hpp"

#include "engine/crossword/lead.hpp"

namespace wordhall {
namespace {

constexpr std::size_t kTrialTableBytes = 1 << 20;
constexpr std::size_t kTrialMemoBytes = 6 << 20;

// `doubt` is how many points the lead is typically out by.
double chance_despite(double doubt, int lead) { return 1 / (1 + std::exp(-lead / doubt)); }

}  // namespace

double chance_with_lead(int lead, bool proven) {
  return proven ? chance_with_final_lead(lead) : chance_despite(4, lead);
}

TrialRunner::TrialRunner(const Rules& rules, const Lexicon& lexicon, const Values& values)
    : rules_(rules),
      values_(values),
      evaluator_(rules, lexicon, *values.leaves),
      table_(kTrialTableBytes),
      endgame_(rules, lexicon, table_, kTrialMemoBytes) {
  table_.make_room_for(kTrialTableBytes);
}

TrialRunner::Finding TrialRunner::run(Playout game, const Candidate& move, Depth depth,
                                      const endgame::Search::StopCheck& should_stop) {
  const Seat own = game.table().to_move;
  const int lead = lead_of(game.table(), own);
  const int plies = depth.plies.value_or(game.table().active_seats().size());
  // Every move of one position must be followed as far as the others.
  const bool to_the_end = !depth.plies && game.table().bag_size <= 2 * rules_.rack_size;
  game.play(move.move, move.score);
  Finding finding{.ended_at_once = game.is_over()};
  for (int ply = 0; !game.is_over(); ++ply) {
    if (ply >= plies && !to_the_end && game.table().bag_size > 0) break;
    if (const auto position = depth.effort ? endgame_seen_in(rules_, game.view()) : std::nullopt) {
      const Finding found = solve(*position, *depth.effort, should_stop);
      const auto [chance, final_lead] = found.prospect;
      const bool is_own = game.table().to_move == own;
      finding.prospect = {.chance = is_own ? chance : 1 - chance,
                          .gain = (is_own ? final_lead : -final_lead) - lead};
      finding.settled = found.settled;
      if (ply < plies && !found.replies.empty()) finding.replies.push_back(found.replies[0]);
      return finding;
    }
    const Candidate reply = reply_in(game);
    const Seat replier = game.table().to_move;
    const bool has_full_rack = game.view().rack.size() == rules_.rack_size;
    game.play(reply.move, reply.score);
    if (ply >= plies) continue;
    finding.replies.push_back({.score = reply.score,
                               .is_bingo = has_full_rack && game.leave_of(replier).empty() &&
                                           std::holds_alternative<Placement>(reply.move)});
  }
  finding.prospect = prospect_of(game, own, lead);
  return finding;
}

// Whoever can end the game by passing, and would then be ahead, does so.
Candidate TrialRunner::reply_in(const Playout& game) {
  const View& view = game.view();
  if (pass_ends_game(rules_, view.table) &&
      lead_of(view.table, view.table.to_move) > rules_.tiles.points(view.rack))
    return {.move = Pass{}};
  return evaluator_.best(view);
}

Prospect TrialRunner::prospect_of(const Playout& game, Seat seat, int earlier_lead) const {
  if (game.is_over()) {
    // Static play misses much in an endgame, so a narrow result could have gone either way.
    const int final_lead = lead_of(game.table(), seat);
    const bool is_certain = game.turns_played() == 1 || game.table().bag_size > 0;
    return {
        .chance = is_certain ? chance_with_final_lead(final_lead) : chance_despite(7, final_lead),
        .gain = static_cast<double>(final_lead - earlier_lead)};
  }
  std::optional<double> best_other;
  for (const Seat other : game.table().active_seats()) {
    if (other != seat) best_other = std::max(best_other.value_or(-1e9), standing_of(game, other));
  }
  return {.chance = chance_of(game, seat),
          .gain = standing_of(game, seat) - best_other.value_or(0) - earlier_lead};
}

// For the player to move, with the final lead as the gain.
TrialRunner::Finding TrialRunner::solve(const Position& position, int effort,
                                        const endgame::Search::StopCheck& should_stop) {
  endgame_.set_up(position);
  const auto found = endgame_.run(effort, should_stop);
  const endgame::Value value = found ? found->value : endgame::Value();
  const int lead = position.scores[0] - position.scores[1] + value.points;
  Finding finding{.prospect = {.chance = chance_with_lead(lead, value.proven),
                               .gain = static_cast<double>(lead)},
                  .settled = value.proven};
  if (found) {
    finding.replies.push_back({.score = found->play.score,
                               .is_bingo = std::popcount(found->play.fresh) == rules_.rack_size});
  }
  return finding;
}

double TrialRunner::standing_of(const Playout& game, Seat seat) const {
  return game.table()[seat].score + values_.leaves->value(game.leave_of(seat)).points();
}

// The odds against the seat are summed over the others, each as in a game of two.
double TrialRunner::chance_of(const Playout& game, Seat seat) const {
  const PublicState& table = game.table();
  const auto seats = table.active_seats();
  // With more players, each has fewer turns left.
  const int bag = std::max(1, table.bag_size * 2 / std::max(seats.size(), 2));
  const auto waits = [&](Seat whose) {
    return (index(whose) + table.seats.size() - index(table.to_move)) % table.seats.size();
  };
  const auto [tempo, scale] = values_.model.wins.row(bag);
  double odds = 0;
  for (const Seat other : seats) {
    if (other == seat) continue;
    const double head_start = tempo * (waits(other) - waits(seat)) * 2 / seats.size();
    odds += std::exp((standing_of(game, other) - standing_of(game, seat) - head_start) / scale);
  }
  return 1 / (1 + odds);
}

}  // namespace wordhall
