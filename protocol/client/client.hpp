#pragma once

#include <deque>
#include <string>

#include "engine/base/json.hpp"
#include "platform/dictionary_files.hpp"
#include "protocol/client/channel.hpp"

namespace wordhall::protocol {

struct Identity {
  std::string nick;
  std::string secret;  // Claims the nickname. Without one, the user is a guest.
  std::string password;
  bool bot = false;
  std::string language;
  std::string country;
  std::string dictionary;
};

// A conversation with a host. A request waits for its reply, and notices that arrive meanwhile are
// kept in order.
class Client {
 public:
  // Connects and says hello. `remark` is told if a certificate is pinned.
  static Result<Client> connect(const Address& address, Identity identity,
                                const Remark& remark = {});
  // Drops the notices not yet read. The last request then counts as a retry if it is sent again.
  Result<> reconnect(const Remark& remark = {});

  // As the host spells it.
  [[nodiscard]] const std::string& nick() const { return identity_.nick; }
  [[nodiscard]] const DictionaryInfo& dictionary() const { return dictionary_; }
  [[nodiscard]] const TileSet& tiles() const { return tiles_; }
  // The reply to hello.
  [[nodiscard]] const Json& welcome() const { return welcome_; }

  // The reply, or the host's refusal, or what broke the connection, which `broken` tells apart.
  Result<Json> request(std::string_view type, const Json& fields = Json::object());
  [[nodiscard]] bool broken() const { return broken_; }
  [[nodiscard]] long last_id() const { return last_id_; }

  Result<Json> next_notice();
  [[nodiscard]] bool has_notice() const { return !notices_.empty(); }
  void push_notice(Json notice) { notices_.push_back(std::move(notice)); }
  // Waits until `next_notice` has something to return, and is true, or until `other` is
  // readable, the time has passed or a signal comes.
  bool wait(std::optional<int> other, std::optional<std::chrono::milliseconds> limit = {}) {
    return has_notice() || broken_ || channel_.wait(other, limit);
  }

  // Called now and then while a reply is overdue. False gives the connection up.
  std::function<bool()> while_overdue;

 private:
  Client(Address address, Identity identity)
      : address_(std::move(address)), identity_(std::move(identity)) {}
  Result<> dial(const Remark& remark);
  Result<> dial_plainly();
  Result<> dial_securely(const Remark& remark);
  Result<> say_hello(bool resume);
  Result<Json> receive();
  Result<> await_reply();

  Address address_;
  Identity identity_;
  Channel channel_;
  Json welcome_;
  DictionaryInfo dictionary_;
  TileSet tiles_;
  std::deque<Json> notices_;
  long last_id_ = 0;
  bool broken_ = true;
};

// The user's secret for one name at one computer: WORDHALL_SECRET if that is set, and otherwise
// derived from a key in the user's data folder, so that no host learns what another would accept.
Result<std::string> secret_for(const Address& address, const std::string& nick);

}  // namespace wordhall::protocol
