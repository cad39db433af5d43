#pragma once

#include "support/loopback_host.hpp"

namespace wordhall::test {

// A connection that keeps what it is sent.
struct Inbox final : protocol::Connection {
  void send(std::string_view line) override { messages.push_back(Json::parse(line)); }
  void close() override {}

  std::vector<Json> messages;
};

// A hall with no sockets, for a test that must choose a client's address or know when the hall has
// seen it go. Its clock stands still.
class BareHall {
 public:
  explicit BareHall(protocol::HallSettings settings) {
    settings.clock = [] { return protocol::Moment(); };
    hall_ = must(protocol::Hall::open(std::move(settings), must(protocol::Database::open({}))));
  }

  Result<std::shared_ptr<Inbox>> connect(const std::string& origin = "") {
    auto inbox = std::make_shared<Inbox>();
    WH_TRY(hall_->connect(inbox, origin));
    return inbox;
  }
  void say(Inbox& inbox, const Json& request) {
    hall_->receive(inbox, request.dump());
    hall_->flush();
  }
  void disconnect(Inbox& inbox) {
    hall_->disconnect(inbox);
    hall_->flush();
  }

 private:
  std::unique_ptr<protocol::Hall> hall_;
};

}  // namespace wordhall::test
