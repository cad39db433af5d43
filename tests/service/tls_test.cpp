#include <csignal>

#include "support/certificates.hpp"
#include "support/host_process.hpp"
#include "support/raw_client.hpp"

namespace wordhall::test {
namespace {

Strings operator+(Strings first, const Strings& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

Finished look_in(const Sandbox& home, const std::string& address, const Strings& flags = {}) {
  return home.run(Strings{"join", address, "--name", "ann", "--plain"} + flags, "who\n");
}

}  // namespace

TEST_CASE("a host's own bot and a visiting one play over TLS, with a downloaded dictionary",
          "[service]") {
  const Sandbox home;
  const std::string words =
      home.file("words.txt", home.run({"build-dict", "--dump"}).output + "zzyzx\n");
  HostProcess host(home, make_certificate(home, "own") +
                             Strings{"--bots", "1", "--games", "1", "--dict", words});
  CHECK(RawClient(host.at()).error_for(kHello) == "tls-required");
  const Sandbox away;
  const Finished bot = away.run({"bot", host.address, "--name", "robo"});
  CHECK(bot.errors == Containing{"getting the dictionary"});
  CHECK(bot.output == Containing{"Final scores"});
  CHECK(host.next_event().at("scores").contains("robo"));
}

TEST_CASE("a self-signed certificate is pinned once, and nothing else then stands in",
          "[service]") {
  const Sandbox home;
  std::optional<HostProcess> host(std::in_place, home, make_certificate(home, "first"));
  const std::string address = host->address;
  const auto restart_with = [&](const Strings& flags) {
    const Strings port = {"--port", host->listening.at("port").dump()};
    host->process().signal(SIGTERM);
    host->finish();
    host.emplace(home, flags + port);
  };
  const Finished first = look_in(home, address);
  CHECK(first.output == Containing{"idle"});
  CHECK(first.errors == Containing{"self-signed certificate, trusted from now on"});
  CHECK(first.errors == Containing{host->listening.at("fingerprint")});
  CHECK(look_in(home, address).errors.empty());

  restart_with({});
  CHECK(look_in(home, address).errors == Containing{"does not use TLS: it did before"});
  CHECK(look_in(Sandbox(), address, {"--tls"}).errors == Containing{"does not use TLS"});

  restart_with(make_certificate(home, "second"));
  const Finished changed = look_in(home, address);
  CHECK(changed.status == 2);
  CHECK(changed.errors == Containing{"has changed"});
  CHECK(look_in(home, address, {"--fingerprint", std::string(64, 'a')}).status == 2);
  const std::string printed =
      home.shell("openssl x509 -in second.pem -noout -fingerprint -sha256").output;
  CHECK(look_in(home, address, {"--fingerprint", printed}).output == Containing{"idle"});
  CHECK(look_in(home, address).errors.empty());

  // The host's own bots do not go by their user's pins.
  restart_with({"--bots", "2", "--games", "1"});
  CHECK(host->next_event().at("event") == "game-over");
}

TEST_CASE("a signed certificate needs a known authority and the right name", "[service]") {
  const Sandbox home;
  make_certificate(home, "authority");
  const HostProcess host(
      home, make_certificate(home, "signed", "-CA authority.pem -CAkey authority.key"));
  const auto join = [&](const std::string& name, std::string_view authority) {
    return home.shell(fmt::format("echo who | SSL_CERT_FILE={} \"$0\" join {} --name ann",
                                  authority, host.at(name).to_string()));
  };
  CHECK(join("localhost", "signed.key").errors == Containing{"cannot be verified: unable to get"});
  CHECK(join("127.0.0.1", "authority.pem").errors ==
        Containing{"cannot be verified: IP address mismatch"});
  const Finished good = join("localhost", "authority.pem");
  CHECK(good.output == Containing{"idle"});
  CHECK(good.errors.empty());
}

TEST_CASE("a wrong certificate or key is named before the host opens", "[service]") {
  const Sandbox home;
  make_certificate(home, "one");
  make_certificate(home, "other");
  const auto errors_with = [&](const char* certificate, const char* key) {
    return home
        .run({"host", "--port", "0", "--tls-cert", home.path(certificate), "--tls-key",
              home.path(key)})
        .errors;
  };
  CHECK(errors_with("one.key", "one.pem") == Containing{"one.key is not a usable certificate"});
  CHECK(errors_with("one.pem", "other.key") == Containing{"other.key is not the key of"});
}

}  // namespace wordhall::test
