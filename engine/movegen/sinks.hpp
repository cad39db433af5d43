#pragma once

#include <algorithm>
#include <concepts>
#include <vector>

#include "engine/movegen/candidate.hpp"

namespace wordhall {

// Receives moves from the search, which offers none whose equity is below `threshold()`.
template <class S>
concept MoveSink = requires(S sink, const Candidate& candidate) {
  { sink.threshold() } -> std::same_as<Equity>;
  sink.take(candidate);
};

struct BestSink {
  Candidate best;

  [[nodiscard]] Equity threshold() const { return best.equity; }
  void take(const Candidate& candidate) {
    if (better_equity(candidate, best)) best = candidate;
  }
};

// `heap` keeps the worst of the best `limit` moves at its front.
struct TopSink {
  std::vector<Candidate>& heap;
  std::size_t limit;

  [[nodiscard]] Equity threshold() const {
    return heap.size() < limit ? Equity::lowest() : heap.front().equity;
  }
  void take(const Candidate& candidate) {
    if (heap.size() == limit) {
      if (!better_equity(candidate, heap.front())) return;
      std::ranges::pop_heap(heap, better_equity);
      heap.pop_back();
    }
    heap.push_back(candidate);
    std::ranges::push_heap(heap, better_equity);
  }
};

struct AllSink {
  std::vector<Candidate>& moves;

  static constexpr Equity threshold() { return Equity::lowest(); }
  void take(const Candidate& candidate) { moves.push_back(candidate); }
};

}  // namespace wordhall
