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
    bool wants_snapshots = false;
    std::size_t events_sent = 0;
    bool knows_table = false;
  };

  // What there is to tell.
  struct Source {
    std::function<TableInfo()> describe;
    std::function<notice::Snapshot(const std::string& nick)> snapshot_for;
    const RunningGame* game = nullptr;  // Null until the start.
    Millis now = 0;
  };

  [[nodiscard]] const std::vector<Follower>& followers() const { return followers_; }
  [[nodiscard]] bool has(const std::string& nick) const;
  [[nodiscard]] std::size_t people() const;

  // Events after its `events_sent` will be sent, once the table has been described again.
  void add(Follower follower);
  // Each is true if there was such a follower.
  bool remove(const Connection& connection);
  bool remove(const std::string& nick);
  void describe_table_again();

  void announce(const Notice& notice);
  // To follow the game's events rather than precede them.
  void announce_last(const Notice& notice);

  // Sends each follower what it has not had.
  void publish(const Source& source, const Deliver& deliver);

 private:
  std::vector<Follower> followers_;
  std::vector<Line> announcements_;
  std::vector<Line> last_words_;
};

}  // namespace wordhall::protocol
