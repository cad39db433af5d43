#pragma once

#include "protocol/host/hall/hall_state.hpp"

namespace wordhall::protocol {

// Who is asking, for a request from a client that has said hello.
struct Caller {
  HallState& hall;
  ConnectedClient& client;
  User& user;

  [[nodiscard]] Millis now() const { return hall.moment.now; }
  // Anyone may take a guest's name next, so a guest reads only what is public.
  [[nodiscard]] std::string reader() const { return user.is_guest() ? "" : user.nick; }

  // The one named, or else the client's latest. A private table does not exist for outsiders.
  [[nodiscard]] Result<const Table*> find_table(std::optional<int> named) const;
  // Likewise, to be changed.
  [[nodiscard]] Result<Table*> table(std::optional<int> named) const;
  [[nodiscard]] Result<Table*> own_table(std::optional<int> named) const;
  [[nodiscard]] Result<const HostedEvent*> club() const;
  // In a game that has started.
  [[nodiscard]] Result<Seat> seat_at(const Table& table) const;
};

inline reply::Done done_at(const Table& table) { return {.table = table.id()}; }

}  // namespace wordhall::protocol
