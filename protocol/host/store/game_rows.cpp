#include "protocol/host/store/game_rows.hpp"

#include "protocol/host/store/query.hpp"
#include "protocol/messages/codec.hpp"

namespace wordhall::protocol {
namespace {

std::vector<int> numbers_from(Database& database, const char* sql) {
  std::vector<int> numbers;
  database.read([&] {
    for (Query row(database, sql); row.next_row();) numbers.push_back(row.number(0));
  });
  return numbers;
}

// Empty if there is no row.
std::string text_from(Database& database, const char* sql, const auto& key) {
  std::string text;
  database.read([&] {
    if (Query row(database, sql, key); row.next_row()) text = row.text(0);
  });
  return text;
}

}  // namespace

int last_game_id(Database& database) {
  return numbers_from(database,
                      "SELECT coalesce(max(seq), 0) FROM sqlite_sequence WHERE name = 'games'")
      .front();
}

std::vector<int> all_games(Database& database) {
  return numbers_from(database, "SELECT id FROM games ORDER BY id");
}

std::vector<int> unfinished_games(Database& database) {
  return numbers_from(database, "SELECT id FROM games WHERE finished IS NULL");
}

std::optional<GameRows> load_game(Database& database, int id) {
  std::optional<GameRows> found;
  database.read([&] {
    Query row(
        database,
        "SELECT setup, started, private, finished IS NOT NULL, summary FROM games WHERE id = ?",
        id);
    if (!row.next_row()) return;
    GameRows& game = found.emplace(GameRows{.id = id,
                                            .setup = row.text(0),
                                            .started = row.date(1),
                                            .last_active = row.date(1),
                                            .is_private = row.flag(2),
                                            .finished = row.flag(3),
                                            .summary = row.text(4)});
    for (Query event(database, "SELECT body, date FROM events WHERE game = ? ORDER BY seq", id);
         event.next_row();) {
      game.events.push_back(event.text(0));
      game.last_active = std::max(game.started, event.date(1));
    }
    for (Query reader(database, "SELECT nick FROM readers WHERE game = ?", id); reader.next_row();)
      game.readers.insert(reader.text(0));
  });
  return found;
}

std::map<int, Absence> load_absences(Database& database, int game) {
  std::map<int, Absence> by_seat;
  database.read([&] {
    Query row(database,
              "SELECT seat, left_first, has_dropped, came_online FROM absences WHERE game = ?",
              game);
    while (row.next_row()) {
      by_seat[row.number(0)] = {
          .left_first = row.flag(1), .has_dropped = row.flag(2), .came_online = row.flag(3)};
    }
  });
  return by_seat;
}

std::vector<std::pair<int, std::string>> load_summaries(Database& database,
                                                        const std::string& reader,
                                                        const std::string& player, int before,
                                                        int count) {
  // Each walks an index, so that neither reads more as the store grows.
  static constexpr const char* kOfAnybody = R"(
    SELECT id, summary FROM games WHERE id IN (
      SELECT * FROM (SELECT id FROM games INDEXED BY public_games
        WHERE NOT private AND finished IS NOT NULL AND id < ?3 ORDER BY id DESC LIMIT ?4)
      UNION SELECT * FROM (SELECT game FROM readers CROSS JOIN games ON id = game
        WHERE nick = ?1 AND finished IS NOT NULL AND game < ?3 ORDER BY game DESC LIMIT ?4))
    ORDER BY id DESC LIMIT ?4)";
  static constexpr const char* kOfOnePlayer = R"(
    SELECT id, summary FROM readers AS seat CROSS JOIN games ON id = seat.game
    WHERE seat.nick = ?2 AND seat.played AND finished IS NOT NULL AND seat.game < ?3
      AND (NOT private OR EXISTS (SELECT 1 FROM readers WHERE game = id AND nick = ?1))
    ORDER BY seat.game DESC LIMIT ?4)";
  std::vector<std::pair<int, std::string>> summaries;
  database.read([&] {
    Query row(database, player.empty() ? kOfAnybody : kOfOnePlayer, reader, player, before, count);
    while (row.next_row()) summaries.emplace_back(row.number(0), row.text(1));
  });
  return summaries;
}

std::optional<Analysis> load_analysis(Database& database, int game) {
  Result<Analysis> analysis = decode_stored<Analysis>(
      text_from(database, "SELECT body FROM analyses WHERE game = ?", game));
  return analysis ? std::optional(std::move(*analysis)) : std::nullopt;
}

std::string load_dictionary(Database& database, const std::string& fingerprint) {
  return text_from(database, "SELECT file FROM dictionaries WHERE fingerprint = ?", fingerprint);
}

int load_match_progress(Database& database, const std::string& kind) {
  return text::to_int(text_from(database, "SELECT games_played FROM matches WHERE kind = ?", kind))
      .value_or(0);
}

void add_game(Database& database, const StoredSetup& setup) {
  const TableListing& table = setup.table.info.listing;
  Query(database, "INSERT INTO games (id, setup, private, started) VALUES (?, ?, ?, ?)",
        table.table, encode_stored(setup), table.is_private ? 1 : 0, table.started.value_or(0))
      .run();
}

void add_event(Database& database, int game, std::int64_t date, TableEvent event) {
  event.table.reset();
  Query(database, "INSERT INTO events VALUES (?, ?, ?, ?)", game, event.seq, encode_stored(event),
        date)
      .run();
}

// The game may have been forgotten meanwhile.
void add_reader(Database& database, int game, const std::string& nick, bool played) {
  Query(database, "INSERT OR IGNORE INTO readers SELECT id, ?, ? FROM games WHERE id = ?", nick,
        played ? 1 : 0, game)
      .run();
}

void save_absence(Database& database, int game, int seat, const Absence& absence) {
  Query(database, "REPLACE INTO absences VALUES (?, ?, ?, ?, ?)", game, seat,
        absence.left_first ? 1 : 0, absence.has_dropped ? 1 : 0, absence.came_online ? 1 : 0)
      .run();
}

void finish_game(Database& database, std::int64_t date, const GameSummary& summary) {
  Query(database, "UPDATE games SET finished = ?, summary = ? WHERE id = ?", date,
        encode_stored(summary), summary.table.table)
      .run();
}

// Likewise.
void save_analysis(Database& database, int game, const Analysis& analysis) {
  Query(database, "REPLACE INTO analyses SELECT id, ? FROM games WHERE id = ?",
        encode_stored(analysis), game)
      .run();
}

void save_dictionary(Database& database, const Lexicon& lexicon) {
  const std::string& fingerprint = lexicon.fingerprint();
  if (Query(database, "SELECT 1 FROM dictionaries WHERE fingerprint = ?", fingerprint).next_row())
    return;
  Query insert(database, "INSERT INTO dictionaries VALUES (?, ?)", fingerprint);
  insert.bind_blob(2, lexicon.portable());
  insert.run();
}

void save_match_progress(Database& database, const std::string& kind, int games_played) {
  Query(database, "REPLACE INTO matches VALUES (?, ?)", kind, games_played).run();
}

void forget_games_finished_before(Database& database, std::int64_t date, int most) {
  Query(database, "DELETE FROM games WHERE id IN (SELECT id FROM games WHERE finished < ? LIMIT ?)",
        date, most)
      .run();
}

}  // namespace wordhall::protocol
