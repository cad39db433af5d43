#pragma once

#include <atomic>
#include <thread>

#include "bots/load/async_client.hpp"

namespace wordhall::load {

// Every two seconds, that many clients begin a TLS handshake at once, and hang up after it. They
// have a thread of their own, or their arithmetic would count against the players' replies.
class HandshakeRush {
 public:
  HandshakeRush(int clients, const protocol::TlsContext& tls,
                const std::atomic<std::uint16_t>& port);

  [[nodiscard]] long completed() const { return completed_; }

 private:
  std::atomic<long> completed_ = 0;
  std::jthread thread_;
};

}  // namespace wordhall::load
