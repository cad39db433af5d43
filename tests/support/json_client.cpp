#include "support/json_client.hpp"

#include "support/sandbox.hpp"

namespace wordhall::test {

Result<JsonClient> JsonClient::connect(const protocol::Address& address,
                                       const protocol::Identity& identity, const Json& extras) {
  Json hello = {{"version", 1},
                {"name", identity.nick},
                {"secret", identity.secret},
                {"password", identity.password},
                {"bot", identity.bot}};
  hello.update(extras);
  JsonClient client(address, std::move(hello));
  WH_TRY(client.dial());
  return client;
}

Result<> JsonClient::reconnect() {
  notices_.clear();
  hello_["resume"] = true;
  return dial();
}

Result<> JsonClient::dial() {
  channel_ = WH_TRY(protocol::Channel::open(address_));
  welcome_ = WH_TRY(request("hello", hello_));
  return {};
}

Result<Json> JsonClient::request(std::string_view type, Json fields) {
  fields["type"] = type;
  if (!fields.contains("id")) fields["id"] = ++last_id_;
  channel_.send_line(fields.dump());
  for (;;) {
    Json message = WH_TRY(receive_json(channel_));
    if (message.contains("event")) {
      notices_.push_back(std::move(message));
    } else if (message.at("ok") == true) {
      return message;
    } else {
      const Json& error = message.at("error");
      return tl::unexpected(Error{.code = error.at("code"), .message = error.at("message")});
    }
  }
}

Result<Json> JsonClient::next_notice() {
  if (notices_.empty()) return receive_json(channel_);
  Json notice = std::move(notices_.front());
  notices_.pop_front();
  return notice;
}

Result<Json> receive_json(protocol::Channel& channel) {
  // A signal cuts a wait short.
  const auto give_up = std::chrono::steady_clock::now() + kPatience;
  while (!channel.wait({}, std::chrono::seconds(1))) {
    if (std::chrono::steady_clock::now() > give_up) throw std::runtime_error("the host is silent");
  }
  return json::parse_object(WH_TRY(channel.receive()));
}

Json await_notice(JsonClient& client, std::string_view kind) {
  for (;;) {
    Json notice = must(client.next_notice());
    if (notice.at("event") == kind) return notice;
  }
}

std::vector<Json> pending_notices(JsonClient& client) {
  must(client.request("ping"));
  std::vector<Json> notices;
  while (client.has_notice()) notices.push_back(must(client.next_notice()));
  return notices;
}

}  // namespace wordhall::test
