#pragma once

#include <memory>
#include <string>
#include <vector>

#include "engine/base/json.hpp"
#include "protocol/host/game.hpp"
#include "protocol/host/link.hpp"

namespace wordhall::protocol {

// The seats and the audience of one game, of any kind. Changes reach them at `publish`, so that the
// reply to a request goes out before what the request caused.
class Table {
 public:
  struct Settings {
    int id = 0;
    int seats = 0;
    std::vector<std::string> reserved_for;  // Nicknames whose seats nobody else may take.
    Json description;                       // The "table" notice.
    Secret secret;                          // Decides the order of play and the draws.
  };

  Table(const GameSetup& setup, Settings settings)
      : setup_(setup), settings_(std::move(settings)) {}

  [[nodiscard]] int id() const { return settings_.id; }
  // Null until the seats are full.
  [[nodiscard]] const Game* game() const { return game_.get(); }
  [[nodiscard]] bool keeps_seat_for(const std::string& nick) const;
  [[nodiscard]] std::vector<std::pair<Link*, std::string>> spectators() const;

  // Takes a free seat, or the one that was kept. Events after number `seen` will follow.
  Result<> sit(Link& link, const std::string& nick, std::size_t seen);
  Result<> watch(Link& link, const std::string& nick, std::size_t seen);
  void leave(const Link& link);
  Result<> act(const std::string& nick, std::string_view type, const Json& request);

  void publish();

 private:
  struct Member {
    Link* link = nullptr;
    std::string nick;
    std::size_t events_sent = 0;
    bool introduced = false;
  };

  [[nodiscard]] std::optional<Seat> seat_of(const std::string& nick) const;
  [[nodiscard]] int free_seats_for(const std::string& nick) const;
  void admit(Link& link, const std::string& nick, std::size_t seen);
  void announce_presence(const std::string& nick, std::string_view status);
  void start();
  void bring_up_to_date(Member& member) const;
  void send(const Member& member, const Json& message, std::size_t sequence = 0) const;

  const GameSetup& setup_;
  Settings settings_;
  std::vector<std::string> players_;  // In seat order once the game has started.
  std::vector<Member> members_;       // Everyone connected, seated or not.
  std::vector<Json> announcements_;
  std::unique_ptr<Game> game_;
};

}  // namespace wordhall::protocol
