#pragma once

#include <chrono>
#include <memory>
#include <optional>

#include "engine/base/json_fwd.hpp"
#include "protocol/client/address.hpp"

namespace wordhall::protocol {

// A client's connection: one JSON object a line, in each direction.
class Channel {
 public:
  static Result<Channel> open(const Address& address);

  Channel(Channel&&) noexcept;
  Channel& operator=(Channel&&) noexcept;
  ~Channel();

  // A broken connection shows at the next `receive`, after whatever the host had still said.
  void send_line(std::string_view line);
  Result<Json> receive(std::optional<std::chrono::seconds> patience = {});

  // Waits until `receive` has something to return, and is true, or `other` is readable.
  bool wait(std::optional<int> other);

 private:
  struct Socket;
  explicit Channel(std::unique_ptr<Socket> socket);
  std::unique_ptr<Socket> socket_;
};

}  // namespace wordhall::protocol
