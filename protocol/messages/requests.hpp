#pragma once

#include "protocol/messages/study_requests.hpp"
#include "protocol/messages/wire.hpp"

// What a client may ask (docs/protocol.md). Each names the reply that it gets. A request about a
// table that names none means the one that the client last came to.

namespace wordhall::protocol {
namespace request {

struct Hello {
  static constexpr std::string_view kType = "hello";
  using Reply = reply::Welcome;
  int version = kVersion;
  std::string name;
  std::string secret;  // Claims the name. Without one, the user is a guest.
  std::string password;
  bool resume = false;
  std::string device;  // Tells apart a user's clients, so that each resumes only its own.
  bool bot = false;
  std::string language;
  std::string country;
  std::string dictionary;
  bool snapshots = false;   // It wants one after each change at its tables.
  bool hold_seats = false;  // Its seat at a table that has not started outlasts a lost connection.

  void fields(auto& f) {
    f("version", version, kFromOne);
    f("name", name);
    f("secret", secret, kHasDefault);
    f("password", password, kHasDefault);
    f("resume", resume, kHasDefault);
    f("device", device, kHasDefault);
    f("bot", bot, kHasDefault);
    f("language", language, kHasDefault);
    f("country", country, kHasDefault);
    f("dictionary", dictionary, kHasDefault);
    f("snapshots", snapshots, kHasDefault);
    f("hold_seats", hold_seats, kHasDefault);
  }
};

struct Ping {
  static constexpr std::string_view kType = "ping";
  using Reply = reply::Done;

  void fields(auto& /*f*/) {}
};

// The lobby.

struct Users {
  static constexpr std::string_view kType = "users";
  using Reply = reply::Users;
  std::string from;

  void fields(auto& f) { f("from", from, kHasDefault); }
};

struct Tables {
  static constexpr std::string_view kType = "tables";
  using Reply = reply::Tables;
  int after = 0;

  void fields(auto& f) { f("after", after, kZeroByDefault); }
};

struct SetOpen {
  static constexpr std::string_view kType = "open";
  using Reply = reply::Done;
  bool open = true;

  void fields(auto& f) { f("open", open); }
};

// To everyone, unless it names a person, a table or a room.
struct Chat {
  static constexpr std::string_view kType = "chat";
  using Reply = reply::Done;
  std::optional<int> table;
  std::string text;
  std::optional<std::string> to;
  std::optional<int> room;

  void fields(auto& f) {
    f("table", table, kFromOne);
    f("text", text);
    f("to", to);
    f("room", room, kFromOne);
  }
};

struct Leaderboard {
  static constexpr std::string_view kType = "leaderboard";
  using Reply = reply::Leaderboard;
  GameKind game = GameKind::kCrossword;
  int count = 20;

  void fields(auto& f) {
    f("game", game, kHasDefault);
    f("count", count, {.low = 1, .high = 500, .has_default = true});
  }
};

struct Dictionary {
  static constexpr std::string_view kType = "dictionary";
  using Reply = reply::DictionaryPiece;
  std::string fingerprint;
  int offset = 0;

  void fields(auto& f) {
    f("fingerprint", fingerprint);
    f("offset", offset, kZeroByDefault);
  }
};

// Seats.

// What is left out stays as the host, or the table, has it.
struct TableSettings {
  std::optional<Document> rules;
  std::optional<Document> set;
  std::optional<int> seats;
  std::optional<bool> is_private;

  void fields(auto& f) {
    f("rules", rules);
    f("set", set);
    f("seats", seats, kSeatCount);
    f("private", is_private);
  }
};

struct Create {
  static constexpr std::string_view kType = "create";
  using Reply = reply::Done;
  TableSettings settings;

  void fields(auto& f) { settings.fields(f); }
};

// A table for other people, who are invited to it and play in this order.
struct Arrange {
  static constexpr std::string_view kType = "arrange";
  using Reply = reply::Done;
  std::vector<std::string> players;
  TableSettings settings;

  void fields(auto& f) {
    f("players", players);
    settings.fields(f);
  }
};

struct Propose {
  static constexpr std::string_view kType = "propose";
  using Reply = reply::Done;
  std::optional<int> table;
  TableSettings settings;

  void fields(auto& f) {
    f("table", table, kFromOne);
    settings.fields(f);
  }
};

struct Sit {
  static constexpr std::string_view kType = "sit";
  using Reply = reply::Done;
  std::optional<int> table;
  int after = 0;                   // The events up to this one need not be sent.
  std::optional<std::string> key;  // That opens a private table.
  std::optional<bool> match;       // The host's own table, in place of `table`.

  void fields(auto& f) {
    f("table", table, kFromOne);
    f("after", after, kZeroByDefault);
    f("key", key);
    f("match", match);
  }
};

struct Watch {
  static constexpr std::string_view kType = "watch";
  using Reply = reply::Done;
  std::optional<int> table;
  int after = 0;
  std::optional<std::string> key;
  std::optional<bool> match;

  void fields(auto& f) {
    f("table", table, kFromOne);
    f("after", after, kZeroByDefault);
    f("key", key);
    f("match", match);
  }
};

struct Accept {
  static constexpr std::string_view kType = "accept";
  using Reply = reply::Done;
  std::optional<int> table;
  int after = 0;

  void fields(auto& f) {
    f("table", table, kFromOne);
    f("after", after, kZeroByDefault);
  }
};

struct Decline {
  static constexpr std::string_view kType = "decline";
  using Reply = reply::Done;
  std::optional<int> table;

  void fields(auto& f) { f("table", table, kFromOne); }
};

struct Leave {
  static constexpr std::string_view kType = "leave";
  using Reply = reply::Done;
  std::optional<int> table;

  void fields(auto& f) { f("table", table, kFromOne); }
};

struct Invite {
  static constexpr std::string_view kType = "invite";
  using Reply = reply::Done;
  std::optional<int> table;
  std::optional<std::vector<std::string>> players;
  bool everyone = false;
  TableSettings settings;  // Of the table that it opens, if the user has no seat.

  void fields(auto& f) {
    f("table", table, kFromOne);
    f("players", players);
    f("everyone", everyone, kHasDefault);
    settings.fields(f);
  }
};

struct Agree {
  static constexpr std::string_view kType = "agree";
  using Reply = reply::Done;
  std::optional<int> table;
  std::optional<int> revision;

  void fields(auto& f) {
    f("table", table, kFromOne);
    f("revision", revision, kFromZero);
  }
};

struct AddBot {
  static constexpr std::string_view kType = "add-bot";
  using Reply = reply::Done;
  std::optional<int> table;
  std::string level = "strong";

  void fields(auto& f) {
    f("table", table, kFromOne);
    f("level", level, kHasDefault);
  }
};

struct Start {
  static constexpr std::string_view kType = "start";
  using Reply = reply::Done;
  std::optional<int> table;

  void fields(auto& f) { f("table", table, kFromOne); }
};

// In a game.

struct Move {
  static constexpr std::string_view kType = "move";
  using Reply = reply::Done;
  std::optional<int> table;
  std::string move;
  std::optional<int> turn;     // It acts on that turn or not at all.
  std::optional<bool> accept;  // It also lets the last play stand, but only if it is made.

  void fields(auto& f) {
    f("table", table, kFromOne);
    f("move", move);
    f("turn", turn, kFromOne);
    f("accept", accept);
  }
};

// What to play should the turn run out.
struct Lay {
  static constexpr std::string_view kType = "lay";
  using Reply = reply::Done;
  std::optional<int> table;
  std::string move;

  void fields(auto& f) {
    f("table", table, kFromOne);
    f("move", move);
  }
};

struct Resign {
  static constexpr std::string_view kType = "resign";
  using Reply = reply::Done;
  std::optional<int> table;
  std::optional<ErrorInfo> fault;  // Which a tournament records.

  void fields(auto& f) {
    f("table", table, kFromOne);
    f("fault", fault);
  }
};

struct CallPoll {
  static constexpr std::string_view kType = "poll";
  using Reply = reply::Done;
  std::optional<int> table;
  PollSubject subject = PollSubject::kPause;

  void fields(auto& f) {
    f("table", table, kFromOne);
    f("subject", subject);
  }
};

struct Vote {
  static constexpr std::string_view kType = "vote";
  using Reply = reply::Done;
  std::optional<int> table;
  int poll = 0;
  bool yes = false;

  void fields(auto& f) {
    f("table", table, kFromOne);
    f("poll", poll, kFromOne);
    f("yes", yes);
  }
};

struct End {
  static constexpr std::string_view kType = "end";
  using Reply = reply::Done;
  std::optional<int> table;

  void fields(auto& f) { f("table", table, kFromOne); }
};

// For a client that has no rule book.

struct Snapshot {
  static constexpr std::string_view kType = "snapshot";
  using Reply = reply::Snapshot;
  std::optional<int> table;

  void fields(auto& f) { f("table", table, kFromOne); }
};

struct Preview {
  static constexpr std::string_view kType = "preview";
  using Reply = reply::Preview;
  std::optional<int> table;
  std::optional<std::string> move;
  bool typed = false;                  // As a person types it, rather than in strict notation.
  std::optional<TilesBySquare> tiles;  // In place of `move`.

  void fields(auto& f) {
    f("table", table, kFromOne);
    f("move", move);
    f("typed", typed, kHasDefault);
    f("tiles", tiles);
  }
};

struct CheckWord {
  static constexpr std::string_view kType = "check-word";
  using Reply = reply::WordCheck;
  std::optional<int> table;  // Whose dictionary to use, in place of the host's.
  std::string word;

  void fields(auto& f) {
    f("table", table, kFromOne);
    f("word", word);
  }
};

struct Hint {
  static constexpr std::string_view kType = "hint";
  using Reply = reply::Hint;
  std::optional<int> table;
  int count = 5;

  void fields(auto& f) {
    f("table", table, kFromOne);
    f("count", count, {.low = 1, .high = 50, .has_default = true});
  }
};

// What a table would have, if it were opened with these.
struct ReadRules {
  static constexpr std::string_view kType = "rules";
  using Reply = reply::WholeRules;
  std::optional<Document> rules;
  std::optional<Document> set;

  void fields(auto& f) {
    f("rules", rules);
    f("set", set);
  }
};

struct Review {
  static constexpr std::string_view kType = "review";
  using Reply = reply::Review;
  int game = 0;
  int seq = INT_MAX;  // Of the last event to include.

  void fields(auto& f) {
    f("game", game, kFromOne);
    f("seq", seq, {.low = 1, .has_default = true});
  }
};

struct Solve {
  static constexpr std::string_view kType = "solve";
  using Reply = reply::Solution;
  int game = 0;

  void fields(auto& f) { f("game", game, kFromOne); }
};

// Finished games.

struct History {
  static constexpr std::string_view kType = "history";
  using Reply = reply::History;
  std::string player;
  int before = INT_MAX;
  int count = 20;

  void fields(auto& f) {
    f("player", player, kHasDefault);
    f("before", before, {.low = 1, .has_default = true});
    f("count", count, {.low = 1, .high = 200, .has_default = true});
  }
};

struct Replay {
  static constexpr std::string_view kType = "replay";
  using Reply = reply::Replay;
  int game = 0;
  int after = 0;

  void fields(auto& f) {
    f("game", game, kFromOne);
    f("after", after, kZeroByDefault);
  }
};

struct Export {
  static constexpr std::string_view kType = "export";
  using Reply = reply::Export;
  int game = 0;
  std::optional<bool> for_magpie;

  void fields(auto& f) {
    f("game", game, kFromOne);
    f("for_magpie", for_magpie);
  }
};

struct Show {
  static constexpr std::string_view kType = "show";
  using Reply = reply::Shown;
  int game = 0;
  std::string to;

  void fields(auto& f) {
    f("game", game, kFromOne);
    f("to", to);
  }
};

struct Analyze {
  static constexpr std::string_view kType = "analyze";
  using Reply = reply::AnalysisState;
  int game = 0;
  bool start = true;  // Otherwise it only asks for what is stored.

  void fields(auto& f) {
    f("game", game, kFromOne);
    f("start", start, kHasDefault);
  }
};

}  // namespace request

using Request = std::variant<
    request::Ping, request::Hello, request::Users, request::Tables, request::SetOpen, request::Chat,
    request::Leaderboard, request::Dictionary, request::Create, request::Propose, request::Sit,
    request::Watch, request::Accept, request::Decline, request::Leave, request::Invite,
    request::Agree, request::AddBot, request::Start, request::Move, request::Lay, request::Resign,
    request::CallPoll, request::Vote, request::End, request::Snapshot, request::Preview,
    request::CheckWord, request::Hint, request::ReadRules, request::Review, request::Solve,
    request::History, request::Replay, request::Export, request::Show, request::Analyze,
    request::Upload, request::Study, request::Think, request::StopThinking, request::Gather,
    request::Define, request::FindWords, request::AddCards, request::NextCard, request::GradeCard,
    request::FindPuzzle, request::PlayDaily, request::Arrange, request::ShowEvent,
    request::ShowCards, request::ShowSeason, request::ClaimPlayer, request::ReportScore,
    request::ShowLog, request::Direct, request::Judge>;

// Whatever the client chose. It is null if there was none that could be read.
using RequestId = std::variant<std::nullptr_t, std::int64_t, std::uint64_t, std::string>;

// For a Request or an Order.
template <class... Kinds>
std::string_view type_of(const std::variant<Kinds...>& request) {
  return std::array{Kinds::kType...}[request.index()];
}

// An empty reply of the kind that it gets.
template <class... Kinds>
Reply blank_reply_to(const std::variant<Kinds...>& request) {
  return std::visit([]<class Kind>(const Kind&) { return Reply(typename Kind::Reply()); }, request);
}

}  // namespace wordhall::protocol
