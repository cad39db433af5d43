#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "engine/base/json.hpp"
#include "engine/crossword/view.hpp"
#include "protocol/messages/boggle_round.hpp"
#include "protocol/messages/crossword_events.hpp"
#include "protocol/messages/table_state.hpp"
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
  std::string to;  // If it is private.
};
// The events have caught up with the game.
struct Turn {};
struct Closing {
  std::string reason;
};
// A notice that the mirror has no more to say about, or does not know.
struct Other {};

}  // namespace notice

using Notice = std::variant<notice::NewTable, notice::Presence, notice::Chat, Event, notice::Turn,
                            notice::Closing, notice::Other>;

// What a client knows of its table, built from the host's notices. Its text is safe to print.
class TableMirror {
 public:
  struct Info {
    int id = 0;
    int seats = 0;
    std::string owner;
    bool is_private = false;
    int revision = 0;           // Of the settings.
    bool waiting = false;       // It had not started when the host last described it.
    std::optional<int> number;  // Of this game in the host's own match, from 1.
    std::optional<int> games;   // In that match, if that is fixed.
    std::string shuffle_hash;
    DictionaryInfo dictionary;
    std::vector<std::string> players;    // In seat order once the game has started.
    std::vector<std::string> bots;       // Once it has started.
    std::vector<std::string> invited;    // Until then: those who have not answered,
    std::vector<std::string> undecided;  // and those who have not accepted the settings.
  };

  // A spectator's nickname is not among the players.
  explicit TableMirror(std::string nick) : nick_(std::move(nick)) {}

  Result<Notice> apply(const Json& message);

  [[nodiscard]] const Info& info() const { return info_; }
  [[nodiscard]] const std::shared_ptr<const Rules>& rules() const { return rules_; }
  [[nodiscard]] const View& view() const { return view_; }
  [[nodiscard]] const std::optional<Play>& last_play() const { return last_play_; }
  [[nodiscard]] const std::string& nick_of(Seat seat) const { return info_.players[index(seat)]; }
  [[nodiscard]] bool started() const { return !view_.table.seats.empty(); }
  [[nodiscard]] bool is_last_game() const { return info_.games && info_.number == info_.games; }
  [[nodiscard]] const TableState& state() const { return state_; }
  // Milliseconds left by seat, as they stand now.
  [[nodiscard]] std::vector<std::int64_t> clocks() const;
  // For a position of the past.
  void stop_clocks() { clocks_heard_.reset(); }
  [[nodiscard]] int events_seen() const { return events_seen_; }
  [[nodiscard]] bool lists_me() const { return std::ranges::count(info_.players, nick_) > 0; }
  [[nodiscard]] bool is_playing() const {
    return view_.seat && !view_.table.ending && !view_.table[*view_.seat].resigned;
  }
  // In Boggle, for as long as this player may look for words.
  [[nodiscard]] bool has_turn() const;
  // Once a game of Boggle has started.
  [[nodiscard]] const std::optional<BoggleRound>& boggle() const { return boggle_; }
  // The newest that can be answered now, with its number.
  [[nodiscard]] std::optional<std::pair<int, Poll>> poll_for_me() const;
  [[nodiscard]] Outcome outcome() const;
  // The fields of a "move" request that can act on this turn only. It lets a play stand that
  // awaits a challenge, or any play in a slow game, but only if the move is accepted.
  [[nodiscard]] Json move_request(std::string_view notation) const;

 private:
  Result<Notice> read(const Json& message);
  Result<Notice> open_table(const Json& message);
  Result<Notice> follow_event(const Json& message);
  void read_gathering(const Json& message);

  std::string nick_;
  Info info_;
  std::shared_ptr<const Rules> rules_;
  View view_;
  TableState state_;
  std::optional<BoggleRound> boggle_;
  std::vector<std::int64_t> clocks_;  // As last heard, and when.
  std::optional<std::chrono::steady_clock::time_point> clocks_heard_;
  std::optional<Play> last_play_;
  int events_seen_ = 0;
};

// Whether every word that the poll asks about is in the dictionary.
bool knows_words(const Lexicon& lexicon, const Poll& poll);

}  // namespace wordhall::protocol
