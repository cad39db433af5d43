#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include <openssl/ssl.h>

namespace wordhall::protocol {

// One end of TLS, as bytes in and bytes out. Asio's stream keeps some 80 KB of buffers for every
// connection, idle or not, and this keeps none.
class TlsSession {
 public:
  enum class Role : std::uint8_t { kServer, kClient };

  TlsSession(SSL_CTX& context, Role role);
  TlsSession(const TlsSession&) = delete;
  TlsSession& operator=(const TlsSession&) = delete;

  [[nodiscard]] bool is_established() const { return SSL_is_init_finished(session_.get()) == 1; }

  // Each of these appends to `wire` what must go to the peer.

  // Appends what the peer said to `plain`. False once the peer has closed, or the session failed.
  bool receive(std::string_view bytes, std::string& plain, std::string& wire);
  void send(std::string_view plain, std::string& wire);
  // Says close_notify, and does not wait for the peer's.
  void close(std::string& wire);

 private:
  static const BIO_METHOD* in_memory();

  std::unique_ptr<SSL, decltype(&SSL_free)> session_;
  // During a call.
  std::string_view unread_;
  std::string* wire_ = nullptr;
};

}  // namespace wordhall::protocol
