#pragma once

#include <memory>
#include <vector>

#include "engine/base/choice.hpp"
#include "engine/movegen/generator.hpp"

namespace wordhall {

enum class Level : std::uint8_t { kGreedy, kStrong };
inline constexpr Choices<Level, 2> kLevels{{"greedy", "strong"}};

// Chooses moves from a view, and so cannot know more than a person in that seat would.
class Strategy {
 public:
  virtual ~Strategy() = default;

  // Between one and `count` moves, the favourite first.
  virtual std::vector<Candidate> choose(const View& view, int count) = 0;
};

// The rules, lexicon and leaves must outlive the strategy.
std::unique_ptr<Strategy> make_strategy(Level level, const Rules& rules, const Lexicon& lexicon,
                                        const Leaves& leaves);

}  // namespace wordhall
