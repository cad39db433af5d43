#pragma once

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

#include "protocol/host/hall_settings.hpp"

namespace wordhall::protocol {

// Analyses games one at a time on a thread of its own, which yields to all others, so that play
// does not wait for it.
class Study {
 public:
  static constexpr std::size_t kMostWaiting = 32;

  struct Job {
    int game = 0;
    Rules rules;
    std::string gcg;
    std::string dictionary;  // Its file, if it is not the hall's own.
  };
  struct Finding {
    int game = 0;
    Result<Json> analysis;
  };

  explicit Study(const HallSettings& settings) : settings_(settings) {}

  void submit(Job job);
  std::vector<Finding> take_findings();

 private:
  void work(const std::stop_token& stop);
  [[nodiscard]] Result<Json> analyse(Job job, const std::stop_token& stop) const;

  const HallSettings& settings_;
  std::mutex mutex_;
  std::condition_variable_any changed_;
  std::deque<Job> jobs_;
  std::vector<Finding> findings_;
  std::jthread thread_;  // Started by the first job.
};

}  // namespace wordhall::protocol
