#include "bots/search/trial.hpp"

#include "engine/crossword/fitting.hpp"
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
      evaluator_(rules, lexicon, values),
      table_(kTrialTableBytes),
      endgame_(rules, lexicon, table_, kTrialMemoBytes) {
  table_.make_room_for(kTrialTableBytes);
}

struct TrialRunner::Trial {
  Playout game;
  Seat own = game.table().to_move;
  int first_lead = lead_of(game.table(), own);
  int plies = 0;
  int last_score = 0;
  Finding finding;

  [[nodiscard]] int replies_played() const { return game.turns_played() - 1; }

  void play(const Candidate& move) {
    game.play(move.move, move.score);
    last_score = move.score;
  }
  // From the chance and the final lead of the player to move.
  Finding conclude(double chance, double final_lead) {
    const bool is_own = game.table().to_move == own;
    finding.prospect = {.chance = is_own ? chance : 1 - chance,
                        .gain = (is_own ? final_lead : -final_lead) - first_lead};
    return finding;
  }
};

TrialRunner::Finding TrialRunner::run(const Playout& game, const Candidate& move, Depth depth,
                                      const endgame::Search::StopCheck& should_stop) {
  Trial trial{.game = game, .plies = depth.plies.value_or(game.table().active_seats().size())};
  const PublicState& table = trial.game.table();
  const bool has_net = evaluator_.uses_net(game.view());
  // Every move of one position must be followed as far as the others.
  const bool to_the_end = !depth.plies && table.bag_size <= (has_net ? 1 : 2) * rules_.rack_size;
  trial.play(move);
  trial.finding.ended_at_once = trial.game.is_over();
  while (!trial.game.is_over() && (to_the_end || trial.replies_played() < trial.plies)) {
    if (table.bag_size == 0) break;
    const Candidate reply = reply_in(trial.game);
    note_reply(trial, reply);
    const bool is_last = !to_the_end && trial.replies_played() + 1 == trial.plies;
    if (is_last && has_net && !std::holds_alternative<Pass>(reply.move)) {
      const Rack& rack = trial.game.view().rack;
      if (rack.size() - leave_after(table.board, rack, reply.move).size() < table.bag_size)
        return judge_by_net(trial, reply);
    }
    trial.play(reply);
  }
  if (table.bag_size == 0 && !trial.game.is_over()) return play_endgame(trial, depth, should_stop);
  trial.finding.prospect = prospect_of(trial.game, trial.own, trial.first_lead);
  return trial.finding;
}

void TrialRunner::note_reply(Trial& trial, const Candidate& reply) const {
  if (trial.replies_played() >= trial.plies) return;
  const auto* placement = std::get_if<Placement>(&reply.move);
  const int laid =
      placement != nullptr ? std::popcount(fit(trial.game.table().board, *placement).fresh) : 0;
  trial.finding.replies.push_back({.score = reply.score, .is_bingo = laid == rules_.rack_size});
}

TrialRunner::Finding TrialRunner::judge_by_net(Trial& trial, const Candidate& reply) {
  const PublicState& table = trial.game.table();
  const Rack& kept = trial.game.leave_of(seat_after(table.seats, table.to_move));
  const auto [chance, gain] = evaluator_.prospect_of(
      trial.game.view(),
      net::OtherMove{
          .kept = kept.size(), .score = trial.last_score, .leave = values_.leaves->value(kept)},
      reply);
  return trial.conclude(chance, lead_of(table, table.to_move) + gain);
}

TrialRunner::Finding TrialRunner::play_endgame(Trial& trial, Depth depth,
                                               const endgame::Search::StopCheck& should_stop) {
  const auto position = depth.effort ? endgame_seen_in(rules_, trial.game.view()) : std::nullopt;
  if (position && !depth.closeness) return search_endgame(trial, *position, depth, should_stop);
  Trial quick = trial;
  while (!quick.game.is_over()) {
    const Candidate reply = reply_in(quick.game);
    note_reply(quick, reply);
    quick.play(reply);
  }
  if (position && std::abs(lead_of(quick.game.table(), trial.own)) <= depth.closeness)
    return search_endgame(trial, *position, depth, should_stop);
  quick.finding.prospect = prospect_of(quick.game, trial.own, trial.first_lead);
  quick.finding.settled = false;
  return quick.finding;
}

TrialRunner::Finding TrialRunner::search_endgame(Trial& trial, const Position& position,
                                                 Depth depth,
                                                 const endgame::Search::StopCheck& should_stop) {
  const int effort = depth.effort.value_or(0);
  if (depth.is_repeatable && effort > 0) table_.clear();
  endgame_.set_up(position);
  const auto found = endgame_.run(effort, should_stop);
  const endgame::Value value = found ? found->value : endgame::Value();
  const int lead = position.scores[0] - position.scores[1] + value.points;
  trial.finding.settled = value.proven;
  if (found) note_reply(trial, {.move = endgame_.move_of(found->play), .score = found->play.score});
  return trial.conclude(chance_with_lead(lead, value.proven), lead);
}

// Whoever can end the game by passing, and would then be ahead, does so.
Candidate TrialRunner::reply_in(const Playout& game) {
  const View& view = game.view();
  if (pass_ends_game(rules_, view.table) &&
      lead_of(view.table, view.table.to_move) > rules_.tiles.points(view.rack))
    return {.move = Pass{}};
  return evaluator_.plain().best(view);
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
