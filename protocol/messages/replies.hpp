#pragma once

#include "protocol/messages/notices.hpp"
#include "protocol/messages/table_state.hpp"

// What a request that succeeds is answered with (docs/protocol.md).

namespace wordhall::protocol {
namespace reply {

// For every request that changes something.
struct Done {
  std::optional<int> table;
  std::optional<bool> seated;

  void fields(auto& f) {
    f("table", table, kFromOne);
    f("seated", seated);
  }
};

struct Welcome {
  int version = 0;
  std::string name;
  bool match = false;
  bool durable = false;
  std::vector<TableListing> tables;  // Where the user has a seat.
  DictionaryInfo dictionary;
  Document tiles;

  void fields(auto& f) {
    f("version", version, kFromOne);
    f("name", name);
    f("match", match, kHasDefault);
    f("durable", durable, kHasDefault);
    f("tables", tables, kHasDefault);
    f("dictionary", dictionary);
    f("tiles", tiles);
  }
};

struct Users {
  std::vector<UserListing> users;
  int total = 0;
  int refresh_seconds = 2;
  std::optional<std::string> next;

  void fields(auto& f) {
    f("users", users);
    f("total", total, kZeroByDefault);
    f("refresh_seconds", refresh_seconds, {.low = 1, .high = 86'400, .has_default = true});
    f("next", next);
  }
};

struct Tables {
  std::vector<TableListing> tables;
  std::optional<int> next;

  void fields(auto& f) {
    f("tables", tables);
    f("next", next, kFromZero);
  }
};

struct Leaderboard {
  std::vector<LeaderListing> players;

  void fields(auto& f) { f("players", players); }
};

struct DictionaryPiece {
  int size = 0;      // Of the whole file.
  std::string data;  // In base64.

  void fields(auto& f) {
    f("size", size, {.low = 1, .high = 128 << 20});
    f("data", data, {.has_lines = true});
  }
};

struct History {
  std::vector<GameSummary> games;

  void fields(auto& f) { f("games", games); }
};

struct Replay {
  notice::Table setup;
  std::vector<TableEvent> events;
  int latest = 0;

  void fields(auto& f) {
    f("setup", setup);
    f("events", events);
    f("latest", latest, {.low = 0, .high = 1'000'000});
  }
};

struct Export {
  std::string gcg;

  void fields(auto& f) { f("gcg", gcg, {.has_lines = true}); }
};

struct Shown {
  int game = 0;
  std::string shown_to;

  void fields(auto& f) {
    f("game", game, kFromOne);
    f("shown_to", shown_to);
  }
};

struct AnalysisState {
  int game = 0;
  std::optional<Analysis> analysis;
  std::optional<bool> pending;  // If there is none yet.

  void fields(auto& f) {
    f("game", game, kFromOne);
    f("analysis", analysis);
    f("pending", pending);
  }
};

// A table as one user may see it. Before the start it has only `info`.
struct Snapshot {
  TableInfo info;
  std::optional<int> seq;  // Of the last event that it includes.
  std::optional<Seat> your_seat;
  std::optional<int> turn;
  std::optional<std::vector<Seat>> to_move;
  std::optional<ByName<int>> scores;
  std::optional<std::vector<std::string>> forfeited;
  std::optional<std::vector<std::string>> away;
  std::optional<std::vector<Poll>> polls;
  std::optional<ClockTimes> clocks;
  FullPosition position;

  void fields(auto& f) {
    info.fields(f);
    f("seq", seq, kFromOne);
    f("your_seat", your_seat);
    f("turn", turn, kFromOne);
    f("to_move", to_move);
    f("scores", scores);
    f("forfeited", forfeited);
    f("away", away);
    f("polls", polls);
    f("clocks", clocks, kTime);
    position.fields(f);
  }
};

struct Preview {
  int table = 0;
  MovePreview move;
  std::optional<std::vector<std::string>> unknown_words;  // Where the rules let that be told.

  void fields(auto& f) {
    f("table", table, kFromOne);
    move.fields(f);
    f("unknown_words", unknown_words);
  }
};

struct WordCheck {
  std::string word;
  bool valid = false;

  void fields(auto& f) {
    f("word", word);
    f("valid", valid);
  }
};

struct HintedMove {
  std::string kind;
  std::string move;
  int score = 0;
  double equity = 0;
  std::string leave;

  void fields(auto& f) {
    f("kind", kind);
    f("move", move);
    f("score", score);
    f("equity", equity);
    f("leave", leave);
  }
};

struct Hint {
  int table = 0;
  std::vector<HintedMove> moves;

  void fields(auto& f) {
    f("table", table, kFromOne);
    f("moves", moves);
  }
};

// For the operator. A list that was not asked for is left out.
struct Survey {
  std::optional<std::vector<UserListing>> users;
  std::optional<std::vector<TableListing>> tables;

  void fields(auto& f) {
    f("users", users);
    f("tables", tables);
  }
};

}  // namespace reply

using Reply =
    std::variant<reply::Done, reply::Welcome, reply::Users, reply::Tables, reply::Leaderboard,
                 reply::DictionaryPiece, reply::History, reply::Replay, reply::Export, reply::Shown,
                 reply::AnalysisState, reply::Snapshot, reply::Preview, reply::WordCheck,
                 reply::Hint, reply::Survey>;

}  // namespace wordhall::protocol
