#pragma once

#include <map>
#include <set>

#include "protocol/host/store/database.hpp"
#include "protocol/host/table/attendance.hpp"
#include "protocol/messages/stored.hpp"

// The store's rows about games. Those that read take the database's lock themselves; those that
// write belong inside `Database::write`.

namespace wordhall::protocol {

// A game as text that has yet to be read.
struct GameRows {
  int id = 0;
  std::string setup;
  std::int64_t started = 0;
  std::int64_t last_active = 0;
  bool is_private = false;
  bool finished = false;
  std::string summary;
  std::vector<std::string> events;
  // A private game can be read by its players, and by those who were invited to it or shown it.
  std::set<std::string> readers;
};

int last_game_id(Database& database);
std::vector<int> all_games(Database& database);
std::vector<int> unfinished_games(Database& database);
std::optional<GameRows> load_game(Database& database, int id);
// By seat, for those that have any.
std::map<int, Absence> load_absences(Database& database, int game);
// The summaries of finished games that `reader` may see, newest first, each with its number.
std::vector<std::pair<int, std::string>> load_summaries(Database& database,
                                                        const std::string& reader,
                                                        const std::string& player, int before,
                                                        int count);
// Nothing if there is none that can be read.
std::optional<Analysis> load_analysis(Database& database, int game);
// Kept so that a game can go on with its own words after the host has changed its dictionary.
// Empty if there is none.
std::string load_dictionary(Database& database, const std::string& fingerprint);
// Of the host's match that has this description.
int load_match_progress(Database& database, const std::string& kind);

void add_game(Database& database, const StoredSetup& setup);
void add_event(Database& database, int game, std::int64_t date, TableEvent event);
void add_reader(Database& database, int game, const std::string& nick, bool played);
void save_absence(Database& database, int game, int seat, const Absence& absence);
void finish_game(Database& database, std::int64_t date, const GameSummary& summary);
void save_analysis(Database& database, int game, const Analysis& analysis);
void save_dictionary(Database& database, const Lexicon& lexicon);
void save_match_progress(Database& database, const std::string& kind, int games_played);
void forget_games_finished_before(Database& database, std::int64_t date, int most);

}  // namespace wordhall::protocol
