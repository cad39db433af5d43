#include <csignal>
#include <future>

#include <openssl/err.h>
#include <openssl/ssl.h>

#include "support/certificates.hpp"
#include "support/host_process.hpp"
#include "support/raw_client.hpp"

// Each end of a TLS connection, as OpenSSL sees it from the other.
namespace wordhall::test {
namespace {

using TlsContext = std::unique_ptr<SSL_CTX, decltype(&SSL_CTX_free)>;
using TlsSession = std::unique_ptr<SSL, decltype(&SSL_free)>;

// The session takes the socket.
TlsSession session_on(const TlsContext& context, BIO* socket) {
  TlsSession session(SSL_new(context.get()), SSL_free);
  SSL_set_bio(session.get(), socket, socket);
  return session;
}

bool ends_with_close_notify(const TlsSession& session) {
  std::array<char, 4096> bytes{};
  while (SSL_read(session.get(), bytes.data(), bytes.size()) > 0) {
  }
  ERR_clear_error();
  return (SSL_get_shutdown(session.get()) & SSL_RECEIVED_SHUTDOWN) != 0;
}

}  // namespace

TEST_CASE("a host sends close_notify, when it drops a client and when it stops", "[service]") {
  const Sandbox home;
  const HostProcess host(home, make_certificate(home, "own"));
  const TlsContext context(SSL_CTX_new(TLS_client_method()), SSL_CTX_free);
  const TlsSession session = session_on(context, BIO_new_connect(host.address.c_str()));
  REQUIRE(SSL_connect(session.get()) == 1);
  const auto send = [&](const std::string& line) {
    REQUIRE(SSL_write(session.get(), (line + '\n').c_str(), static_cast<int>(line.size()) + 1) > 0);
  };
  send(std::string(kHello));
  char first = 0;
  REQUIRE(SSL_read(session.get(), &first, 1) == 1);
  const bool stops = GENERATE(true, false);
  CAPTURE(stops);
  stops ? host.process().signal(SIGTERM) : send(std::string(protocol::kMaxRequestBytes + 1, 'x'));
  CHECK(ends_with_close_notify(session));
}

TEST_CASE("a client sends close_notify, and as the server's name no IP address", "[service]") {
  const auto [host, name_sent] = GENERATE(table<std::string, std::string>(
      {{"localhost", "localhost"}, {"127.0.0.1", "none"}, {"::1", "none"}}));
  const Sandbox home;
  make_certificate(home, "own");
  const TlsContext context(SSL_CTX_new(TLS_server_method()), SSL_CTX_free);
  SSL_CTX_use_certificate_chain_file(context.get(), home.path("own.pem").c_str());
  SSL_CTX_use_PrivateKey_file(context.get(), home.path("own.key").c_str(), SSL_FILETYPE_PEM);
  SSL_CTX_set_num_tickets(context.get(), 0);  // They would be written to a client that has gone.
  const std::unique_ptr<BIO, decltype(&BIO_free)> listener(BIO_new_accept("127.0.0.1:0"), BIO_free);
  REQUIRE(BIO_do_accept(listener.get()) == 1);
  protocol::Channel channel = must(
      protocol::Channel::open(must(protocol::Address::parse(BIO_get_accept_port(listener.get())))));
  REQUIRE(BIO_do_accept(listener.get()) == 1);
  const TlsSession session = session_on(context, BIO_pop(listener.get()));

  auto accepted = std::async(std::launch::async, SSL_accept, session.get());
  CHECK(code_of(channel.secure({.host = host})) == "ok");
  channel = {};
  REQUIRE(accepted.get() == 1);
  const char* name = SSL_get_servername(session.get(), TLSEXT_NAMETYPE_host_name);
  CHECK((name != nullptr ? name : "none") == name_sent);
  CHECK(ends_with_close_notify(session));
}

}  // namespace wordhall::test
