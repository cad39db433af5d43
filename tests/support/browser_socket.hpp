#pragma once

#include <arpa/inet.h>
#include <sys/socket.h>

#include "platform/descriptor.hpp"
#include "support/loopback_host.hpp"

namespace wordhall::test {

// HTTP and WebSocket written out by hand, so that the host is not tested against its own library.
class BrowserSocket {
 public:
  enum Opcode : std::uint8_t {
    kMore = 0,
    kText = 1,
    kClose = 8,
    kPing = 9,
    kPong = 10,
    kGone = 16
  };

  struct Frame {
    Opcode opcode = kGone;
    std::string payload;
  };

  explicit BrowserSocket(const protocol::Address& host)
      : socket_(::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)) {
    const sockaddr_in address{.sin_family = AF_INET,
                              .sin_port = htons(host.port),
                              .sin_addr = {::inet_addr(host.host.c_str())}};
    const timeval patience{.tv_sec = 30};
    ::setsockopt(socket_.get(), SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
    REQUIRE(::connect(socket_.get(), reinterpret_cast<const sockaddr*>(&address), sizeof address) ==
            0);
  }

  // Returns the response's head. Each of `headers` ends with CRLF.
  std::string ask(std::string_view method_and_path, std::string_view headers) {
    write(fmt::format("{} HTTP/1.1\r\n{}\r\n", method_and_path, headers));
    std::string head;
    while (!head.ends_with("\r\n\r\n") && fill(1)) head += take(1);
    return head;
  }

  std::string upgrade(const std::string& headers = "Host: localhost\r\n") {
    return ask("GET /ws",
               headers +
                   "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
                   "Sec-WebSocket-Key: AAECAwQFBgcICQoLDA0ODw==\r\n");
  }

  std::string rest() {
    while (fill(unread_.size() + 1)) {
    }
    return take(unread_.size());
  }

  // With a mask of zeros.
  void send(Opcode opcode, std::string_view payload, bool is_last = true) {
    std::string frame(1, static_cast<char>(opcode | (is_last ? 0x80 : 0)));
    const std::size_t size = payload.size();
    frame += static_cast<char>(0x80 | std::min<std::size_t>(size, 126));
    if (size >= 126) frame += {static_cast<char>(size >> 8), static_cast<char>(size)};
    write(frame + std::string(4, '\0') + std::string(payload));
  }

  Frame receive() {
    if (!fill(2)) return {};
    const auto opcode = static_cast<Opcode>(number(1) & 0x0F);
    std::size_t size = number(1);
    if (size >= 126) size = number(size == 126 ? 2 : 8);
    return {.opcode = opcode, .payload = take(size)};
  }

  Json next_reply() {
    for (;;) {
      const Frame frame = receive();
      REQUIRE(frame.opcode == kText);
      if (Json message = Json::parse(frame.payload); !message.contains("event")) return message;
    }
  }

  Json say(std::string_view request) {
    send(kText, request);
    return next_reply();
  }

 private:
  void write(std::string_view bytes) {
    ::send(socket_.get(), bytes.data(), bytes.size(), MSG_NOSIGNAL);
  }

  bool fill(std::size_t wanted) {
    std::array<char, 4096> piece{};
    while (unread_.size() < wanted) {
      const ssize_t count = ::recv(socket_.get(), piece.data(), piece.size(), 0);
      if (count < 0 && errno == EAGAIN) FAIL("the host neither speaks nor hangs up");
      if (count <= 0) return false;
      unread_.append(piece.data(), count);
    }
    return true;
  }

  std::string take(std::size_t size) {
    fill(size);
    std::string taken = unread_.substr(0, size);
    unread_.erase(0, size);
    return taken;
  }

  std::size_t number(std::size_t bytes) {
    std::size_t value = 0;
    for (const char byte : take(bytes)) value = (value << 8) | static_cast<unsigned char>(byte);
    return value;
  }

  Descriptor socket_;
  std::string unread_;
};

}  // namespace wordhall::test
