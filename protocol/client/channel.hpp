#pragma once

#include <chrono>
#include <memory>
#include <optional>

#include "protocol/client/trust.hpp"

namespace wordhall::protocol {

// A client's connection: lines of text, in each direction.
class Channel {
 public:
  static Result<Channel> open(const Address& address);
  // Starts TLS, before anything is sent. The caller must judge the certificate. After a failure the
  // channel is of no more use.
  Result<Certificate> secure(const Address& address);

  // Of no use until another is assigned to it.
  Channel();
  Channel(Channel&&) noexcept;
  Channel& operator=(Channel&&) noexcept;
  ~Channel();

  // A broken connection shows at the next `receive`, after whatever the host had still said.
  void send_line(std::string_view line);
  Result<std::string> receive();

  // Waits until `receive` has something to return, and is true, or until `other` is readable
  // or the time has passed.
  bool wait(std::optional<int> other, std::optional<std::chrono::milliseconds> limit = {});

 private:
  struct Socket;
  std::unique_ptr<Socket> socket_;
};

}  // namespace wordhall::protocol
