#pragma once

#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "engine/base/json.hpp"
#include "engine/crossword/view.hpp"
#include "protocol/messages/crossword_events.hpp"
#include "protocol/messages/wire.hpp"

namespace wordhall::protocol {

namespace notice {

struct NewTable {};
struct Presence {
  std::string nick;
  std::string status;
  int free_seats = 0;
};
struct Chat {
  std::string from;
  std::string text;
};
// The events have caught up with the game, and somebody is to move.
struct Turn {};
struct Closing {
  std::string reason;
};
struct Unknown {};

}  // namespace notice

using Notice = std::variant<notice::NewTable, notice::Presence, notice::Chat, Event, notice::Turn,
                            notice::Closing, notice::Unknown>;

// What a client knows of its table, built from the host's notices. Its text is safe to print.
class TableMirror {
 public:
  struct Info {
    int id = 0;
    int seats = 0;
    int number = 0;            // Of this game, from 1.
    std::optional<int> games;  // In the match, if that is fixed.
    DictionaryInfo dictionary;
    std::vector<std::string> players;  // In seat order once the game has started.
  };

  // A spectator's nickname is not among the players.
  explicit TableMirror(std::string nick) : nick_(std::move(nick)) {}

  Result<Notice> apply(const Json& message);

  [[nodiscard]] const Info& info() const { return info_; }
  // The same object for as long as the tables' rules stay the same.
  [[nodiscard]] const std::shared_ptr<const Rules>& rules() const { return rules_; }
  [[nodiscard]] const View& view() const { return view_; }
  [[nodiscard]] const std::optional<Play>& last_play() const { return last_play_; }
  [[nodiscard]] const std::string& nick_of(Seat seat) const { return info_.players[index(seat)]; }
  [[nodiscard]] bool started() const { return !view_.table.seats.empty(); }
  [[nodiscard]] bool is_last_game() const { return info_.number == info_.games; }
  [[nodiscard]] Outcome outcome() const { return outcome_of(view_.table, info_.players); }
  // The fields of a "move" request that can act on this turn only.
  [[nodiscard]] Json move_request(const Move& move) const;

 private:
  Result<Notice> read(const Json& message);
  Result<Notice> open_table(const Json& message);
  Result<Notice> follow_event(const Json& message);
  Result<> read_players(const Json& message, const char* key);

  std::string nick_;
  Info info_;
  Json rules_source_;
  std::shared_ptr<const Rules> rules_;
  View view_;
  std::optional<Play> last_play_;
  int events_seen_ = 0;
};

}  // namespace wordhall::protocol
