#pragma once

#include <deque>
#include <functional>

#include "protocol/host/link.hpp"
#include "protocol/store/store.hpp"

namespace wordhall::protocol {

// Holds back everything that the hall says until all that it had done by then is on disk. So nobody
// ever learns of a move that a crash could undo, and the order of messages is kept.
class Outbox {
 public:
  explicit Outbox(const Store& store) : store_(store) {}

  void then(std::function<void()> action) {
    waiting_.push_back({.needs = store_.submitted(), .action = std::move(action)});
  }
  void send(Link& link, const Json& message) {
    std::string line = json::line(message);
    bytes_ += line.size();
    then([&link, held = std::move(line)] { link.send(held); });
  }
  void broadcast(std::vector<Link*> links, const Json& message) {
    then([all = std::move(links), line = json::line(message)] {
      for (Link* link : all) link->send_at_leisure(line);
    });
  }
  // Of all the messages so far, broadcasts apart.
  [[nodiscard]] std::uint64_t bytes() const { return bytes_; }

  // After a failure of the store, what was waiting for it is never said.
  Result<> release() {
    const Store::Progress progress = store_.progress();
    while (!waiting_.empty() && (waiting_.front().needs <= progress.durable || progress.failure)) {
      const Entry entry = std::move(waiting_.front());
      waiting_.pop_front();
      if (entry.needs <= progress.durable) entry.action();
    }
    if (progress.failure) return tl::unexpected(*progress.failure);
    return {};
  }

 private:
  struct Entry {
    std::uint64_t needs = 0;
    std::function<void()> action;
  };

  const Store& store_;
  std::deque<Entry> waiting_;
  std::uint64_t bytes_ = 0;
};

}  // namespace wordhall::protocol
