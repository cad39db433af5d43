#pragma once

#include <atomic>
#include <condition_variable>
#include <functional>
#include <thread>
#include <vector>

#include "protocol/host/store/database.hpp"

namespace wordhall::protocol {

// Writes on a thread of its own. Jobs run in order, and those that have queued up share one
// transaction and one flush to disk. After a failure no later job runs.
class StoreWriter {
 public:
  using Job = std::function<void(Database&)>;

  // `on_progress` is called on the writer's thread.
  StoreWriter(std::shared_ptr<Database> database, std::function<void()> on_progress);

  void submit(Job job);
  [[nodiscard]] std::uint64_t submitted() const { return submitted_; }
  // This many jobs are on disk.
  [[nodiscard]] std::uint64_t durable() const { return durable_; }
  [[nodiscard]] std::optional<Error> failure() const {
    return has_failed_ ? failure_ : std::nullopt;
  }
  void wait_until_idle();

 private:
  void work(const std::stop_token& stop);

  std::shared_ptr<Database> database_;
  std::function<void()> on_progress_;
  std::uint64_t submitted_ = 0;
  std::atomic<std::uint64_t> durable_ = 0;
  std::optional<Error> failure_;  // Set once, before the flag.
  std::atomic<bool> has_failed_ = false;

  std::mutex mutex_;
  std::condition_variable_any changed_;
  std::vector<Job> queue_;
  std::jthread thread_;
};

}  // namespace wordhall::protocol
