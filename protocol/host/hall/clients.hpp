#pragma once

#include <list>
#include <unordered_map>

#include "protocol/host/hall/address_limits.hpp"
#include "protocol/host/hall/outbox.hpp"
#include "protocol/host/table/audience.hpp"

namespace wordhall::protocol {

// One connection, as the hall knows it. A user may have several.
struct ConnectedClient : std::enable_shared_from_this<ConnectedClient> {
  std::shared_ptr<Connection> connection;
  std::string origin;    // Its address, or empty for this computer.
  User* user = nullptr;  // Once it has said hello.
  std::string device;
  bool wants_snapshots = false;
  bool holds_seats = false;
  bool follows_event = false;
  RecentReplies recent;
  int current_table = 0;  // For requests that name none.
  std::string record;     // That it is studying.

  Allowance requests{1, 1};
  int lines_before_hello = 0;
  std::optional<Millis> alarm;  // When its time for hello, or its being slowed, ends.
  bool is_slowed = false;
  // Replies keep their order, so while another thread works on one, later lines wait.
  bool awaits_reply = false;
  std::list<std::string> waiting_lines;

  // Who has the events up to number `seen`.
  [[nodiscard]] Audience::Follower as_follower(std::size_t seen = 0) const {
    return {.nick = user->nick,
            .connection = connection.get(),
            .wants_snapshots = wants_snapshots,
            .events_sent = seen};
  }
  void update_hold() const { connection->hold(is_slowed || awaits_reply); }
};

// Decides who may connect, hangs up on those who never say hello, and slows those who ask too much.
class Clients {
 public:
  Clients(const Limits& limits, Outbox& outbox)
      : limits_(limits), outbox_(outbox), addresses_(limits) {}

  Result<> admit(std::shared_ptr<Connection> connection, const std::string& origin, Millis now);
  // It turns out to be at another address. After a refusal it stays where it was.
  Result<> relocate(ConnectedClient& client, const std::string& origin, Millis now);
  // Its connection is closed once all that it is owed has been sent.
  void forget(ConnectedClient& client);
  [[nodiscard]] ConnectedClient& at(const Connection& connection) const {
    return *clients_.at(&connection);
  }
  // Sends each this last line. Nothing may use a client afterwards.
  void close_all(std::string_view farewell);

  // One of these follows each line. `cost` is in ordinary requests.
  void note_stranger(ConnectedClient& client);
  void charge(ConnectedClient& client, double cost, Millis now);

  void advance(Millis now);
  [[nodiscard]] std::optional<Millis> deadline() const;

 private:
  void set_alarm(ConnectedClient& client, std::optional<Millis> due);
  void hang_up_on_stranger(ConnectedClient& client);

  const Limits& limits_;
  Outbox& outbox_;
  AddressLimits addresses_;
  std::unordered_map<const Connection*, std::shared_ptr<ConnectedClient>> clients_;
  std::set<std::pair<Millis, ConnectedClient*>> alarms_;
};

}  // namespace wordhall::protocol
