#pragma once

#include <functional>
#include <set>
#include <stop_token>

#include "platform/event_file.hpp"
#include "protocol/host/hall/limits.hpp"
#include "protocol/host/hall/organiser.hpp"
#include "protocol/host/hall/tutor.hpp"
#include "protocol/host/transport/connection.hpp"
#include "protocol/messages/help.hpp"

namespace wordhall::protocol {

struct Moment {
  Millis now = 0;         // Never goes back.
  std::int64_t date = 0;  // Seconds since 1970.
};

struct HallSettings {
  // The host's own table, which opens again after each game.
  struct Match {
    int seats = 2;
    std::vector<std::string> bot_levels;
    std::optional<int> games;  // The hall closes after this many.
    int resumed_game = 0;      // The patron's unfinished one, with which it begins.
    std::string patron;        // The person who owns it, if it is held for somebody.
  };

  Rules rules;  // Of the match, and of any table whose owner chooses no others.
  Lexicon lexicon;
  std::optional<Match> match;
  Secret secret;  // Every table's secret derives from it.
  std::string password;
  std::optional<std::string> url;  // Of its page, as other computers reach it.
  bool share_dictionary = true;
  bool durable = false;          // Its games outlast it.
  bool will_return = false;      // When it closes, players should wait for it to be started again.
  std::optional<int> keep_days;  // How long finished games are kept.
  std::optional<int> idle_days;  // A game in which nothing happens for so long is abandoned.
  // If given, only these unfinished games are taken up. The others stay in the store as they are.
  std::optional<std::set<int>> games_to_restore;
  Limits limits;

  std::function<Moment()> clock;
  // Called on another thread when the hall wants `advance` called.
  std::function<void()> wake;

  // Starts a bot process, which connects like anyone else. The host knows no more of it.
  std::vector<std::string> bot_levels;
  std::function<void(const Player& bot, const std::string& secret)> start_bot;
  // These two are called on threads of their own. The second should give up soon after a stop.
  MoveFinder find_moves;
  std::function<Result<Analysis>(const Rules&, const Lexicon&, const std::string& gcg,
                                 const std::stop_token&)>
      analyse;

  std::shared_ptr<const Tutor> tutor;
  std::shared_ptr<const Meanings> meanings;
  bool is_for_study = false;   // It is one person's, and has no tables.
  std::string opening_record;  // That they named.
  std::shared_ptr<EventFile> event;
  Organiser* organiser = nullptr;
  Connection* display = nullptr;  // A spectator of the match whom nobody sees.
  // Told what clients do, without anything that a player should not see.
  std::function<void(std::string_view line)> log;
  // Told what the operator must know even with no log.
  std::function<void(std::string_view line)> warn;
  // Called when a game ends, or is lost because a hall that stores nothing closes.
  std::function<void(int table, const std::optional<Outcome>&,
                     const std::optional<std::string>& gcg)>
      on_game_over;
};

}  // namespace wordhall::protocol
