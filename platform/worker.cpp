#include "platform/worker.hpp"

#include <utility>

#include <sys/resource.h>
#include <unistd.h>

namespace wordhall {

void yield_to_other_threads() {
  constexpr int kNiceness = 10;
  ::setpriority(PRIO_PROCESS, ::gettid(), kNiceness);
}

void Worker::submit(Task task) {
  const std::scoped_lock lock(mutex_);
  tasks_.push_back(std::move(task));
  changed_.notify_all();
  if (!thread_.joinable())
    thread_ = std::jthread([this](const std::stop_token& stop) { work(stop); });
}

bool Worker::run_sequels() {
  std::unique_lock lock(mutex_);
  const std::vector<Sequel> ready = std::exchange(sequels_, {});
  lock.unlock();
  for (const Sequel& sequel : ready) sequel();
  return !ready.empty();
}

void Worker::wait_until_idle() {
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [this] { return tasks_.empty(); });
}

void Worker::work(const std::stop_token& stop) {
  yield_to_other_threads();
  std::unique_lock lock(mutex_);
  while (changed_.wait(lock, stop, [this] { return !tasks_.empty(); })) {
    const Task task = std::move(tasks_.front());
    lock.unlock();
    Sequel sequel = task(stop);
    if (stop.stop_requested()) return;
    lock.lock();
    tasks_.pop_front();
    sequels_.push_back(std::move(sequel));
    lock.unlock();
    changed_.notify_all();
    if (wake_) wake_();
    lock.lock();
  }
}

}  // namespace wordhall
