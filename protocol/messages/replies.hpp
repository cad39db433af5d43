#pragma once

#include "protocol/messages/notices.hpp"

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
  GameKind game = GameKind::kCrossword;  // Of a table that is opened without rules.
  std::vector<std::string> presets;
  std::vector<std::string> levels;   // Of the host's bots.
  std::optional<std::string> url;    // Of its page.
  std::optional<bool> is_for_study;  // It has no tables.
  std::optional<bool> has_event;

  void fields(auto& f) {
    f("version", version, kFromOne);
    f("name", name);
    f("match", match, kHasDefault);
    f("durable", durable, kHasDefault);
    f("tables", tables, kHasDefault);
    f("dictionary", dictionary);
    f("tiles", tiles);
    f("game", game, kOpenChoice);
    f("presets", presets, kHasDefault);
    f("levels", levels, kHasDefault);
    f("url", url);
    f("study_only", is_for_study);
    f("has_event", has_event);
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
  std::optional<std::vector<std::string>> changes;  // From the true record, if it is for MAGPIE.

  void fields(auto& f) {
    f("gcg", gcg, {.has_lines = true});
    f("changes", changes);
  }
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

// A table as one user may see it.
struct Snapshot {
  TableInfo info;
  GameStanding standing;

  void fields(auto& f) {
    info.fields(f);
    standing.fields(f);
  }
};

struct WholeRules {
  Preset rules;

  void fields(auto& f) { f("rules", rules); }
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

struct Hint {
  int table = 0;
  std::vector<HintedMove> moves;

  void fields(auto& f) {
    f("table", table, kFromOne);
    f("moves", moves);
  }
};

// A moment of a finished game, as the player who was to move saw it.
struct Review {
  TableListing listing;
  GameStanding standing;
  std::optional<std::vector<HintedMove>> best;

  void fields(auto& f) {
    listing.fields(f);
    standing.fields(f);
    f("best", best);
  }
};

struct SolvedWord {
  std::string word;
  int points = 0;
  bool familiar = false;
  std::vector<int> path;
  std::vector<int> starts;  // Every cell at which it can begin.

  void fields(auto& f) {
    f("word", word);
    f("points", points);
    f("familiar", familiar);
    f("path", path);
    f("starts", starts);
  }
};

struct Solution {
  std::vector<SolvedWord> words;

  void fields(auto& f) { f("words", words); }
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
                 reply::Hint, reply::WholeRules, reply::Review, reply::Solution, reply::Survey,
                 reply::Sheet, reply::Thinking, reply::Room, reply::Definitions, reply::FoundWords,
                 reply::CardsAdded, reply::Cardbox, reply::Puzzle, reply::Daily, reply::EventState,
                 reply::ScoreCards, reply::SeasonTable, reply::EventLog, reply::EventChanged,
                 reply::Judgement>;

}  // namespace wordhall::protocol
