#pragma once

#include <chrono>

#include "protocol/messages/requests.hpp"

namespace wordhall::protocol {

// What a client knows of one table, built from the host's notices. Its text is safe to print.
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

  // A "table" notice starts it afresh. Notices about other tables are passed over.
  Result<> apply(const Notice& notice);

  [[nodiscard]] const Info& info() const { return info_; }
  [[nodiscard]] const Preset& preset() const { return preset_; }
  [[nodiscard]] const std::shared_ptr<const Rules>& rules() const { return preset_.rules(); }
  [[nodiscard]] const std::string& nick_of(Seat seat) const { return info_.players[index(seat)]; }
  [[nodiscard]] bool lists_me() const { return std::ranges::count(info_.players, nick_) > 0; }
  [[nodiscard]] bool is_last_game() const { return info_.games && info_.number == info_.games; }

  [[nodiscard]] bool started() const { return state_.events > 0; }
  [[nodiscard]] bool has_ended() const { return state_.has_ended; }
  [[nodiscard]] const TableState& state() const { return state_; }
  [[nodiscard]] const GameStatus& status() const { return status_; }
  [[nodiscard]] const Scoreboard& players() const { return status_.players; }
  // Once the table has been described. Until the start, it has had no event.
  [[nodiscard]] const AnyView& game() const { return game_; }
  // Null unless that kind of game has started here.
  template <class View>
  [[nodiscard]] const View* game_as() const {
    return started() ? std::get_if<View>(&game_) : nullptr;
  }
  [[nodiscard]] bool takes_turns() const { return protocol::takes_turns(rules()->game); }

  [[nodiscard]] std::optional<Seat> seat() const { return seat_; }
  [[nodiscard]] bool is_playing() const {
    return seat_ && !has_ended() && !players()[*seat_].resigned;
  }
  // In a game without turns, for as long as this player may move.
  [[nodiscard]] bool has_turn() const;
  // The newest that can be answered now.
  [[nodiscard]] std::optional<Poll> poll_for_me() const;
  // Who said no to that poll, if it is the last to which anybody did.
  [[nodiscard]] std::optional<Seat> objector_to(int poll) const;
  [[nodiscard]] Outcome outcome() const;

  // Milliseconds left by seat, as they stand now.
  [[nodiscard]] ClockTimes clocks() const;
  // For a position of the past.
  void stop_clocks() { clocks_heard_.reset(); }

  [[nodiscard]] bool looks_like_move(std::string_view line) const;
  // A line that a person typed, in the game's notation.
  [[nodiscard]] Result<std::string> read_typed(std::string_view line, bool at_keyboard) const;
  // It can act on this turn only. If it is made, it lets a play stand that awaits a challenge, or
  // any play in a slow game.
  [[nodiscard]] request::Move move_request(std::string_view notation) const;

 private:
  void open(const notice::Table& table);
  void follow(const notice::Presence& presence);
  Result<> follow(const TableEvent& event);
  Result<> follow_in_game(const TableEvent& event);
  Result<> replay_game();
  void start(const notice::Started& started);
  void hear_clocks(const std::optional<ClockTimes>& clocks);

  std::string nick_;
  Info info_;
  Preset preset_;
  std::optional<Seat> seat_;
  AnyView game_ = std::variant_alternative_t<0, AnyView>(nullptr, {});
  GameStatus status_;
  TableState state_;
  std::vector<TableEvent> log_;  // Only where moves can be undone.
  std::optional<std::pair<int, Seat>> last_objection_;
  ClockTimes clocks_;  // As last heard, and when.
  std::optional<std::chrono::steady_clock::time_point> clocks_heard_;
};

// Whether every word that the poll asks about is in the dictionary.
bool knows_words(const Lexicon& lexicon, const Poll& poll);

}  // namespace wordhall::protocol
