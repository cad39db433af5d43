#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace wordhall {

// Gives the calling thread a low priority, so that the others hardly wait for it.
void yield_to_other_threads();

// Does slow tasks in order, on such a thread. Each returns what its owner is to do afterwards.
class Worker {
 public:
  using Sequel = std::function<void()>;
  // It should give up soon after a stop, and its sequel is then dropped.
  using Task = std::function<Sequel(const std::stop_token&)>;

  // `wake` is called on the worker's thread when a sequel is ready.
  explicit Worker(std::function<void()> wake) : wake_(std::move(wake)) {}

  void submit(Task task);
  // True if there were any.
  bool run_sequels();
  void wait_until_idle();

 private:
  void work(const std::stop_token& stop);

  std::function<void()> wake_;
  std::mutex mutex_;
  std::condition_variable_any changed_;
  std::deque<Task> tasks_;  // The first may be under way.
  std::vector<Sequel> sequels_;
  std::jthread thread_;  // Started by the first task.
};

}  // namespace wordhall
