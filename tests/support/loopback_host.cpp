#include "support/loopback_host.hpp"

namespace wordhall::test {

protocol::HallSettings lobby_of(Rules rules) {
  return {
      .rules = std::move(rules), .lexicon = default_lexicon(), .limits = {.requests_a_second = 0}};
}

protocol::HallSettings match_of(int seats, std::optional<int> games, Rules rules) {
  protocol::HallSettings settings = lobby_of(std::move(rules));
  settings.match = {.seats = seats, .games = games};
  return settings;
}

LoopbackHost::LoopbackHost(protocol::HallSettings settings, const std::optional<Path>& store,
                           int start_second, const std::string& bind,
                           std::optional<protocol::Site> site)
    : now_(protocol::from_seconds(start_second)),
      address_{.host = bind, .port = must(server_.listen(bind, 0))} {
  if (site) server_.serve_site(std::move(*site));
  settings.durable = store.has_value();
  settings.clock = [this] {
    return protocol::Moment{.now = now_, .date = 1'000'000 + (now_ / 1000)};
  };
  settings.wake = [this] { server_.wake(); };
  hall_ = must(protocol::Hall::open(std::move(settings), must(protocol::Database::open(store))));
  thread_ = std::jthread([this] { server_.run(*hall_); });
}

void LoopbackHost::pass_seconds(int seconds) {
  now_ += protocol::from_seconds(seconds);
  server_.wake();
}

LoopbackHost::~LoopbackHost() {
  server_.post([this] { hall_->close("the test is over"); });
}

Result<JsonClient> LoopbackHost::connect(const std::string& nick, const std::string& secret) const {
  return JsonClient::connect(address_, {.nick = nick, .secret = secret});
}

JsonClient LoopbackHost::seat(const std::string& nick, const std::string& secret) const {
  JsonClient client = must(connect(nick, secret));
  must(client.request("sit"));
  return client;
}

}  // namespace wordhall::test
