#pragma once

#include <memory>
#include <vector>

#include "bots/search/deadline.hpp"
#include "engine/base/choice.hpp"
#include "engine/evaluation/values.hpp"
#include "engine/lexicon/familiarity.hpp"
#include "engine/movegen/generator.hpp"

namespace wordhall {

enum class Level : std::uint8_t { kBeginner, kEasy, kGreedy, kStrong, kMaster, kChampion };
inline constexpr Choices<Level, 6> kLevels{
    {"beginner", "easy", "greedy", "strong", "master", "champion"}};

// The least familiar words that a level knows, unless it knows them all.
constexpr std::optional<Tier> vocabulary_of(Level level) {
  if (level > Level::kEasy) return {};
  return level == Level::kEasy ? kFamiliar : Tier{20};
}

// What a bot brings to a table.
struct Knowledge {
  Lexicon lexicon;
  Values values;
  Familiarity familiarity;
};

// Chooses moves from a view, and so cannot know more than a person in that seat would.
class Strategy {
 public:
  virtual ~Strategy() = default;

  // Each event, as the seat sees it.
  virtual void observe(const crossword::Event& /*event*/) {}
  // Between one and `count` moves, the favourite first. Only the champion takes time to think.
  virtual std::vector<Candidate> choose(const View& view, int count, const Deadline& deadline) = 0;
  // Thinks while another has the move, until the deadline or until nothing more can be learned.
  virtual void ponder(const View& /*view*/, const Deadline& /*deadline*/) {}
};

// The rules and the knowledge must outlive the strategy.
std::unique_ptr<Strategy> make_strategy(Level level, const Rules& rules, const Knowledge& knowledge,
                                        std::size_t threads = 1);

}  // namespace wordhall
