#include "bots/search/draw_weighing.hpp"

#include <map>

#include "engine/crossword/fitting.hpp"
#include "platform/parallel.hpp"

namespace wordhall {
namespace {

struct Draw {
  Pile unseen;
  double share = 0;
  std::optional<TrialRunner::Finding> settled;
};

struct Weighed {
  Appraisal appraisal;
  std::vector<Draw> draws;

  [[nodiscard]] bool is_settled() const {
    return std::ranges::all_of(draws, [](const Draw& draw) { return draw.settled.has_value(); });
  }
};

// Each order of the bag that makes a difference to a move that draws so many tiles.
std::vector<Draw> possible_draws(const SearchRequest& request, int drawn) {
  TileCounts hidden = request.view.unseen(request.rules.tiles);
  hidden.remove(request.shown);
  const Pile unseen = Pile::of(request.rules.tiles, hidden);
  const bool has_two = request.view.table.bag_size == 2;
  const int orders = unseen.size * (has_two ? unseen.size - 1 : 1);
  std::map<std::pair<Letter, Letter>, Draw> distinct;
  for (int order = 0; order < orders; ++order) {
    Pile pile = unseen;
    std::swap(pile.tiles[0], pile.tiles[order % unseen.size]);
    if (has_two) std::swap(pile.tiles[1], pile.tiles[1 + (order / unseen.size)]);
    for (const Letter tile : request.shown) pile.tiles[pile.size++] = tile;
    std::pair bag(pile.tiles[0], has_two ? pile.tiles[1] : kBlank);
    if (has_two && drawn >= 2 && bag.second < bag.first) std::swap(bag.first, bag.second);
    distinct.try_emplace(bag, Draw{.unseen = pile}).first->second.share += 1.0 / orders;
  }
  std::vector<Draw> draws;
  draws.reserve(distinct.size());
  for (const auto& [bag, draw] : distinct) draws.push_back(draw);
  return draws;
}

// False if time ran out, and then the appraisal is as it was.
bool weigh(const SearchRequest& request, Weighed& move, std::optional<int> effort) {
  std::vector<TrialRunner::Finding> findings(move.draws.size());
  std::atomic<bool> late = false;
  const endgame::Search::StopCheck should_stop = [&] {
    if (request.deadline.passed()) late = true;
    return late.load();
  };
  parallel_for(move.draws.size(), request.runners.size(), [&](std::size_t worker, std::size_t i) {
    Draw& draw = move.draws[i];
    if (should_stop()) return;
    const TrialRunner::Finding found =
        draw.settled ? *draw.settled
                     : request.runners[worker].run({request.rules, request.view, draw.unseen},
                                                   move.appraisal.candidate, {.effort = effort},
                                                   should_stop);
    if (effort && found.settled) draw.settled = found;
    findings[i] = found;
    findings[i].settled = draw.settled.has_value();
  });
  if (late) return false;
  Prospect mean;
  ReplyTally replies;
  double variance = 0;  // From the endgames that are not proven.
  for (std::size_t i = 0; i < findings.size(); ++i) {
    const double share = move.draws[i].share;
    const auto [chance, gain] = findings[i].prospect;
    mean.chance += share * chance;
    mean.gain += share * gain;
    replies.add(findings[i].replies, share);
    variance += findings[i].settled ? 0 : share * share * chance * (1 - chance);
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
    appraisals.emplace_back(move.appraisal).is_rough = is_rough;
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

std::vector<Appraisal> weigh_draws(const SearchRequest& request) {
  const View& view = request.view;
  const std::array draws = {possible_draws(request, 1), possible_draws(request, 2)};
  std::vector<Weighed> moves;
  for (const auto& [candidate, worth] : request.moves) {
    const int spent =
        view.rack.size() - leave_after(view.table.board, view.rack, candidate.move).size();
    moves.push_back(
        {.appraisal = {.candidate = candidate, .prospect = {.chance = 0.5}, .error = 0.5},
         .draws = draws[spent >= 2 ? 1 : 0]});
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
           weigh(request, moves[done], effort))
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
