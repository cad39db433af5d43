#pragma once

#include "protocol/messages/club.hpp"
#include "protocol/messages/study.hpp"

// What a host says unasked (docs/protocol.md).

namespace wordhall::protocol {

enum class PresenceStatus : std::uint8_t {
  kSeated,
  kWatching,
  kLeft,
  kAway,
  kBack,
  kInvited,
  kDeclined,
  kSilent,
  kAgreed
};

inline constexpr Choices<PresenceStatus, 9> kPresenceStatuses{
    {"seated", "watching", "left", "away", "back", "invited", "declined", "silent", "agreed"}};

constexpr const auto& names_of(PresenceStatus /*any*/) { return kPresenceStatuses; }

// All that is settled about a table.
struct TableInfo {
  TableListing listing;
  std::optional<int> number;  // Of this game in the host's own match, from 1.
  std::optional<int> games;   // In that match, if that is fixed.
  int revision = 0;           // Of the settings.
  Awaited awaited;
  std::optional<std::string> key;                    // Of a private table, until its game starts.
  std::optional<std::vector<std::string>> reserved;  // Whom its seats are kept for, likewise.
  DictionaryInfo dictionary;
  Preset rules;

  void fields(auto& f) {
    listing.fields(f);
    f("number", number, kFromOne);
    f("games", games, kFromOne);
    f("revision", revision, kZeroByDefault);
    awaited.fields(f);
    f("key", key);
    f("reserved", reserved);
    f("dictionary", dictionary);
    f("rules", rules);
  }
};

namespace notice {

struct Table {
  static constexpr std::string_view kEvent = "table";
  TableInfo info;
  std::optional<int> after;  // The events that follow begin beyond this one.

  void fields(auto& f) {
    info.fields(f);
    f("after", after, kFromZero);
  }
};

struct Presence {
  static constexpr std::string_view kEvent = "presence";
  int table = 0;
  std::string player;
  std::optional<PresenceStatus> status;
  int free_seats = 0;
  std::string owner;
  std::optional<int> seats;
  Awaited awaited;

  void fields(auto& f) {
    f("table", table, kFromOne);
    f("player", player);
    f("status", status, kOpenChoice);
    f("free_seats", free_seats, {.low = 0, .high = kMaxPlayers});
    f("owner", owner, kHasDefault);
    f("seats", seats, kSeatCount);
    awaited.fields(f);
  }
};

// The events have caught up with the game, and somebody is to move.
struct Turn {
  static constexpr std::string_view kEvent = "turn";
  int table = 0;
  SeatedPlayer mover;
  int turn = 0;
  ByName<int> scores;
  BriefPosition position;
  std::optional<ClockTimes> clocks;

  void fields(auto& f) {
    f("table", table, kFromOne);
    mover.fields(f);
    f("turn", turn, kFromOne);
    f("scores", scores);
    position.fields(f);
    f("clocks", clocks, kTime);
  }
};

// Likewise, but nobody is.
struct Waiting {
  static constexpr std::string_view kEvent = "waiting";
  int table = 0;
  std::optional<ClockTimes> clocks;

  void fields(auto& f) {
    f("table", table, kFromOne);
    f("clocks", clocks, kTime);
  }
};

// All about a table that changes, for a client that asked for it at its hello.
struct Snapshot {
  static constexpr std::string_view kEvent = "snapshot";
  TableListing listing;
  Awaited awaited;
  GameStanding standing;

  void fields(auto& f) {
    listing.fields(f);
    awaited.fields(f);
    standing.fields(f);
  }
};

struct Rated {
  static constexpr std::string_view kEvent = "rated";
  int table = 0;
  ByName<RatingInfo> ratings;

  void fields(auto& f) {
    f("table", table, kFromOne);
    f("ratings", ratings);
  }
};

struct TableClosed {
  static constexpr std::string_view kEvent = "table-closed";
  int table = 0;

  void fields(auto& f) { f("table", table, kFromOne); }
};

struct Invitation {
  static constexpr std::string_view kEvent = "invitation";
  TableListing listing;
  UserListing from;
  int seconds = 0;

  void fields(auto& f) {
    listing.fields(f);
    f("from", from);
    f("seconds", seconds, kFromZero);
  }
};

struct Chat {
  static constexpr std::string_view kEvent = "chat";
  std::optional<int> table;
  std::string from;
  std::string text;
  std::optional<std::string> to;  // If it is private.
  std::optional<int> room;

  void fields(auto& f) {
    f("table", table, kFromOne);
    f("from", from);
    f("text", text);
    f("to", to);
    f("room", room, kFromOne);
  }
};

struct Shown {
  static constexpr std::string_view kEvent = "shown";
  std::string from;
  int game = 0;

  void fields(auto& f) {
    f("from", from);
    f("game", game, kFromOne);
  }
};

struct Analysed {
  static constexpr std::string_view kEvent = "analysis";
  int game = 0;
  std::optional<Analysis> analysis;
  std::optional<ErrorInfo> error;

  void fields(auto& f) {
    f("game", game, kFromOne);
    f("analysis", analysis);
    f("error", error);
  }
};

struct Closing {
  static constexpr std::string_view kEvent = "closing";
  std::string reason;
  bool will_return = false;
  std::optional<bool> removed;  // If it is only this client that must go.

  void fields(auto& f) {
    f("reason", reason);
    f("will_return", will_return, kHasDefault);
    f("removed", removed);
  }
};

}  // namespace notice

using Notice =
    std::variant<notice::Unknown, notice::Table, notice::Presence, TableEvent, notice::Turn,
                 notice::Waiting, notice::Snapshot, notice::Rated, notice::TableClosed,
                 notice::Invitation, notice::Chat, notice::Shown, notice::Analysed, notice::Closing,
                 notice::Thought, notice::Gathered, notice::Led, notice::EventRevised>;

// The table whose followers it is for, if any.
std::optional<int> table_of(const Notice& notice);

// A notice or an event of that kind, or null.
template <class Kind>
const Kind* notice_as(const Notice& notice) {
  if constexpr (std::is_constructible_v<Notice, std::in_place_type_t<Kind>>) {
    return std::get_if<Kind>(&notice);
  } else {
    const auto* event = std::get_if<TableEvent>(&notice);
    return event != nullptr ? event->as<Kind>() : nullptr;
  }
}

}  // namespace wordhall::protocol
