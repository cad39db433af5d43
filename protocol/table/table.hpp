#pragma once

#include <functional>

#include "protocol/table/gathering.hpp"
#include "protocol/table/sitting.hpp"

namespace wordhall::protocol {

// One game's place in the hall, from its gathering to its end, with everyone who follows it.
// Changes reach them at `publish`, so that a reply goes out before what its request caused.
class Table {
 public:
  struct Settings {
    int id = 0;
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
  };
  using Deliver = std::function<void(const std::string& nick, const Json& notice)>;

  Table(Settings settings, Gathering gathering, Lexicon lexicon, const Secret& secret);
  Table(Settings settings, std::unique_ptr<Sitting> sitting, Millis now);

  [[nodiscard]] const Settings& settings() const { return settings_; }
  [[nodiscard]] const Rules& rules() const {
    return sitting_ ? sitting_->fixture().rules : gathering_.rules;
  }
  [[nodiscard]] const Lexicon& lexicon() const { return lexicon_; }
  [[nodiscard]] const Gathering& gathering() const { return gathering_; }
  // Null until the game starts.
  [[nodiscard]] Sitting* sitting() const { return sitting_.get(); }
  [[nodiscard]] const std::vector<Player>& players() const {
    return sitting_ ? sitting_->fixture().players : gathering_.players;
  }
  [[nodiscard]] bool seats_player(const std::string& nick) const;
  [[nodiscard]] bool is_followed_by(const std::string& nick) const {
    return followers_.contains(nick);
  }
  [[nodiscard]] std::vector<std::string> followers() const;
  [[nodiscard]] std::size_t follower_count() const { return followers_.size(); }
  [[nodiscard]] const std::set<std::string>& guests() const { return guests_; }
  void admit(const std::string& nick) { guests_.insert(nick); }
  [[nodiscard]] bool admits(const std::string& nick) const;
  // The "table" notice, and the shorter entry in the list of tables.
  [[nodiscard]] Json description() const;
  [[nodiscard]] Json listing() const;

  // Takes a seat without following the table, which a bot that is still starting cannot do yet.
  Result<> seat(const Player& player);
  // Events after number `seen` will be sent.
  void follow(const std::string& nick, std::size_t seen, bool quietly = false);
  void drop(const std::string& nick, Millis now);
  void leave(const std::string& nick, Millis now);
  void invite(const std::string& nick, Millis lapses);
  // True if there was an invitation to answer.
  bool settle_invitation(const std::string& nick, std::string_view how);
  Result<> propose(Rules rules, std::optional<int> seats, bool is_private);
  void agree(const std::string& nick);
  void note_activity(std::int64_t date) { settings_.last_active = date; }
  Result<> start(Millis now, std::int64_t date);
  void announce(Json notice) { announcements_.push_back(std::move(notice)); }
  // To follow the game's events rather than precede them.
  void announce_last(Json notice) { last_words_.push_back(std::move(notice)); }

  [[nodiscard]] std::optional<Millis> deadline() const;
  // Lets time pass, and starts the game if it is ready.
  void advance(Millis now, std::int64_t date);
  void publish(Millis now, const Deliver& deliver);

 private:
  struct Follower {
    std::size_t events_sent = 0;
    bool introduced = false;
  };

  void announce_presence(const std::string& nick, std::string_view status);
  [[nodiscard]] bool has_hosts_settings() const {
    return settings_.match_number && settings_.patron.empty();
  }
  void choose_owner();
  void bring_up_to_date(const std::string& nick, Follower& follower, Millis now,
                        const Deliver& deliver) const;

  Settings settings_;
  Gathering gathering_;
  Lexicon lexicon_;
  Secret secret_;
  std::unique_ptr<Sitting> sitting_;
  std::map<std::string, Follower> followers_;
  std::set<std::string> guests_;  // Everyone who has been invited.
  std::set<std::string> missed_;  // Players known to be away.
  std::vector<Json> announcements_;
  std::vector<Json> last_words_;
};

}  // namespace wordhall::protocol
