#pragma once

#include "engine/study/word_finder.hpp"
#include "protocol/messages/replies.hpp"

// What a client that studies may ask (docs/protocol.md).
namespace wordhall::protocol {

enum class RecordSource : std::uint8_t { kUpload, kGame, kHost, kNew };
inline constexpr Choices<RecordSource, 4> kRecordSources{{"upload", "game", "host", "new"}};
constexpr const auto& names_of(RecordSource /*any*/) { return kRecordSources; }

enum class Edit : std::uint8_t {
  kMove,
  kInsert,
  kBranch,
  kDelete,
  kRack,
  kNote,
  kWithdraw,
  kBonus,
  kTimePenalty,
  kNames
};
inline constexpr Choices<Edit, 10> kEdits{
    {"move", "insert", "branch", "delete", "rack", "note", "withdraw", "bonus", "time", "names"}};
constexpr const auto& names_of(Edit /*any*/) { return kEdits; }

void search_fields(auto& f, WordSearch& search) {
  f("anagram", search.anagram);
  f("pattern", search.pattern);
  f("partial", search.partial, kHasDefault);
  f("includes", search.includes, kHasDefault);
  f("length", search.length, kHasDefault);
  f("vowels", search.vowels, kHasDefault);
  f("probability", search.probability, kHasDefault);
}

namespace request {

// A record is longer than a request may be, so the host keeps one for each connection.
struct Upload {
  static constexpr std::string_view kType = "upload";
  using Reply = reply::Done;
  int offset = 0;
  std::string data;  // In base64.

  void fields(auto& f) {
    f("offset", offset, kZeroByDefault);
    f("data", data);
  }
};

struct Study {
  static constexpr std::string_view kType = "study";
  using Reply = reply::Sheet;
  RecordSource source = RecordSource::kUpload;
  std::optional<int> game;  // Whose rules and words apply.
  bool share = false;       // With that game's room, which the caller leads.
  int turn = INT_MAX;
  int count = 10;
  std::vector<std::string> tries;
  std::optional<TilesBySquare> tiles;
  std::optional<std::string> move;
  std::optional<Edit> edit;
  std::optional<std::string> rack;
  std::optional<int> score;
  std::string note;
  std::vector<std::string> names;

  void fields(auto& f) {
    f("source", source, kHasDefault);
    f("game", game, kFromOne);
    f("share", share, kHasDefault);
    f("turn", turn, {.low = 1, .has_default = true});
    f("count", count, {.low = 0, .high = 100, .has_default = true});
    f("tries", tries, kHasDefault);
    f("tiles", tiles);
    f("move", move);
    f("edit", edit);
    f("rack", rack);
    f("score", score, {.low = -10'000, .high = 10'000});
    f("note", note, kHasDefault);
    f("names", names, kHasDefault);
  }
};

struct Think {
  static constexpr std::string_view kType = "think";
  using Reply = reply::Thinking;
  int search = 0;  // Chosen by the client, and repeated in each notice.
  std::optional<int> game;
  bool share = false;
  std::optional<int> turn;  // Without it, the whole game is analysed.
  std::vector<std::string> tries;
  std::optional<int> plies;
  std::string opponent;
  int trials = 1'000'000;

  void fields(auto& f) {
    f("search", search, kZeroByDefault);
    f("game", game, kFromOne);
    f("share", share, kHasDefault);
    f("turn", turn, kFromOne);
    f("tries", tries, kHasDefault);
    f("plies", plies, {.low = 1, .high = 10});
    f("opponent", opponent, kHasDefault);
    f("trials", trials, {.low = 1, .high = 1'000'000, .has_default = true});
  }
};

struct StopThinking {
  static constexpr std::string_view kType = "stop-thinking";
  using Reply = reply::Done;

  void fields(auto& /*f*/) {}
};

struct Gather {
  static constexpr std::string_view kType = "gather";
  using Reply = reply::Room;
  int game = 0;
  bool leave = false;
  std::optional<std::string> leader;

  void fields(auto& f) {
    f("game", game, kFromOne);
    f("leave", leave, kHasDefault);
    f("leader", leader);
  }
};

struct Define {
  static constexpr std::string_view kType = "define";
  using Reply = reply::Definitions;
  std::vector<std::string> words;

  void fields(auto& f) { f("words", words); }
};

struct FindWords {
  static constexpr std::string_view kType = "find-words";
  using Reply = reply::FoundWords;
  WordSearch search;
  int count = 100;

  void fields(auto& f) {
    search_fields(f, search);
    f("count", count, {.low = 1, .high = 500, .has_default = true});
  }
};

struct AddCards {
  static constexpr std::string_view kType = "add-cards";
  using Reply = reply::CardsAdded;
  CardKind kind = CardKind::kAnagrams;
  WordSearch search;
  bool missed_bingos = false;  // In place of a search.
  std::optional<Seat> seat;    // Of the uploaded record, in place of the caller's stored games.

  void fields(auto& f) {
    f("kind", kind, kHasDefault);
    search_fields(f, search);
    f("missed_bingos", missed_bingos, kHasDefault);
    f("seat", seat);
  }
};

struct NextCard {
  static constexpr std::string_view kType = "next-card";
  using Reply = reply::Cardbox;

  void fields(auto& /*f*/) {}
};

struct GradeCard {
  static constexpr std::string_view kType = "grade-card";
  using Reply = reply::Done;
  CardKind kind = CardKind::kAnagrams;
  std::string question;
  std::optional<fsrs::Grade> grade;  // Without one, the card is removed.

  void fields(auto& f) {
    f("kind", kind);
    f("question", question);
    f("grade", grade);
  }
};

struct FindPuzzle {
  static constexpr std::string_view kType = "puzzle";
  using Reply = reply::Puzzle;
  int seed = 0;
  std::optional<Theme> theme;
  bool own = false;  // From the caller's stored games.

  void fields(auto& f) {
    f("seed", seed, kZeroByDefault);
    f("theme", theme);
    f("own", own, kHasDefault);
  }
};

struct PlayDaily {
  static constexpr std::string_view kType = "daily";
  using Reply = reply::Daily;
  GameKind game = GameKind::kCrossword;
  bool start = false;
  bool finish = false;
  std::optional<std::string> move;

  void fields(auto& f) {
    f("game", game, kHasDefault);
    f("start", start, kHasDefault);
    f("finish", finish, kHasDefault);
    f("move", move);
  }
};

}  // namespace request
}  // namespace wordhall::protocol
