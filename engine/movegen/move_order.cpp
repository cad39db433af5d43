#include "engine/movegen/move_order.hpp"

#include <algorithm>
#include <bit>
#include <numeric>
#include <span>

namespace wordhall {
namespace {

struct SortEntry {
  std::uint32_t gap = 0;  // Below the best equity.
  std::uint32_t position = 0;
  std::uint64_t tie_break = 0;
};

// Orders moves of one equity as `better_equity` does, or else leaves them equal.
std::uint64_t tie_break_of(const Candidate& move) {
  constexpr int kTilesCompared = 5;
  constexpr int kHighScore = (1 << 13) - 1;
  if (move.score >= kHighScore) return 0;
  std::uint64_t key = kHighScore - move.score;
  const auto* placement = std::get_if<Placement>(&move.move);
  if (placement == nullptr) return (key << 51) | ((1ULL << 51) - 1);
  const auto [direction, square] = placement->at;
  key = (key << 11) | (static_cast<unsigned>(direction) << 10) | (square.row << 5) | square.column;
#pragma GCC unroll 5
  for (int i = 0; i < kTilesCompared; ++i) {
    const auto tile = std::bit_cast<std::uint8_t>(placement->tiles[i]);
    key = (key << 8) | (tile * static_cast<unsigned>(i < placement->tiles.size()));
  }
  return key;
}

// A stable counting sort for each digit, from the lowest.
void sort_by_gap(std::vector<SortEntry>& entries, std::uint32_t widest) {
  constexpr int kDigitBits = 9;
  std::vector<SortEntry> spare(entries.size());
  for (int shift = 0; shift < static_cast<int>(std::bit_width(widest)); shift += kDigitBits) {
    std::array<std::uint32_t, 1 << kDigitBits> starts{};
    const auto start_of = [&](const SortEntry& entry) -> std::uint32_t& {
      return starts[(entry.gap >> shift) % starts.size()];
    };
    for (const SortEntry& entry : entries) ++start_of(entry);
    std::exclusive_scan(starts.begin(), starts.end(), starts.begin(), 0U);
    for (const SortEntry& entry : entries) spare[start_of(entry)++] = entry;
    entries.swap(spare);
  }
}

}  // namespace

void sort_by_equity(std::vector<Candidate>& moves) {
  Equity best = Equity::lowest();
  for (const Candidate& move : moves) best = std::max(best, move.equity);
  std::vector<SortEntry> entries(moves.size());
  std::uint32_t widest = 0;
  for (std::uint32_t position = 0; const Candidate& move : moves) {
    const auto gap = static_cast<std::uint32_t>((best - move.equity).millipoints);
    entries[position] = {.gap = gap, .position = position, .tie_break = tie_break_of(move)};
    widest |= gap;
    ++position;
  }
  sort_by_gap(entries, widest);

  const auto breaks_tie = [&](const SortEntry& a, const SortEntry& b) {
    return a.tie_break != b.tie_break ? a.tie_break < b.tie_break
                                      : better_equity(moves[a.position], moves[b.position]);
  };
  for (auto first = entries.begin(); first != entries.end();) {
    const auto end = std::find_if(first + 1, entries.end(),
                                  [&](const SortEntry& entry) { return entry.gap != first->gap; });
    if (end - first > 1) std::sort(first, end, breaks_tie);
    first = end;
  }
  std::vector<Candidate> sorted;
  sorted.reserve(moves.size());
  for (const SortEntry& entry : entries) sorted.push_back(moves[entry.position]);
  moves = std::move(sorted);
}

}  // namespace wordhall
