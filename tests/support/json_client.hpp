#pragma once

#include <deque>

#include "engine/base/json.hpp"
#include "protocol/client/channel.hpp"
#include "protocol/client/client.hpp"
#include "support/test.hpp"

namespace wordhall::test {

// A client that reads and writes the wire's JSON without the project's codec, so that a fault there
// cannot move both ends at once. It does not use TLS.
class JsonClient {
 public:
  // `extras` are further fields for its hello.
  static Result<JsonClient> connect(const protocol::Address& address,
                                    const protocol::Identity& identity,
                                    const Json& extras = Json::object());
  // Drops the notices not yet read, and says hello again with `resume`.
  Result<> reconnect();

  [[nodiscard]] std::string nick() const { return welcome_.at("name"); }
  [[nodiscard]] const Json& welcome() const { return welcome_; }

  // The reply, or the host's refusal. Notices that arrive meanwhile are kept in order.
  Result<Json> request(std::string_view type, Json fields = Json::object());
  Result<Json> next_notice();
  [[nodiscard]] bool has_notice() const { return !notices_.empty(); }

 private:
  JsonClient(protocol::Address address, Json hello)
      : address_(std::move(address)), hello_(std::move(hello)) {}
  Result<> dial();

  protocol::Address address_;
  Json hello_;
  Json welcome_;
  protocol::Channel channel_;
  std::deque<Json> notices_;
  int last_id_ = 0;
};

Result<Json> receive_json(protocol::Channel& channel);

// Reads up to the next notice of that kind.
Json await_notice(JsonClient& client, std::string_view kind);

// Every notice that the host has sent so far and the client has not read.
std::vector<Json> pending_notices(JsonClient& client);

}  // namespace wordhall::test
