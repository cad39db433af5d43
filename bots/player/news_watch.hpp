#pragma once

#include <atomic>
#include <thread>

#include "protocol/client/client.hpp"

namespace wordhall {

// Tells a search whether the host has said anything that has not been read. Any thread may ask, and
// often: only the one that made this looks at the connection, and only now and then.
class NewsWatch {
 public:
  explicit NewsWatch(protocol::Client& client) : client_(client) {}

  bool has_come() {
    constexpr std::chrono::milliseconds kBetweenLooks{2};
    if (has_come_ || std::this_thread::get_id() != owner_) return has_come_;
    if (const auto now = std::chrono::steady_clock::now(); now >= next_look_) {
      next_look_ = now + kBetweenLooks;
      has_come_ = client_.wait({}, std::chrono::milliseconds(0));
    }
    return has_come_;
  }

 private:
  protocol::Client& client_;
  std::thread::id owner_ = std::this_thread::get_id();
  std::chrono::steady_clock::time_point next_look_;
  std::atomic<bool> has_come_ = false;
};

}  // namespace wordhall
