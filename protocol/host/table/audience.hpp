#pragma once

#include <functional>

#include "protocol/host/table/running_game.hpp"
#include "protocol/host/transport/connection.hpp"

namespace wordhall::protocol {

// The connections that follow a table, and how much each has been told. It alone decides who sees
// an event's secret. A notice is encoded once for all who see it alike.
class Audience {
 public:
  using Deliver = std::function<void(Connection&, const Line&)>;

  struct Follower {
    std::string nick;
    Connection* connection = nullptr;
    std::size_t events_sent = 0;
    bool knows_table = false;
  };

  [[nodiscard]] const std::vector<Follower>& followers() const { return followers_; }
  [[nodiscard]] bool has(const std::string& nick) const;
  [[nodiscard]] std::size_t people() const;

  // Events after number `seen` will be sent, once the table has been described again.
  void add(const std::string& nick, Connection& connection, std::size_t seen);
  // Each is true if there was such a follower.
  bool remove(const Connection& connection);
  bool remove(const std::string& nick);
  void describe_table_again();

  void announce(const Notice& notice);
  // To follow the game's events rather than precede them.
  void announce_last(const Notice& notice);

  // Sends each follower what it has not had. `game` is null until the start.
  void publish(const std::function<TableInfo()>& describe, const RunningGame* game, Millis now,
               const Deliver& deliver);

 private:
  std::vector<Follower> followers_;
  std::vector<Line> announcements_;
  std::vector<Line> last_words_;
};

}  // namespace wordhall::protocol
