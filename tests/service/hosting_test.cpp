#include <csignal>

#include "support/host_process.hpp"
#include "support/loopback_host.hpp"

namespace wordhall::test {

TEST_CASE("a match that is killed, in a game or between two, goes on to its end and exits",
          "[service]") {
  const Sandbox home;
  const Strings flags = {"--seats", "1", "--games", "3", "--store", home.path("store")};
  std::unique_ptr<HostProcess> host;
  std::unique_ptr<JsonClient> ann;
  // Returns the game's number in the match.
  const auto restart_and_sit = [&] {
    if (host) {
      host->process().signal(SIGKILL);
      host->finish();
    }
    host = std::make_unique<HostProcess>(home, flags);
    ann = std::make_unique<JsonClient>(
        must(JsonClient::connect(host->at(), {.nick = "ann", .secret = "s"})));
    must(ann->request("sit"));
    return await_notice(*ann, "table").value("number", 0);
  };
  CHECK(restart_and_sit() == 1);
  must(ann->request("move", {{"move", "-"}}));
  CHECK(restart_and_sit() == 1);
  CHECK(await_notice(*ann, "turn").at("turn") == 2);
  must(ann->request("resign"));
  CHECK(restart_and_sit() == 2);
  must(ann->request("resign"));
  must(ann->request("sit"));
  CHECK(restart_and_sit() == 3);
  must(ann->request("resign"));
  CHECK(await_notice(*ann, "closing").at("reason") == "the match is over");
  CHECK(host->finish().status == 0);
  CHECK(restart_and_sit() == 1);
}

TEST_CASE("SIGHUP does not stop a host that has no certificate", "[service]") {
  const Sandbox home;
  HostProcess host(home, {});
  JsonClient ann = must(JsonClient::connect(host.at(), {.nick = "ann"}));
  host.process().signal(SIGHUP);
  CHECK(code_of(ann.request("create", {{"seats", 1}})) == "ok");
  CHECK(code_of(JsonClient::connect(host.at(), {.nick = "bob"})) == "ok");
  host.process().signal(SIGTERM);
  CHECK(host.finish().status == 0);
}

TEST_CASE("a host on every address takes both IPv4 and IPv6", "[service]") {
  const Sandbox home;
  const HostProcess host(home, {"--bind", "::", "--password", "sesame"});
  const auto join_at = [&](const char* address, const char* nick) {
    return code_of(JsonClient::connect(host.at(address), {.nick = nick, .password = "sesame"}));
  };
  CHECK(join_at("127.0.0.1", "ann") == "ok");
  const bool has_ipv6 = protocol::Server().listen("::1", 0).has_value();
  if (has_ipv6) CHECK(join_at("::1", "bob") == "ok");
}

}  // namespace wordhall::test
