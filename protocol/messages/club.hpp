#pragma once

#include "engine/club/results.hpp"
#include "protocol/fields/fields.hpp"

// A club event on the hall's page, and the word judge (docs/protocol.md).

namespace wordhall::club {

constexpr const auto& names_of(Kind /*any*/) { return kKinds; }
constexpr const auto& names_of(Outcome /*any*/) { return kOutcomes; }
constexpr const auto& names_of(Method /*any*/) { return kMethods; }
constexpr const auto& names_of(ClockOrder /*any*/) { return kClockOrders; }

}  // namespace wordhall::club

namespace wordhall::protocol {

enum class EventAction : std::uint8_t {
  kPair,
  kUnpair,
  kResult,
  kForfeit,
  kClear,
  kBye,
  kImport,
  kAdd,
  kChange,
  kWithdraw,
  kRejoin,
  kRemove,
  kSet,
  kClock,
  kUndo,
  kExport
};

inline constexpr Choices<EventAction, 16> kEventActions{
    {"pair", "unpair", "result", "forfeit", "clear", "bye", "import", "add", "change", "withdraw",
     "rejoin", "remove", "set", "clock", "undo", "export"}};

constexpr const auto& names_of(EventAction /*any*/) { return kEventActions; }

namespace reply {

// One player's round.
struct CardLine {
  int round = 0;
  club::Kind kind = club::Kind::kGame;
  std::optional<int> opponent;
  std::optional<int> board;
  std::optional<bool> starts;
  std::optional<int> handicap;
  std::optional<int> score;
  std::optional<int> against;
  std::optional<club::Outcome> outcome;
  std::optional<int> spread;                 // Once it is finished.
  std::optional<std::vector<int>> reported;  // By this player: their score, and the opponent's.

  void fields(auto& f) {
    f("round", round, kFromOne);
    f("kind", kind);
    f("opponent", opponent);
    f("board", board);
    f("starts", starts);
    f("handicap", handicap);
    f("score", score);
    f("against", against);
    f("outcome", outcome);
    f("spread", spread);
    f("reported", reported);
  }
};

// A row of the standings, or of the season's table.
struct Placed {
  std::string name;
  int rank = 0;
  int rating = 0;
  int wins = 0;
  int losses = 0;
  int ties = 0;
  int spread = 0;

  void fields(auto& f) {
    f("name", name);
    f("rank", rank);
    f("rating", rating);
    f("wins", wins);
    f("losses", losses);
    f("ties", ties);
    f("spread", spread);
  }
};

struct Entrant {
  int player = 0;
  Placed placed;
  std::string division;
  std::optional<bool> withdrawn;
  std::optional<bool> online;
  std::optional<std::string> nick;  // If they have said who they are.
  std::optional<CardLine> line;     // Of the round that is shown.

  void fields(auto& f) {
    f("player", player, kFromOne);
    placed.fields(f);
    f("division", division);
    f("withdrawn", withdrawn);
    f("online", online);
    f("nick", nick);
    f("line", line);
  }
};

// The asker's part in the event.
struct OwnPart {
  int player = 0;
  std::vector<CardLine> card;
  std::optional<CardLine> line;              // Of the round at hand.
  std::optional<std::vector<int>> to_agree;  // Their score and the opponent's, as that one says.
  std::optional<int> table;

  void fields(auto& f) {
    f("player", player, kFromOne);
    f("card", card);
    f("line", line);
    f("to_agree", to_agree);
    f("table", table);
  }
};

struct EventState {
  int revision = 0;
  ByName<std::string> settings;
  int round = 0;  // That is shown.
  int current_round = 0;
  int rounds_paired = 0;
  std::optional<int> seconds_left;
  std::optional<bool> clock_runs;
  std::vector<Entrant> players;  // By division and rank.
  std::optional<OwnPart> you;

  void fields(auto& f) {
    f("revision", revision);
    f("settings", settings);
    f("round", round);
    f("current_round", current_round);
    f("rounds_paired", rounds_paired);
    f("seconds_left", seconds_left);
    f("clock_runs", clock_runs);
    f("players", players);
    f("you", you);
  }
};

struct ScoreCard {
  int player = 0;
  std::vector<CardLine> card;

  void fields(auto& f) {
    f("player", player, kFromOne);
    f("card", card);
  }
};

struct ScoreCards {
  std::vector<ScoreCard> cards;
  std::optional<int> next;

  void fields(auto& f) {
    f("cards", cards);
    f("next", next);
  }
};

struct SeasonMember {
  Placed placed;
  int nights = 0;
  int change = 0;

  void fields(auto& f) {
    placed.fields(f);
    f("nights", nights);
    f("change", change);
  }
};

struct SeasonTable {
  std::vector<SeasonMember> members;

  void fields(auto& f) { f("members", members); }
};

struct LoggedChange {
  int number = 0;
  std::int64_t time = 0;
  std::string by;
  std::string what;
  bool undone = false;

  void fields(auto& f) {
    f("number", number, kFromOne);
    f("time", time, kTime);
    f("by", by);
    f("what", what);
    f("undone", undone);
  }
};

struct EventLog {
  std::vector<LoggedChange> changes;  // Newest first.

  void fields(auto& f) { f("changes", changes); }
};

struct EventChanged {
  std::string said;
  std::vector<std::string> remarks;
  std::optional<std::string> file;  // In base64.

  void fields(auto& f) {
    f("said", said);
    f("remarks", remarks);
    f("file", file);
  }
};

struct Judgement {
  std::vector<std::string> words;
  bool acceptable = false;

  void fields(auto& f) {
    f("words", words);
    f("acceptable", acceptable);
  }
};

}  // namespace reply

namespace notice {

// For a client that has asked about the event.
struct EventRevised {
  static constexpr std::string_view kEvent = "event-revised";

  void fields(auto& /*f*/) {}
};

}  // namespace notice

namespace request {

struct ShowEvent {
  static constexpr std::string_view kType = "event";
  using Reply = reply::EventState;
  std::optional<int> round;

  void fields(auto& f) { f("round", round, kFromOne); }
};

struct ShowCards {
  static constexpr std::string_view kType = "score-cards";
  using Reply = reply::ScoreCards;
  int after = 0;

  void fields(auto& f) { f("after", after, kZeroByDefault); }
};

struct ShowSeason {
  static constexpr std::string_view kType = "season";
  using Reply = reply::SeasonTable;

  void fields(auto& /*f*/) {}
};

// Says which player the user is.
struct ClaimPlayer {
  static constexpr std::string_view kType = "claim";
  using Reply = reply::EventChanged;
  int player = 0;

  void fields(auto& f) { f("player", player, kFromOne); }
};

struct ReportScore {
  static constexpr std::string_view kType = "report";
  using Reply = reply::EventChanged;
  int round = 0;
  int score = 0;
  int against = 0;
  bool sure = false;

  void fields(auto& f) {
    f("round", round, kFromOne);
    f("score", score, kPoints);
    f("against", against, kPoints);
    f("sure", sure, kHasDefault);
  }
};

struct ShowLog {
  static constexpr std::string_view kType = "event-log";
  using Reply = reply::EventLog;
  std::string key;
  int before = INT_MAX;

  void fields(auto& f) {
    f("key", key);
    f("before", before, {.low = 1, .has_default = true});
  }
};

// Each action reads only the fields that it needs.
struct Direct {
  static constexpr std::string_view kType = "direct";
  using Reply = reply::EventChanged;
  std::string key;
  std::optional<int> player;
  std::optional<int> round;
  std::optional<std::string> division;
  std::vector<int> games;  // Two players for each.
  std::vector<int> byes;
  int score = 0;
  int against = 0;
  std::optional<std::string> name;
  std::optional<int> rating;
  std::optional<std::string> nick;
  std::vector<std::string> settings;
  std::optional<int> number;
  std::string format;
  EventAction action = EventAction::kPair;
  std::optional<club::Method> method;
  club::ClockOrder clock = club::ClockOrder::kStart;
  std::optional<bool> online;
  bool sure = false;

  void fields(auto& f) {
    f("key", key);
    f("action", action);
    f("player", player, kFromOne);
    f("round", round, kFromOne);
    f("division", division);
    f("method", method);
    f("games", games, kHasDefault);
    f("byes", byes, kHasDefault);
    f("score", score, {.low = kPoints.low, .high = kPoints.high, .has_default = true});
    f("against", against, {.low = kPoints.low, .high = kPoints.high, .has_default = true});
    f("sure", sure, kHasDefault);
    f("name", name);
    f("rating", rating);
    f("online", online);
    f("nick", nick);
    f("settings", settings, kHasDefault);
    f("clock", clock, kHasDefault);
    f("number", number, kFromOne);
    f("format", format, kHasDefault);
  }
};

struct Judge {
  static constexpr std::string_view kType = "judge";
  using Reply = reply::Judgement;
  std::string words;

  void fields(auto& f) { f("words", words); }
};

}  // namespace request
}  // namespace wordhall::protocol
