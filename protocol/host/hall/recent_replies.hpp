#pragma once

#include "protocol/messages/requests.hpp"

namespace wordhall::protocol {

// What a client's last requests came to, so that one that is retried acts once.
class RecentReplies {
 public:
  struct Key {
    std::uint64_t id = 0;
    std::uint64_t request = 0;
  };

  static Key key_of(const RequestId& id, const Request& request);

  [[nodiscard]] std::optional<Result<reply::Done>> recall(Key key) const;
  void keep(Key key, const Result<reply::Done>& result);

 private:
  static constexpr std::size_t kMostKept = 32;

  struct Entry {
    Key key;
    reply::Done done;
    std::unique_ptr<Error> refusal;
  };

  std::vector<Entry> entries_;
  std::size_t kept_ = 0;  // In all. The oldest entry is overwritten.
};

}  // namespace wordhall::protocol
