#include "protocol/host/store/store_writer.hpp"

#include <utility>

namespace wordhall::protocol {

StoreWriter::StoreWriter(std::shared_ptr<Database> database, std::function<void()> on_progress)
    : database_(std::move(database)),
      on_progress_(std::move(on_progress)),
      thread_([this](const std::stop_token& stop) { work(stop); }) {}

void StoreWriter::submit(Job job) {
  ++submitted_;
  {
    const std::scoped_lock lock(mutex_);
    queue_.push_back(std::move(job));
  }
  changed_.notify_all();
}

void StoreWriter::wait_until_idle() {
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [this] { return durable_ == submitted_ || has_failed_; });
}

void StoreWriter::work(const std::stop_token& stop) {
  std::unique_lock lock(mutex_);
  while (!has_failed_ && changed_.wait(lock, stop, [this] { return !queue_.empty(); })) {
    const std::vector<Job> jobs = std::exchange(queue_, {});
    lock.unlock();
    try {
      database_->write([&] {
        for (const Job& job : jobs) job(*database_);
      });
      durable_ += jobs.size();
    } catch (const std::exception& failure) {
      failure_ = fail("store-failed", "{}", database_->explain(failure)).value();
      has_failed_ = true;
    }
    if (on_progress_) on_progress_();
    lock.lock();
    changed_.notify_all();
  }
}

}  // namespace wordhall::protocol
