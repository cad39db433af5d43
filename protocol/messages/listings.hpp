#pragma once

#include "engine/formats/preset.hpp"
#include "engine/lexicon/lexicon.hpp"
#include "protocol/messages/events.hpp"

// The parts that replies and notices share.

namespace wordhall::protocol {

enum class UserStatus : std::uint8_t {
  kIdle,
  kClosed,  // Not open for games.
  kInvited,
  kPlaying,
  kWatching,
  // Only the operator sees these.
  kOffline,
  kReleased,
  kBanned
};

inline constexpr Choices<UserStatus, 8> kUserStatuses{
    {"idle", "closed", "invited", "playing", "watching", "offline", "released", "banned"}};

constexpr const auto& names_of(UserStatus /*any*/) { return kUserStatuses; }
constexpr const auto& names_of(GameKind /*any*/) { return kGameKinds; }

inline constexpr FieldRule kSeatCount{.low = 1, .high = kMaxPlayers};

struct DictionaryInfo {
  std::string name;
  std::string fingerprint;
  int words = 0;
  bool shared = true;  // It may be downloaded.

  static DictionaryInfo of(const Lexicon& lexicon, bool shared) {
    return {.name = lexicon.name(),
            .fingerprint = lexicon.fingerprint(),
            .words = static_cast<int>(lexicon.size()),
            .shared = shared};
  }

  void fields(auto& f) {
    f("name", name);
    f("fingerprint", fingerprint);
    f("words", words, kFromZero);
    f("shared", shared);
  }
};

struct RatingInfo {
  int rating = 0;
  int deviation = 0;
  int games = 0;
  std::optional<int> change;  // By the game that has just ended.

  void fields(auto& f) {
    f("rating", rating);
    f("deviation", deviation);
    f("games", games);
    f("change", change);
  }
};

struct UserListing {
  std::string name;
  bool bot = false;
  std::string language;
  std::string country;
  ByName<RatingInfo> ratings;  // By kind of game.
  std::optional<UserStatus> status;
  std::optional<std::string> dictionary;  // In an invitation.
  std::optional<std::string> address;     // For the operator.

  void fields(auto& f) {
    f("name", name);
    f("bot", bot);
    f("language", language);
    f("country", country);
    f("ratings", ratings);
    f("status", status, kOpenChoice);
    f("dictionary", dictionary);
    f("address", address);
  }
};

struct LeaderListing {
  std::string name;
  bool bot = false;
  RatingInfo rating;

  void fields(auto& f) {
    f("name", name);
    f("bot", bot);
    rating.fields(f);
  }
};

struct TableListing {
  int table = 0;
  GameKind game = GameKind::kCrossword;
  std::string preset;
  std::string owner;  // Empty until a person sits down.
  bool is_private = false;
  int seats = 0;
  std::vector<std::string> seated;
  std::optional<Phase> phase;           // Until the game has ended.
  std::optional<std::int64_t> started;  // Seconds since 1970.
  std::optional<int> moves;
  std::optional<bool> your_turn;  // For its players.

  void fields(auto& f) {
    f("table", table, kFromOne);
    f("game", game, kOpenChoice);
    f("preset", preset, kHasDefault);
    f("owner", owner, kHasDefault);
    f("private", is_private, kHasDefault);
    f("seats", seats, kSeatCount);
    f("seated", seated);
    f("phase", phase, kOpenChoice);
    f("started", started, kTime);
    f("moves", moves, kFromZero);
    f("your_turn", your_turn);
  }
};

// Who holds up the start of a table's game.
struct Awaited {
  std::optional<std::vector<std::string>> invited;    // They have not answered.
  std::optional<std::vector<std::string>> undecided;  // They have not accepted the settings.

  void fields(auto& f) {
    f("invited", invited);
    f("undecided", undecided);
  }
};

// A finished game.
struct GameSummary {
  TableListing table;
  Outcome outcome;
  std::optional<ByName<RatingInfo>> ratings;

  void fields(auto& f) {
    table.fields(f);
    outcome.fields(f);
    f("ratings", ratings);
  }
};

struct ErrorInfo {
  std::string code;
  std::string message;

  static ErrorInfo of(const Error& error) { return {.code = error.code, .message = error.message}; }

  void fields(auto& f) {
    f("code", code, kHasDefault);
    f("message", message, kHasDefault);
  }
};

}  // namespace wordhall::protocol
