#include "protocol/host/study.hpp"

#include <sys/resource.h>
#include <unistd.h>

namespace wordhall::protocol {

void Study::submit(Job job) {
  const std::scoped_lock lock(mutex_);
  jobs_.push_back(std::move(job));
  changed_.notify_one();
  if (!thread_.joinable())
    thread_ = std::jthread([this](const std::stop_token& stop) { work(stop); });
}

std::vector<Study::Finding> Study::take_findings() {
  const std::scoped_lock lock(mutex_);
  return std::exchange(findings_, {});
}

void Study::work(const std::stop_token& stop) {
  constexpr int kNiceness = 10;
  ::setpriority(PRIO_PROCESS, ::gettid(), kNiceness);
  std::unique_lock lock(mutex_);
  while (changed_.wait(lock, stop, [this] { return !jobs_.empty(); })) {
    Job job = std::move(jobs_.front());
    jobs_.pop_front();
    lock.unlock();
    Finding finding{.game = job.game};
    finding.analysis = analyse(std::move(job), stop);
    if (stop.stop_requested()) return;  // It was cut short, and is not worth keeping.
    lock.lock();
    findings_.push_back(std::move(finding));
    if (settings_.wake) settings_.wake();
  }
}

Result<Json> Study::analyse(Job job, const std::stop_token& stop) const {
  const Lexicon lexicon = job.dictionary.empty()
                              ? settings_.lexicon
                              : WH_TRY(Lexicon::open(Blob(std::move(job.dictionary))));
  return settings_.analyse(job.rules, lexicon, job.gcg, stop);
}

}  // namespace wordhall::protocol
