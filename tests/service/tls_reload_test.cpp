#include <csignal>

#include "protocol/client/client.hpp"
#include "support/certificates.hpp"
#include "support/host_process.hpp"

namespace wordhall::test {
namespace {

std::string fingerprint_shown_by(const HostProcess& host) {
  return must(must(protocol::Channel::open(host.at())).secure(host.at())).fingerprint;
}

protocol::Client join_securely(const HostProcess& host) {
  protocol::Address address = host.at();
  address.needs_tls = true;
  address.fingerprint = fingerprint_shown_by(host);
  address.uses_pins = false;
  return must(protocol::Client::connect(address, {.nick = "ann"}));
}

void await_own_turn(protocol::Client& client) {
  for (;;) {
    REQUIRE(client.wait({}, kPatience));
    const protocol::Notice notice = must(client.next_notice());
    const auto* turn = std::get_if<protocol::notice::Turn>(&notice);
    if (turn != nullptr && turn->mover.player == client.nick()) return;
  }
}

}  // namespace

TEST_CASE("SIGHUP reloads the certificate, for new clients and for the host's next bot",
          "[service]") {
  const Sandbox home;
  const HostProcess host(home, make_certificate(home, "own"));
  const std::string old = host.listening.at("fingerprint");
  protocol::Client ann = join_securely(host);
  make_certificate(home, "own");
  CHECK(fingerprint_shown_by(host) == old);
  host.process().signal(SIGHUP);
  const auto give_up = std::chrono::steady_clock::now() + kPatience;
  while (fingerprint_shown_by(host) == old) REQUIRE(std::chrono::steady_clock::now() < give_up);

  must(ann.ask(protocol::request::Create{.settings = {.seats = 2}}));
  must(ann.ask(protocol::request::AddBot{.level = "greedy"}));
  await_own_turn(ann);
  must(ann.ask(protocol::request::Move{.move = "-"}));
  await_own_turn(ann);
}

TEST_CASE("a certificate that cannot be reloaded is named, and the old one stays", "[service]") {
  const Sandbox home;
  HostProcess host(home, make_certificate(home, "own"));
  protocol::Client ann = join_securely(host);
  std::ignore = home.file("own.pem", "half written");
  host.process().signal(SIGHUP);
  must(ann.ask(protocol::request::Ping{}));
  CHECK(host.listening.at("fingerprint") == fingerprint_shown_by(host));
  host.process().signal(SIGTERM);
  const Finished end = host.finish();
  CHECK(end.status == 0);
  CHECK(end.errors == Containing{"own.pem is not a usable certificate"});
}

}  // namespace wordhall::test
