#include "support/loopback_host.hpp"

namespace wordhall::test {

LoopbackHost::LoopbackHost(protocol::Hall::Settings settings, Lexicon lexicon, Rules rules)
    : lexicon_(std::move(lexicon)),
      rules_(std::move(rules)),
      setup_(rules_, lexicon_),
      hall_(setup_, lexicon_, std::move(settings)),
      address_{.port = must(server_.listen("127.0.0.1", 0))},
      thread_([this] { server_.run(hall_); }) {}

LoopbackHost::~LoopbackHost() {
  server_.post([this] { hall_.close("the test is over"); });
}

Result<protocol::Client> LoopbackHost::connect(const std::string& nick,
                                               const std::string& secret) const {
  return protocol::Client::connect(address_, nick, secret);
}

protocol::Client LoopbackHost::seat(const std::string& nick, const std::string& secret) const {
  protocol::Client client = must(connect(nick, secret));
  must(client.request("sit"));
  return client;
}

Json await_notice(protocol::Client& client, std::string_view kind) {
  for (;;) {
    Json notice = must(client.next_notice());
    if (notice.at("event") == kind) return notice;
  }
}

std::vector<Json> pending_notices(protocol::Client& client) {
  must(client.request("ping"));
  std::vector<Json> notices;
  while (client.has_notice()) notices.push_back(must(client.next_notice()));
  return notices;
}

}  // namespace wordhall::test
