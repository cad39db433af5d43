#include "protocol/store/store.hpp"

namespace wordhall::protocol {

Store::Store(std::unique_ptr<Records> records, std::function<void()> on_progress)
    : records_(std::move(records)),
      on_progress_(std::move(on_progress)),
      thread_([this](const std::stop_token& stop) { work(stop); }) {}

void Store::submit(Job job) {
  ++submitted_;
  const std::scoped_lock lock(mutex_);
  queue_.push_back(std::move(job));
  changed_.notify_all();
}

Store::Progress Store::progress() const {
  const std::scoped_lock lock(mutex_);
  return progress_;
}

void Store::wait_until_idle() const {
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [this] { return progress_.durable == submitted_ || progress_.failure; });
}

void Store::work(const std::stop_token& stop) {
  std::unique_lock lock(mutex_);
  while (!progress_.failure && changed_.wait(lock, stop, [this] { return !queue_.empty(); })) {
    const std::vector<Job> jobs = std::exchange(queue_, {});
    Progress next = progress_;
    lock.unlock();
    try {
      records_->begin();
      for (const Job& job : jobs) job(*records_);
      records_->commit();
      next.durable += jobs.size();
    } catch (const std::exception& failure) {
      next.failure = fail("store-failed", "{}", records_->explain(failure)).value();
    }
    lock.lock();
    progress_ = next;
    changed_.notify_all();
    lock.unlock();
    if (on_progress_) on_progress_();
    lock.lock();
  }
}

}  // namespace wordhall::protocol
