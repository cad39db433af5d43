#pragma once

#include <deque>

#include "platform/worker.hpp"
#include "protocol/host/hall/bans.hpp"
#include "protocol/host/hall/clients.hpp"
#include "protocol/host/hall/daily_games.hpp"
#include "protocol/host/hall/hall_settings.hpp"
#include "protocol/host/hall/hosted_event.hpp"
#include "protocol/host/hall/ratings.hpp"
#include "protocol/host/hall/searches.hpp"
#include "protocol/host/hall/tables.hpp"
#include "protocol/host/store/daily_rows.hpp"

namespace wordhall::protocol {

// Where the host's own match stands.
struct MatchProgress {
  std::optional<int> table;
  int games_played = 0;
};

// Those who are going through a finished game together.
struct Room {
  std::string leader;
  std::set<std::string> members;
  std::optional<reply::Sheet> shown;
};

// The parts of a hall. Each keeps its own data in order. What involves several is a function that
// takes this, in a file named after that job.
struct HallState {
  // Reads the accounts and bans, so it may throw as the database does.
  HallState(HallSettings its_settings, const std::shared_ptr<Database>& database,
            std::shared_ptr<Database> for_reading);

  const HallSettings settings;
  const Preset usual_rules{settings.rules};
  const std::shared_ptr<const Lexicon> lexicon = std::make_shared<const Lexicon>(settings.lexicon);
  const Document tiles = document_of(settings.rules.tiles);
  Moment moment = settings.clock();  // Read at the start of each step.

  Users users;
  Bans bans;
  Ratings ratings{users};
  Tables tables;
  MatchProgress match;
  std::set<std::string> running_bots;
  // Counts a copy for each listener, so that the traffic does not grow with the square of them.
  Allowance public_chat{Limits::kPublicCopiesASecond, 10 * Limits::kPublicCopiesASecond};
  std::deque<std::pair<Millis, std::string>> departures;   // Of devices that may yet resume.
  std::map<std::string, std::string> dictionary_files;     // By fingerprint, made when asked for.
  std::map<int, std::set<std::string>> awaiting_analysis;  // By game.
  std::set<int> damaged_games;  // Unfinished ones, which were set aside at the start.
  std::set<std::string> warnings_given;
  std::map<int, Room> rooms;  // By game.
  std::optional<HostedEvent> club;
  std::int64_t daily_day = moment.date / kSecondsADay;
  DailyAttempts daily_attempts;

  StoreWriter store;
  Outbox outbox{store};
  Clients clients{settings.limits, outbox};
  const std::shared_ptr<const Meanings> meanings =
      settings.meanings ? settings.meanings : std::make_shared<const Meanings>(settings.lexicon);
  // These three are for `lookups` alone.
  std::shared_ptr<Database> reading;
  WordFinder word_finder{settings.lexicon, settings.rules.tiles};
  std::shared_ptr<const DailyGames> daily_games;
  Worker lookups{settings.wake};
  Worker analyses{settings.wake};
  Searches searches{settings.wake};

  void log(const User& user, std::string_view deed) const;
  // These tell the operator, the first time.
  void warn_once(const std::string& warning);
  void report_damage(const Error& damage);
};

// The "no help" rules. An adjourned game binds only what is asked about that game itself.
Result<> check_help_for(Help help, const HallState& hall, const User& user,
                        const Table* asked_about = nullptr);

}  // namespace wordhall::protocol
