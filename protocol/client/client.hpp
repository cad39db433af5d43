#pragma once

#include <deque>
#include <string>

#include "engine/base/json.hpp"
#include "protocol/client/channel.hpp"

namespace wordhall::protocol {

// A conversation with a host. A request waits for its reply, and notices that arrive meanwhile are
// kept in order.
class Client {
 public:
  // Connects and says hello. The secret lets this player come back to a seat.
  static Result<Client> connect(const Address& address, const std::string& nick,
                                const std::string& secret);

  // As the host spells it.
  [[nodiscard]] const std::string& nick() const { return nick_; }
  [[nodiscard]] const DictionaryInfo& dictionary() const { return dictionary_; }
  [[nodiscard]] const TileSet& tiles() const { return tiles_; }

  // The reply, or the host's refusal, or what broke the connection, which `broken` tells apart.
  Result<Json> request(std::string_view type, const Json& fields = Json::object());
  [[nodiscard]] bool broken() const { return broken_; }

  Result<Json> next_notice();
  [[nodiscard]] bool has_notice() const { return !notices_.empty(); }
  // Waits until `next_notice` has something to return, and is true, or `other` is readable.
  bool wait(std::optional<int> other) { return has_notice() || channel_.wait(other); }

 private:
  explicit Client(Channel channel) : channel_(std::move(channel)) {}
  Result<Json> receive();

  Channel channel_;
  std::string nick_;
  DictionaryInfo dictionary_;
  TileSet tiles_;
  std::deque<Json> notices_;
  long last_id_ = 0;
  bool broken_ = false;
};

// The user's secret for one name at one host: WORDHALL_SECRET if that is set, and otherwise derived
// from a key in the user's data folder, so that no host learns what another would accept.
Result<std::string> secret_for(const Address& address, const std::string& nick);

}  // namespace wordhall::protocol
