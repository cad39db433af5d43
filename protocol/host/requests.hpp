#pragma once

#include <map>
#include <string_view>

#include "protocol/host/floor.hpp"

// What a user who has said hello may ask. docs/protocol.md describes each.
namespace wordhall::protocol {

struct Request {
  Floor& floor;
  User& user;
  const Json& fields;

  [[nodiscard]] Millis now() const { return floor.moment().now; }
  // Anyone may take a guest's name next, so a guest reads only what is public.
  [[nodiscard]] std::string reader() const { return user.is_guest() ? "" : user.nick; }
  // The one that it names, or else the user's latest. A private table does not exist for outsiders.
  [[nodiscard]] Result<Table*> table() const;
  [[nodiscard]] Result<Table*> own_table() const;
  [[nodiscard]] Result<User*> online_user(const std::string& nick) const;
};

// "playing", "closed" (not open for games), "invited", "watching" or "idle".
std::string_view status_of(const Floor& floor, const User& user);
// Their profile with that status, or "offline".
Json listing_of(const Floor& floor, const User& user);
// For one of its players, this also says whether the game waits for them.
Json listing_for(const Table& table, const std::string& nick);

// A handler returns the reply's fields.
using Handlers = std::map<std::string_view, Result<Json> (*)(const Request&)>;
Handlers lobby_requests();
Handlers seating_requests();
Handlers game_requests();
// Those that are left where a steward arranges the games.
Handlers stewarded(Handlers all);

// These need the store, so each returns the work to do on its thread.
using Lookup = std::function<Result<Json>(Records&)>;
using Lookups = std::map<std::string_view, Result<Lookup> (*)(const Request&)>;
Lookups archive_requests();

}  // namespace wordhall::protocol
