#pragma once

#include <cmath>

#include "engine/movegen/line.hpp"

namespace wordhall {

// The subracks of one size side by side, so that a span tests eight at a time.
class SubrackSieve {
 public:
  static constexpr int kLanes = 8;
  static constexpr int kBlocks = 8;
  static constexpr int kCapacity = kBlocks * kLanes;  // A bit for each.

  void set(int member, const Descending& points, Equity leave, LetterSet partners,
           LetterSet letters, bool has_blank) {
    Block& block = blocks_[member / kLanes];
    const int lane = member % kLanes;
    if (lane == 0) block.partners = {};
    for (int tile = 0; tile < kLargestRack; ++tile)
      block.points[tile][lane] = static_cast<float>(points[tile]);
    block.leave[lane] = static_cast<float>(leave.millipoints) * 0.001F;
    block.partners[0][lane] = static_cast<std::uint32_t>(partners.bits());
    block.partners[1][lane] = static_cast<std::uint32_t>(partners.bits() >> 32);
    block.playable[lane] = has_blank ? ~0U : letters.folded();
    with_blanks_ = (member == 0 ? 0 : with_blanks_) |
                   (static_cast<std::uint64_t>(has_blank) << member_at(member));
  }

  // Of the first `count`, those that may spell a word with the span's letters, have a tile for its
  // narrowest square, and whose bound reaches the threshold. Bit 8l + b is lane l of block b.
  [[nodiscard]] std::uint64_t hopefuls(const Span& span, Equity threshold, int count) const {
    const float wanted = static_cast<float>((threshold - span.fixed).millipoints) * 0.001F;
    const float enough = wanted - 0.01F - (std::abs(wanted) * 1e-5F);  // Allows for rounding.
    const int through = index(span.through);
    std::array<float, kLargestRack> weights;  // NOLINT(*-member-init)
    for (int tile = 0; tile < kLargestRack; ++tile)
      weights[tile] = static_cast<float>(span.weights[tile]);
    Masks found{};
    // Each lane has a byte of its own in one half of the result.
    Masks place = {1, 1 << 8, 1 << 16, 1 << 24, 1, 1 << 8, 1 << 16, 1 << 24};
    for (const Block& block : std::span(blocks_).first((count + kLanes - 1) / kLanes)) {
      // Two sums, so that each waits on half as many steps.
      std::array<Floats, 2> most = {block.leave, block.points[0] * weights[0]};
#pragma GCC unroll 8
      for (int tile = 1; tile < kLargestRack; ++tile)
        most[(tile + 1) % 2] += block.points[tile] * weights[tile];
      // Each test leaves its answer in the top bit. A comparison would be made lane by lane
      // wherever registers are narrower than these vectors.
      const Masks playable = block.playable & span.narrowest;
      const Masks is_hopeful = (block.partners[through / 32] << (31 - (through % 32))) &
                               (playable | -playable) &
                               ~reinterpret_cast<Masks>(most[0] + most[1] - enough);
      found |= place & -(is_hopeful >> 31);
      place += place;
    }
    using Pairs = std::uint64_t __attribute__((vector_size(4 * kLanes)));
    auto pairs = reinterpret_cast<Pairs>(found);
    pairs |= pairs >> 32;
    return ((pairs[0] | pairs[1]) & UINT32_MAX) | ((pairs[2] | pairs[3]) << 32);
  }

  [[nodiscard]] std::uint64_t with_blanks() const { return with_blanks_; }
  // From a bit to its member, and back.
  static constexpr int member_at(int bit) { return ((bit % 8) * kLanes) + (bit / 8); }

 private:
  using Floats = float __attribute__((vector_size(4 * kLanes)));
  using Masks = std::uint32_t __attribute__((vector_size(4 * kLanes)));

  struct alignas(4 * kLanes) Block {
    std::array<Floats, kLargestRack> points;  // Of each subrack's dearest tile, and so on down.
    Floats leave;
    std::array<Masks, 2> partners;  // The halves of a LetterSet. Empty in an unused lane.
    Masks playable;
  };

  std::array<Block, kBlocks> blocks_{};
  std::uint64_t with_blanks_ = 0;
};

}  // namespace wordhall
