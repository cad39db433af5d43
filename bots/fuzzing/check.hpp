#pragma once

#include <memory>

#include "bots/fuzzing/action.hpp"
#include "bots/fuzzing/snapshot.hpp"
#include "bots/fuzzing/subject.hpp"

namespace wordhall::fuzzing {

// In the order in which they are checked. The last is the absence of exceptions.
enum class Property : std::uint8_t {
  kTiles,
  kRefusal,
  kLegality,
  kScores,
  kEnding,
  kViews,
  kReplay,
  kExport,
  kSearch,
  kCrash
};

inline constexpr Choices<Property, 10> kProperties{{"tiles", "refusal", "legality", "scores",
                                                    "ending", "views", "replay", "export", "search",
                                                    "crash"}};

// One game that is being checked.
struct Table {
  const Subject& subject;
  const SharedSetup& setup;
  const RuleBook& game;
  int seed = 0;
};

// An action, and what came of it.
struct Attempt {
  const Action& action;
  const Result<Events>& events;
  const Snapshot& before;
  const Snapshot& after;
};

// Follows one game for one property. A failure's message says what is wrong.
class Check {
 public:
  explicit Check(const Table& table) : table_(table) {}
  Check(const Check&) = delete;
  Check& operator=(const Check&) = delete;
  virtual ~Check() = default;

  // The opening events, and those of each action that is accepted.
  virtual Result<> hear(const Events& /*events*/, const Snapshot& /*after*/) { return {}; }
  // Each action, accepted or not, once its events have been heard.
  virtual Result<> judge(const Attempt& /*attempt*/) { return {}; }
  // For what costs too much to do every time: where a script asks, and where it stops.
  virtual Result<> inspect(const Snapshot& /*now*/) { return {}; }

 protected:
  [[nodiscard]] const Table& table() const { return table_; }
  [[nodiscard]] const Subject& subject() const { return table_.subject; }
  [[nodiscard]] const Rules& rules() const { return table_.subject.rules; }

 private:
  Table table_;
};

std::unique_ptr<Check> tiles_check(const Table& table);
std::unique_ptr<Check> refusal_check(const Table& table);
std::unique_ptr<Check> legality_check(const Table& table);
std::unique_ptr<Check> scores_check(const Table& table);
std::unique_ptr<Check> ending_check(const Table& table);
std::unique_ptr<Check> views_check(const Table& table);
std::unique_ptr<Check> replay_check(const Table& table);
std::unique_ptr<Check> export_check(const Table& table);
std::unique_ptr<Check> search_check(const Table& table);

// "player 1" for seat 0.
inline std::string name_of(std::optional<Seat> viewer) {
  return viewer ? fmt::format("player {}", index(*viewer) + 1) : "a spectator";
}

}  // namespace wordhall::fuzzing
