#pragma once

#include <memory>
#include <vector>

#include "engine/base/choice.hpp"
#include "engine/lexicon/familiarity.hpp"
#include "engine/movegen/generator.hpp"

namespace wordhall {

enum class Level : std::uint8_t { kBeginner, kEasy, kGreedy, kStrong };
inline constexpr Choices<Level, 4> kLevels{{"beginner", "easy", "greedy", "strong"}};

// The least familiar words that a level knows, unless it knows them all.
constexpr std::optional<Tier> vocabulary_of(Level level) {
  if (level > Level::kEasy) return {};
  return level == Level::kEasy ? kFamiliar : Tier{20};
}

// What a bot brings to a table.
struct Knowledge {
  Lexicon lexicon;
  std::shared_ptr<const Leaves> leaves;
  Familiarity familiarity;
};

// Chooses moves from a view, and so cannot know more than a person in that seat would.
class Strategy {
 public:
  virtual ~Strategy() = default;

  // Between one and `count` moves, the favourite first.
  virtual std::vector<Candidate> choose(const View& view, int count) = 0;
};

// The rules and the knowledge must outlive the strategy.
std::unique_ptr<Strategy> make_strategy(Level level, const Rules& rules,
                                        const Knowledge& knowledge);

}  // namespace wordhall
