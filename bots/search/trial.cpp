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

TrialRunner::Finding TrialRunner::run(Playout game, const Candidate& move,
                                      std::optional<int> effort,
                                      const endgame::Search::StopCheck& should_stop) {
  const Seat own = game.table().to_move;
  const int lead = lead_of(game.table(), own);
  const int players = game.table().active_seats().size();
  // Every move of one position must be followed as far as the others.
  const bool to_the_end = game.table().bag_size <= 2 * rules_.rack_size;
  game.play(move.move, move.score);
  for (int turn = 0; !game.is_over(); ++turn) {
    if (turn >= players && !to_the_end && game.table().bag_size > 0) break;
    if (const auto position = effort ? endgame_seen_in(rules_, game.view()) : std::nullopt) {
      Finding found = solve(*position, *effort, should_stop);
      if (game.table().to_move != own)
        found.prospect = {.chance = 1 - found.prospect.chance, .gain = -found.prospect.gain};
      found.prospect.gain -= lead;
      return found;
    }
    const Candidate reply = evaluator_.best(game.view());
    game.play(reply.move, reply.score);
  }
  if (game.is_over()) {
    // Static play misses much in an endgame, so a narrow result could have gone either way.
    const int final_lead = lead_of(game.table(), own);
    const bool at_once = game.turns_played() == 1;
    return {.prospect = {.chance = at_once ? chance_with_final_lead(final_lead)
                                           : chance_despite(7, final_lead),
                         .gain = static_cast<double>(final_lead - lead)}};
  }
  std::optional<double> best_other;
  for (const Seat seat : game.table().active_seats()) {
    if (seat != own) best_other = std::max(best_other.value_or(-1e9), standing_of(game, seat));
  }
  return {.prospect = {.chance = chance_of(game, own),
                       .gain = standing_of(game, own) - best_other.value_or(0) - lead}};
}

// For the player to move, with the final lead as the gain.
TrialRunner::Finding TrialRunner::solve(const Position& position, int effort,
                                        const endgame::Search::StopCheck& should_stop) {
  endgame_.set_up(position);
  const auto found = endgame_.run(effort, should_stop);
  const endgame::Value value = found ? found->value : endgame::Value();
  const int lead = position.scores[0] - position.scores[1] + value.points;
  return {.prospect = {.chance = chance_with_lead(lead, value.proven),
                       .gain = static_cast<double>(lead)},
          .settled = value.proven};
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
