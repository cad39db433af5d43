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
  Result<Json> receive();

  // Waits until `receive` has something to return, and is true, or until `other` is readable
  // or the time has passed.
  bool wait(std::optional<int> other, std::optional<std::chrono::milliseconds> limit = {});

 private:
  struct Socket;
  explicit Channel(std::unique_ptr<Socket> socket);
  std::unique_ptr<Socket> socket_;
};

}  // namespace wordhall::protocol
