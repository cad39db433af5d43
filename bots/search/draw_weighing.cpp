#include "bots/search/draw_weighing.hpp"

#include <map>

#include "bots/search/draws.hpp"
#include "engine/crossword/fitting.hpp"
#include "platform/parallel.hpp"

namespace wordhall {
namespace {

struct Weighed {
  Appraisal appraisal;
  const std::vector<Draw>* draws = nullptr;
  std::map<std::size_t, TrialRunner::Finding> settled;  // By the number of the draw.

  [[nodiscard]] bool is_settled() const { return settled.size() == draws->size(); }
};

// The harder the search, the wider the margin that it might overturn.
TrialRunner::Depth depth_of(std::optional<int> effort) {
  constexpr int kEffortForAll = 12;
  if (!effort || *effort >= kEffortForAll) return {.effort = effort};
  return {.effort = effort, .closeness = 35 + (5 * *effort)};
}

// False if time ran out, and then the appraisal is as it was.
bool weigh(const SearchRequest& request, Weighed& move, std::optional<int> effort,
           const Deadline& deadline) {
  const std::vector<Draw>& draws = *move.draws;
  std::vector<TrialRunner::Finding> findings(draws.size());
  std::atomic<bool> late = false;
  const endgame::Search::StopCheck should_stop = [&] {
    if (deadline.passed()) late = true;
    return late.load();
  };
  parallel_for(draws.size(), request.runners.size(), [&](std::size_t worker, std::size_t i) {
    if (should_stop()) return;
    const auto known = move.settled.find(i);
    findings[i] =
        known != move.settled.end()
            ? known->second
            : request.runners[worker].run({request.rules, request.view, draws[i].unseen},
                                          move.appraisal.candidate, depth_of(effort), should_stop);
  });
  if (late) return false;
  Prospect mean;
  ReplyTally replies;
  double variance = 0;  // From the endgames that are not proven.
  for (std::size_t i = 0; i < findings.size(); ++i) {
    const double share = draws[i].share;
    const auto [chance, gain] = findings[i].prospect;
    mean.chance += share * chance;
    mean.gain += share * gain;
    replies.add(findings[i].replies, share);
    if (effort && findings[i].settled) {
      move.settled.try_emplace(i, findings[i]);
    } else {
      variance += share * share * chance * (1 - chance);
    }
  }
  move.appraisal.error = std::sqrt(variance);
  move.appraisal.prospect = mean;
  move.appraisal.replies = replies.means();
  move.appraisal.trials = static_cast<int>(findings.size());
  return true;
}

// The first `deep` were weighed in the last pass.
std::vector<Appraisal> appraisals_of(const std::vector<Weighed>& moves, std::size_t deep) {
  std::vector<Appraisal> appraisals;
  for (const Weighed& move : moves) {
    if (move.appraisal.trials == 0 && !appraisals.empty()) continue;
    const bool is_rough = appraisals.size() >= deep && !move.is_settled();
    Appraisal& added = appraisals.emplace_back(move.appraisal);
    added.is_rough = is_rough;
    added.doubt = std::hypot(added.error, moves.front().appraisal.error);
  }
  return appraisals;
}

// A shallow figure that beats the best deep one must be looked into, as must the pinned moves.
// Returns how many there are, with the best.
std::size_t put_urgent_first(const SearchRequest& request, std::vector<Weighed>& moves) {
  const auto rest = std::span(moves).subspan(1);
  const auto promising = std::ranges::stable_partition(
      rest, [&](const Weighed& move) { return request.pins(move.appraisal.candidate.move); });
  if (request.is_thorough && moves.front().appraisal.trials > 0) {
    std::ranges::stable_partition(promising, [&](const Weighed& move) {
      return move.appraisal.trials > 0 &&
             move.appraisal.prospect.merit() > moves.front().appraisal.prospect.merit();
    });
  }
  return moves.size() - promising.size();
}

}  // namespace

bool has_time_to_weigh(const SearchRequest& request) {
  const int bag = request.view.table.bag_size;
  if (bag <= kTilesAlwaysWeighed) return true;
  constexpr double kShareForOneMove = 0.02;
  const std::vector<Draw> draws =
      possible_draws(request.rules, request.view, request.shown, {}, bag);
  Weighed favourite{.appraisal = {.candidate = request.moves.front().candidate}, .draws = &draws};
  return weigh(request, favourite, {}, request.deadline.share(kShareForOneMove));
}

std::vector<Appraisal> weigh_draws(const SearchRequest& request, const RackGuess& guess) {
  const View& view = request.view;
  std::array<std::vector<Draw>, kMostTilesWeighed + 1> draws;
  std::vector<Weighed> moves;
  for (const auto& [candidate, worth, forecast] : request.moves) {
    const int spent =
        view.rack.size() - leave_after(view.table.board, view.rack, candidate.move).size();
    const int drawn = std::clamp(spent, 1, view.table.bag_size);
    if (draws[drawn].empty())
      draws[drawn] = possible_draws(request.rules, view, request.shown, guess, drawn);
    moves.push_back(
        {.appraisal = {.candidate = candidate, .prospect = {.chance = 0.5}, .error = 0.5},
         .draws = &draws[drawn]});
  }

  // Each pass takes the moves in the order that the last one left, for half the time that remains.
  constexpr std::size_t kFewestKept = 5;
  std::vector<Appraisal> appraisals = appraisals_of(moves, 1);
  std::size_t live = moves.size();
  for (std::optional<int> effort; effort < endgame::ValueTable::kMostEffort - 4;
       effort = effort.value_or(-4) + 4) {
    // Figures are compared only with those of the same pass, so it must cover enough of them.
    const std::size_t urgent = put_urgent_first(request, moves);
    const std::size_t needed =
        std::min(moves.size(), request.is_thorough && effort ? urgent + kFewestKept - 1 : urgent);
    const Deadline half = request.deadline.share(effort ? 0.5 : 0.35);
    std::size_t done = 0;
    while (done < std::min(moves.size(), std::max(live, needed)) &&
           (done < std::max<std::size_t>(needed, 3) || !half.passed()) &&
           weigh(request, moves[done], effort, request.deadline))
      ++done;
    if (done < needed) break;
    const auto weighed = std::span(moves).first(done);
    std::ranges::stable_sort(weighed, std::greater(),
                             [](const Weighed& move) { return move.appraisal.prospect.merit(); });
    appraisals = appraisals_of(moves, done);
    if (request.on_progress) request.on_progress(appraisals);
    if (request.deadline.passed() || moves.size() == 1) break;
    live = std::min(done, std::max(kFewestKept, done * 2 / 3));
    if (!std::ranges::all_of(weighed, &Weighed::is_settled)) continue;
    if (!request.is_thorough || done == moves.size()) break;
    live = moves.size();  // There is time to make sure of the others.
  }
  return appraisals;
}

}  // namespace wordhall
