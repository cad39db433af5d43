#pragma once

#include <string>
#include <utility>
#include <vector>

#include "engine/base/json_fwd.hpp"

namespace wordhall::protocol {

// How a game of any kind ended.
struct Outcome {
  std::vector<std::pair<std::string, int>> scores;  // In seat order.
  std::vector<std::string> winners;
  std::vector<std::string> forfeited;  // They resigned, left or lost on time.
  std::string reason;
  std::vector<std::string> removed;  // They left, and screens show no score for them.

  [[nodiscard]] Json to_json() const;
};

}  // namespace wordhall::protocol
