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
};

// Each order of the bag that makes a difference to a move that draws so many tiles.
std::vector<Draw> possible_draws(const SearchRequest& request, int drawn) {
  const Pile unseen = Pile::of(request.rules.tiles, request.view.unseen(request.rules.tiles));
  const bool has_two = request.view.table.bag_size == 2;
  const int orders = unseen.size * (has_two ? unseen.size - 1 : 1);
  std::map<std::pair<Letter, Letter>, Draw> distinct;
  for (int order = 0; order < orders; ++order) {
    Pile pile = unseen;
    std::swap(pile.tiles[0], pile.tiles[order % unseen.size]);
    if (has_two) std::swap(pile.tiles[1], pile.tiles[1 + (order / unseen.size)]);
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
                                                   move.appraisal.candidate, effort, should_stop);
    if (effort && found.settled) draw.settled = found;
    findings[i] = {.prospect = found.prospect, .settled = draw.settled.has_value()};
  });
  if (late) return false;
  Prospect mean;
  double variance = 0;  // From the endgames that are not proven.
  for (std::size_t i = 0; i < findings.size(); ++i) {
    const double share = move.draws[i].share;
    const auto [chance, gain] = findings[i].prospect;
    mean.chance += share * chance;
    mean.gain += share * gain;
    variance += findings[i].settled ? 0 : share * share * chance * (1 - chance);
  }
  move.appraisal.error = std::sqrt(variance);
  move.appraisal.prospect = mean;
  move.appraisal.trials = static_cast<int>(findings.size());
  return true;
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
  const auto is_pinned = [&](const Weighed& move) {
    return move.appraisal.candidate.move == request.pinned;
  };
  const auto is_settled = [](const Weighed& move) {
    return std::ranges::all_of(move.draws,
                               [](const Draw& draw) { return draw.settled.has_value(); });
  };

  // Each pass takes the moves in the order that the last one left, for half the time that remains.
  std::size_t live = moves.size();
  for (std::optional<int> effort; live > 1 && effort < endgame::ValueTable::kMostEffort - 4;
       effort = effort.value_or(-4) + 4) {
    const auto pinned = std::ranges::find_if(moves, is_pinned);
    if (pinned != moves.end() && pinned > moves.begin())
      std::rotate(moves.begin() + 1, pinned, pinned + 1);
    const Deadline half = request.deadline.share(effort ? 0.5 : 0.35);
    std::size_t done = 0;
    while (done < live && (done < 3 || !half.passed()) && weigh(request, moves[done], effort))
      ++done;
    const auto weighed = std::span(moves).first(done);
    std::ranges::stable_sort(weighed, std::greater(),
                             [](const Weighed& move) { return move.appraisal.prospect.merit(); });
    if (std::ranges::all_of(weighed, is_settled) || request.deadline.passed()) break;
    constexpr std::size_t kFewestKept = 5;
    const std::size_t fewest = std::max(request.fewest, kFewestKept);
    live = std::min(done, std::max(fewest, done * 2 / 3));
  }

  std::vector<Appraisal> appraisals;
  for (const Weighed& move : moves) {
    if (move.appraisal.trials > 0 || appraisals.empty()) appraisals.push_back(move.appraisal);
  }
  return appraisals;
}

}  // namespace wordhall
