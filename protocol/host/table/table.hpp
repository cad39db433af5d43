#pragma once

#include "protocol/host/table/audience.hpp"
#include "protocol/host/table/seating.hpp"

namespace wordhall::protocol {

// As a table plays them: a game that its owner can end at will is never rated.
Preset rules_in_force(const Preset& preset);

// One game's place in the hall, from its first seat to its end, with everyone who follows it.
// Changes reach them at `publish`, so that a reply goes out before what its request caused.
class Table {
 public:
  struct Settings {
    int id = 0;
    Preset rules;
    std::shared_ptr<const Lexicon> lexicon;
    std::string owner;  // Empty until a person sits down.
    bool is_private = false;
    // For the host's own table: which game of the match this is, and of how many.
    std::optional<int> match_number;
    std::optional<int> match_games;
    // Whoever that match is held for, who owns its tables as if they had opened them.
    std::string patron;
    bool share_dictionary = true;
    std::int64_t started = 0;  // Seconds since 1970.
    std::int64_t last_active = 0;
    std::function<int(const std::string& nick, GameKind)> rating_of;  // Until it starts.
  };

  Table(Settings settings, Seating seating, const Secret& secret);
  // From the store. Nobody is here yet.
  Table(Settings settings, std::unique_ptr<RunningGame> game, Millis now);

  [[nodiscard]] int id() const { return settings_.id; }
  [[nodiscard]] const Settings& settings() const { return settings_; }
  [[nodiscard]] const Rules& rules() const { return *settings_.rules; }
  [[nodiscard]] const Lexicon& lexicon() const { return *settings_.lexicon; }
  [[nodiscard]] const Seating& seating() const { return seating_; }
  [[nodiscard]] const Audience& audience() const { return audience_; }
  // Null until the game starts.
  [[nodiscard]] RunningGame* game() { return game_.get(); }
  [[nodiscard]] const RunningGame* game() const { return game_.get(); }
  [[nodiscard]] const std::vector<Player>& players() const {
    return game_ ? game_->setup().players : seating_.players;
  }
  [[nodiscard]] int free_seats() const { return game_ ? 0 : seating_.free_seats(rules()); }
  // Once the game has started, and also after they have resigned.
  [[nodiscard]] std::optional<Seat> seat_of(const std::string& nick) const {
    return game_ ? game_->seat_of(nick) : std::nullopt;
  }
  [[nodiscard]] bool seats_player(const std::string& nick) const;
  [[nodiscard]] bool is_followed_by(const std::string& nick) const { return audience_.has(nick); }
  // Everyone who has been invited.
  [[nodiscard]] const std::set<std::string>& guests() const { return guests_; }
  void admit(const std::string& nick) { guests_.insert(nick); }
  [[nodiscard]] bool admits(const std::string& nick) const;
  // A private table's link carries its key.
  [[nodiscard]] bool opens_to(const std::string& key) const;

  [[nodiscard]] TableInfo description() const;
  [[nodiscard]] TableListing listing() const;
  // For one of its players, this also says whether the game waits for them.
  [[nodiscard]] TableListing listing_for(const std::string& nick) const;
  [[nodiscard]] notice::Snapshot snapshot_for(const std::string& nick, Millis now) const;

  // Whether a newcomer could sit down.
  [[nodiscard]] Result<> check_has_seat() const;
  // Takes a seat without following the table, which a bot that is still starting cannot do yet.
  Result<> seat(const Player& player);
  enum class Arrival : bool { kAnnounced, kQuiet };
  void follow(Audience::Follower follower, Arrival arrival);
  // What becomes of a seat at a table that has not started, when its player goes offline.
  enum class WaitingSeat : bool { kFreed, kHeld };
  // One of their connections has gone. They stay while another follows the table.
  void drop(const std::string& nick, const Connection& connection, bool is_still_online,
            WaitingSeat waiting_seat, Millis now);
  void leave(const std::string& nick, Millis now);

  void invite(const std::string& nick, Millis lapses);
  // True if there was an invitation to answer. The others are told of any `answer`.
  bool settle_invitation(const std::string& nick, std::optional<PresenceStatus> answer);
  Result<> propose(const Preset& rules, std::optional<int> seats, bool is_private);
  // It has not started, and never will.
  [[nodiscard]] bool is_deserted() const;
  // Frees the seats that were reserved, which closes it.
  void cancel();
  void agree(const std::string& nick);
  void note_activity(std::int64_t date) { settings_.last_active = date; }
  Result<> start(Millis now, std::int64_t date);
  // Makes a restored table the host's own again.
  void join_match(int number, std::optional<int> games);

  void announce(const Notice& notice) { audience_.announce(notice); }
  void announce_last(const Notice& notice) { audience_.announce_last(notice); }

  [[nodiscard]] std::optional<Millis> deadline() const;
  // Lets time pass, and starts the game if it is ready.
  void advance(Millis now, std::int64_t date);
  void publish(Millis now, const Audience::Deliver& deliver);

 private:
  void announce_presence(const std::string& nick, PresenceStatus status);
  [[nodiscard]] bool has_hosts_settings() const {
    return (settings_.match_number && settings_.patron.empty()) || !seating_.reserved.empty();
  }
  // Sets the handicaps that follow from the ratings of those seated, if the rules have such.
  void weigh_players();
  void change_rules(Rules rules);
  void put_in_order(std::vector<Player>& players) const;
  void choose_owner();
  void hold_seat(const std::string& nick, Millis now);

  Settings settings_;
  Seating seating_;
  Secret secret_;
  std::string key_;  // A restored table has none.
  std::unique_ptr<RunningGame> game_;
  Audience audience_;
  std::set<std::string> guests_;
  bool is_cancelled_ = false;
  std::set<std::string> missed_;  // Players known to be away.
};

}  // namespace wordhall::protocol
