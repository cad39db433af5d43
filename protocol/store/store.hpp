#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>

#include "protocol/store/records.hpp"

namespace wordhall::protocol {

// Does the disk work on a thread of its own. Jobs run in order, and those that have queued up share
// one transaction and one flush to disk. After a failure no later job runs.
class Store {
 public:
  using Job = std::function<void(Records&)>;

  struct Progress {
    std::uint64_t durable = 0;  // This many jobs are on disk.
    std::optional<Error> failure;
  };

  // `on_progress` is called on the store's thread.
  Store(std::unique_ptr<Records> records, std::function<void()> on_progress);

  void submit(Job job);
  [[nodiscard]] std::uint64_t submitted() const { return submitted_; }
  [[nodiscard]] Progress progress() const;
  void wait_until_idle() const;

 private:
  void work(const std::stop_token& stop);

  std::unique_ptr<Records> records_;
  std::function<void()> on_progress_;
  std::uint64_t submitted_ = 0;
  mutable std::mutex mutex_;
  mutable std::condition_variable_any changed_;
  std::vector<Job> queue_;
  Progress progress_;
  std::jthread thread_;
};

}  // namespace wordhall::protocol
