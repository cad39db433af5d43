#pragma once

#include <deque>
#include <functional>

#include "platform/dictionary_files.hpp"
#include "protocol/client/channel.hpp"
#include "protocol/messages/codec.hpp"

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

// The reply to that kind of request, which is the only one that the codec can have read.
template <class Kind>
Result<typename Kind::Reply> reply_of(Result<Reply> reply) {
  if (!reply) return tl::unexpected(std::move(reply.error()));
  return std::get<typename Kind::Reply>(std::move(*reply));
}

// A conversation with a host. A request waits for its reply, and notices that arrive meanwhile are
// kept in order.
class Client {
 public:
  // Connects and says hello. `remark` is told if a certificate is pinned.
  static Result<Client> connect(const Address& address, Identity identity,
                                const Remark& remark = {});
  // Drops the notices not yet read. A request that is sent again with its id then acts once.
  Result<> reconnect(const Remark& remark = {});

  // As the host spells it.
  [[nodiscard]] const std::string& nick() const { return identity_.nick; }
  [[nodiscard]] const DictionaryInfo& dictionary() const { return welcome_.dictionary; }
  [[nodiscard]] const TileSet& tiles() const { return tiles_; }
  [[nodiscard]] const reply::Welcome& welcome() const { return welcome_; }

  // The reply, or the host's refusal, or what broke the connection, which `broken` tells apart.
  template <class Kind>
  Result<typename Kind::Reply> ask(const Kind& request) {
    return reply_of<Kind>(send(request, ++last_id_));
  }
  Result<Reply> send(const Request& request, std::int64_t id);
  std::int64_t fresh_id() { return ++last_id_; }
  [[nodiscard]] bool broken() const { return broken_; }

  Result<Notice> next_notice();
  [[nodiscard]] bool has_notice() const { return !notices_.empty(); }
  void push_notice(Notice notice) { notices_.push_back(std::move(notice)); }
  // Waits until `next_notice` has something to return, and is true, or until `other` is
  // readable, the time has passed or a signal comes.
  bool wait(std::optional<int> other, std::optional<std::chrono::milliseconds> limit = {}) {
    return has_notice() || broken_ || channel_.wait(other, limit);
  }

  // Called now and then while a reply is overdue. False gives the connection up.
  std::function<bool()> while_overdue;

 private:
  Client(Address address, Identity identity);

  Result<> dial(const Remark& remark);
  Result<> dial_plainly();
  Result<> dial_securely(const Remark& remark);
  Result<> say_hello(bool resume);
  Result<HostMessage> receive(Reply blank = {});
  Result<> await_reply();

  Address address_;
  Identity identity_;
  std::string device_;
  Channel channel_;
  reply::Welcome welcome_;
  TileSet tiles_;
  std::deque<Notice> notices_;
  std::int64_t last_id_ = 0;
  bool broken_ = true;
};

}  // namespace wordhall::protocol
