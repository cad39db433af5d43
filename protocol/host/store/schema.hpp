#pragma once

#include <array>

namespace wordhall::protocol {

inline constexpr int kApplicationId = 0x57484C4C;  // "WHLL"

// Step i takes the schema from version i to i + 1. A released step is never changed.
inline constexpr std::array kMigrations = {R"(
CREATE TABLE users (nick TEXT PRIMARY KEY, secret_hash TEXT NOT NULL, bot INTEGER NOT NULL,
  level TEXT NOT NULL, language TEXT NOT NULL, country TEXT NOT NULL);
CREATE TABLE ratings (nick TEXT NOT NULL REFERENCES users, game TEXT NOT NULL, value REAL NOT NULL,
  deviation REAL NOT NULL, volatility REAL NOT NULL, games INTEGER NOT NULL, PRIMARY KEY (nick, game));
CREATE TABLE games (id INTEGER PRIMARY KEY AUTOINCREMENT, setup TEXT NOT NULL,
  private INTEGER NOT NULL, started INTEGER NOT NULL, finished INTEGER, summary TEXT);
CREATE INDEX games_by_end ON games (finished);
CREATE TABLE events (game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE, seq INTEGER NOT NULL,
  body TEXT NOT NULL, PRIMARY KEY (game, seq)) WITHOUT ROWID;
CREATE TABLE readers (game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE, nick TEXT NOT NULL,
  played INTEGER NOT NULL, PRIMARY KEY (game, nick)) WITHOUT ROWID;
CREATE TABLE dictionaries (fingerprint TEXT PRIMARY KEY, file BLOB NOT NULL);
)",
                                           R"(
CREATE TABLE analyses (game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE, body TEXT NOT NULL);
)",
                                           R"(
CREATE TABLE bans (nick TEXT PRIMARY KEY, origin TEXT NOT NULL);
ALTER TABLE events ADD COLUMN date INTEGER NOT NULL DEFAULT 0;
CREATE INDEX readers_by_nick ON readers (nick, game);
CREATE INDEX public_games ON games (id) WHERE NOT private AND finished IS NOT NULL;
)",
                                           R"(
CREATE TABLE absences (game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE, seat INTEGER NOT NULL,
  left_first INTEGER NOT NULL, has_dropped INTEGER NOT NULL, came_online INTEGER NOT NULL,
  PRIMARY KEY (game, seat)) WITHOUT ROWID;
)",
                                           R"(
CREATE TABLE matches (kind TEXT PRIMARY KEY, games_played INTEGER NOT NULL);
)",
                                           R"(
CREATE TABLE cards (nick TEXT NOT NULL, language TEXT NOT NULL, kind TEXT NOT NULL,
  question TEXT NOT NULL, stability REAL NOT NULL, difficulty REAL NOT NULL, due INTEGER NOT NULL,
  last_review INTEGER NOT NULL, reviews INTEGER NOT NULL, lapses INTEGER NOT NULL,
  UNIQUE (nick, language, kind, question));
CREATE INDEX cards_by_due ON cards (nick, language, due);
CREATE TABLE dailies (day INTEGER NOT NULL, game TEXT NOT NULL, nick TEXT NOT NULL,
  body TEXT NOT NULL, PRIMARY KEY (day, game, nick)) WITHOUT ROWID;
)"};

}  // namespace wordhall::protocol
