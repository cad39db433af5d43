#pragma once

#include "support/loopback_host.hpp"

namespace wordhall::test {

// A client that says exactly what it is told to, as a person with nc would.
class RawClient {
 public:
  explicit RawClient(const protocol::Address& host)
      : channel_(must(protocol::Channel::open(host))) {}
  explicit RawClient(const LoopbackHost& host) : RawClient(host.address()) {}

  // The next message that is no notice.
  Json next_reply() {
    for (;;) {
      Json message = must(receive_json(channel_));
      if (!message.contains("event")) return message;
    }
  }
  Json say(std::string_view line) {
    channel_.send_line(line);
    return next_reply();
  }
  std::string error_for(std::string_view line) { return say(line).at("error").at("code"); }
  protocol::Channel& channel() { return channel_; }

 private:
  protocol::Channel channel_;
};

inline constexpr std::string_view kHello =
    R"({"id":0,"type":"hello","version":1,"name":"ann","secret":"s"})";

}  // namespace wordhall::test
