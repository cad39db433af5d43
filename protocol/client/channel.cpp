#include "protocol/client/channel.hpp"

#include <utility>

#include <boost/asio/connect.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/ssl/stream.hpp>
#include <boost/asio/write.hpp>
#include <poll.h>

#include "platform/line_reader.hpp"
#include "protocol/messages/certificate.hpp"

namespace wordhall::protocol {

namespace asio = boost::asio;

struct Channel::Socket {
  asio::io_context context{1};
  asio::ip::tcp::socket stream{context};
  std::unique_ptr<asio::ssl::stream<asio::ip::tcp::socket&>> tls;
  bool tls_may_hold_more = false;  // It reads ahead, which poll() cannot see.
  LineReader reader{-1, kMaxHostLineBytes};
  std::optional<Result<std::string>> next_line;

  Socket() = default;
  Socket(const Socket&) = delete;
  Socket& operator=(const Socket&) = delete;

  // Sends close_notify if that can be done at once, and does not wait for the host's.
  ~Socket() {
    if (!tls) return;
    boost::system::error_code ignored;
    std::ignore = stream.non_blocking(true, ignored);
    SSL_set_shutdown(tls->native_handle(), SSL_RECEIVED_SHUTDOWN);
    std::ignore = tls->shutdown(ignored);
  }

  // `start` begins an operation with the handler that it is given.
  template <class Start>
  boost::system::error_code finish_in_time(Start start) {
    constexpr std::chrono::seconds kPatience{10};
    boost::system::error_code error = asio::error::timed_out;
    start([&](boost::system::error_code result, const auto&...) { error = result; });
    context.restart();
    context.run_for(kPatience);
    return error;
  }

  // False if `other` became readable, or the time passed or a signal came, first.
  bool wait_for_line(int other, int milliseconds) {
    while (!next_line) {
      next_line = reader.take();
      if (next_line || reader.closed()) break;
      std::array<pollfd, 2> sources = {{{.fd = reader.descriptor(), .events = POLLIN, .revents = 0},
                                        {.fd = other, .events = POLLIN, .revents = 0}}};
      if (!tls_may_hold_more &&
          (::poll(sources.data(), sources.size(), milliseconds) <= 0 || sources[0].revents == 0))
        return false;
      tls ? decrypt_some() : reader.fill();
    }
    return true;
  }

  void decrypt_some() {
    std::array<char, 16384> chunk{};
    boost::system::error_code error;
    stream.non_blocking(true);
    const std::size_t count = tls->read_some(asio::buffer(chunk), error);
    stream.non_blocking(false);
    tls_may_hold_more = !error;
    if (error != asio::error::would_block) reader.feed({chunk.data(), count});
  }
};

Channel::Channel() = default;
Channel::Channel(Channel&&) noexcept = default;
Channel& Channel::operator=(Channel&&) noexcept = default;
Channel::~Channel() = default;

Result<Channel> Channel::open(const Address& address) {
  Channel channel;
  Socket& socket = *(channel.socket_ = std::make_unique<Socket>());
  boost::system::error_code error;
  const auto endpoints = asio::ip::tcp::resolver(socket.context)
                             .resolve(address.host, std::to_string(address.port), error);
  if (!error) {
    error = socket.finish_in_time(
        [&](auto handler) { asio::async_connect(socket.stream, endpoints, handler); });
  }
  if (!error) std::ignore = socket.stream.set_option(asio::ip::tcp::no_delay(true), error);
  if (error) {
    return fail(error == asio::error::connection_refused ? "refused" : "cannot-connect",
                "cannot reach {}: {}; is `wordhall host` running there?", address.to_string(),
                error.message());
  }
  socket.reader = LineReader(socket.stream.native_handle(), kMaxHostLineBytes);
  return channel;
}

Result<Certificate> Channel::secure(const Address& address) {
  asio::ssl::context settings(asio::ssl::context::tls_client);
  settings.set_default_verify_paths();
  SSL_CTX_set_min_proto_version(settings.native_handle(), TLS1_2_VERSION);
  socket_->tls =
      std::make_unique<asio::ssl::stream<asio::ip::tcp::socket&>>(socket_->stream, settings);
  SSL* session = socket_->tls->native_handle();
  SSL_set1_host(session, address.host.c_str());
  // Only a name may be sent as the server's, never an address.
  boost::system::error_code is_a_name;
  asio::ip::make_address(address.host, is_a_name);
  if (is_a_name) SSL_set_tlsext_host_name(session, address.host.c_str());
  const auto error = socket_->finish_in_time([&](auto handler) {
    socket_->tls->async_handshake(asio::ssl::stream_base::client, handler);
  });
  const X509* shown = SSL_get0_peer_certificate(session);
  if (error || shown == nullptr)
    return fail("cannot-connect", "TLS with {} failed: {}", address.to_string(), error.message());
  const long verdict = SSL_get_verify_result(session);
  return Certificate{.fingerprint = fingerprint_of(shown),
                     .problem = verdict == X509_V_OK ? "" : X509_verify_cert_error_string(verdict),
                     .is_self_signed = verdict == X509_V_ERR_DEPTH_ZERO_SELF_SIGNED_CERT};
}

void Channel::send_line(std::string_view line) {
  const std::string whole = std::string(line) + '\n';
  boost::system::error_code ignored;
  if (socket_->tls) {
    asio::write(*socket_->tls, asio::buffer(whole), ignored);
  } else {
    asio::write(socket_->stream, asio::buffer(whole), ignored);
  }
}

Result<std::string> Channel::receive() {
  while (!wait({})) {
  }
  auto line = std::exchange(socket_->next_line, std::nullopt);
  if (!line) return fail("connection-lost", "the connection to the host was lost");
  return coded("bad-host", located("the host's message cannot be read", std::move(*line)));
}

bool Channel::wait(std::optional<int> other, std::optional<std::chrono::milliseconds> limit) {
  return socket_->wait_for_line(other.value_or(-1), limit ? static_cast<int>(limit->count()) : -1);
}

}  // namespace wordhall::protocol
