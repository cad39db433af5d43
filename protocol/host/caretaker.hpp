#pragma once

#include "protocol/host/floor.hpp"

namespace wordhall::protocol {

// Clears away what would pile up in a hall that nobody tends: abandoned games, old records, and the
// replies kept for people who have long gone.
class Caretaker {
 public:
  Caretaker(Floor& floor, Store& store)
      : floor_(floor), store_(store), next_round_(floor.moment().now) {}

  void advance();
  [[nodiscard]] Millis deadline() const { return next_round_; }

 private:
  void end_games_idle_since(std::int64_t date);

  Floor& floor_;
  Store& store_;
  Millis next_round_;
};

}  // namespace wordhall::protocol
