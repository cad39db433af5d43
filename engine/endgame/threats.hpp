#pragma once

#include <algorithm>
#include <optional>

#include "engine/endgame/line_speller.hpp"

namespace wordhall::endgame {

// The opponent's best ways of going out. A play that leaves one of them intact cannot be worth more
// than if it were answered so, which refutes most plays without their being made.
class Threats {
 public:
  void add(const LinePlay& out) {
    if (outs_.full() && outs_[kMost - 1].score >= out.score) return;
    if (outs_.full()) outs_.pop_back();
    outs_.push_back(out);
    for (int i = outs_.size() - 1; i > 0 && outs_[i - 1].score < out.score; --i)
      std::swap(outs_[i - 1], outs_[i]);
  }

  // Call once all are added.
  void locate(std::span<const HookLine> lines) {
    for (int number = 0; number < outs_.size(); ++number) {
      const LinePlay& out = outs_[number];
      const HookLine& line = lines[out.line];
      const auto mark = [&](int on, std::uint32_t squares) {
        const HookLine& along = lines[on];
        for (const int position : SetBits(squares & ((1U << along.length) - 1))) {
          spoils_[on][position] |= static_cast<Set>(1U << number);
          spoils_[along.first_crossing + position][along.crossing_at] |=
              static_cast<Set>(1U << number);
        }
      };
      mark(out.line, out.fresh | ends(line.summary.occupied | out.fresh, out.fresh));
      const std::uint32_t here = 1U << line.crossing_at;
      for (const int position : SetBits(std::uint32_t{out.fresh})) {
        const int crossing = line.first_crossing + position;
        mark(crossing, ends(lines[crossing].summary.occupied | here, here));
      }
    }
  }

  // The score of the best one that the play cannot affect.
  [[nodiscard]] std::optional<int> surviving(const LinePlay& play) const {
    if (outs_.empty()) return {};
    Set spoilt = 0;
    for (const int position : SetBits(std::uint32_t{play.fresh}))
      spoilt |= spoils_[play.line][position];
    const int first = std::countr_one(spoilt);
    if (first >= outs_.size()) return {};
    return outs_[first].score;
  }

 private:
  using Set = std::uint16_t;
  static constexpr int kMost = 16;

  // The squares just beyond the run of `occupied` that holds `part`.
  static std::uint32_t ends(std::uint32_t occupied, std::uint32_t part) {
    const int inside = std::countr_zero(part);
    const std::uint32_t before = std::bit_floor(~occupied & ((1U << inside) - 1));
    return before | (1U << (inside + std::countr_one(occupied >> inside)));
  }

  InlineVector<LinePlay, kMost> outs_;  // Best first.
  std::array<std::array<Set, kMaxBoardSize>, HookBoard::kMaxLines> spoils_{};
};

}  // namespace wordhall::endgame
