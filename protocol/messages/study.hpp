#pragma once

#include "engine/study/cards.hpp"
#include "engine/study/meanings.hpp"
#include "protocol/messages/analysis.hpp"
#include "protocol/messages/listings.hpp"
#include "protocol/messages/preset.hpp"
#include "protocol/messages/standing.hpp"

// What a host says about records, words and puzzles that are being studied (docs/protocol.md).
namespace wordhall::protocol {

enum class LineKind : std::uint8_t {
  kPlay,
  kExchange,
  kPass,
  kWithdrawal,
  kChallenge,
  kOut,
  kRack,
  kTimePenalty
};
inline constexpr Choices<LineKind, 8> kLineKinds{
    {"play", "exchange", "pass", "withdrawal", "challenge", "out", "rack", "time"}};
constexpr const auto& names_of(LineKind /*any*/) { return kLineKinds; }

enum class Theme : std::uint8_t {
  kBingo,
  kNonBingo,
  kOnlyBingo,
  kBlankBingo,
  kLongBingo,
  kPowerTile,
  kParallel,
  kFarMorePoints,
  kLeave,
  kCommonWords,
  kMissed
};
inline constexpr Choices<Theme, 11> kThemes{{"bingo", "non-bingo", "only-bingo", "blank-bingo",
                                             "long-bingo", "power-tile", "parallel", "points",
                                             "leave", "common-words", "missed"}};
constexpr const auto& names_of(Theme /*any*/) { return kThemes; }

namespace reply {

struct HintedMove {
  std::string kind;
  std::string move;
  int score = 0;
  double equity = 0;
  std::string leave;
  TilesBySquare tiles;
  std::optional<bool> is_phony;

  void fields(auto& f) {
    f("kind", kind);
    f("move", move);
    f("score", score);
    f("equity", equity);
    f("leave", leave);
    f("tiles", tiles, kHasDefault);
    f("phony", is_phony);
  }
};

struct SheetLine {
  Seat seat{};
  LineKind kind = LineKind::kPass;
  std::string rack;
  std::string move;
  int score = 0;
  int total = 0;
  std::string note;
  std::optional<int> true_score;  // If it was miscounted.
  std::optional<std::vector<std::string>> phonies;

  void fields(auto& f) {
    f("seat", seat);
    f("kind", kind);
    f("rack", rack);
    f("move", move);
    f("score", score);
    f("total", total);
    f("note", note, {.has_lines = true});
    f("true_score", true_score);
    f("phonies", phonies);
  }
};

// A record, and the position before one of its turns.
struct Sheet {
  std::string gcg;
  Preset rules;
  std::vector<std::string> players;
  std::string note;  // On the whole game.
  std::vector<SheetLine> lines;
  int playable = 0;
  std::optional<ErrorInfo> problem;  // With the line after those.
  std::vector<std::string> warnings;

  int turn = 0;
  Seat seat{};
  std::vector<int> scores;
  bool is_over = false;
  bool has_whole_rack = false;
  FullPosition position;
  std::optional<std::string> cgp;
  std::string shown;  // By the opponent.
  std::optional<HintedMove> played;
  std::optional<std::vector<HintedMove>> moves;
  std::optional<MovePreview> preview;
  std::optional<std::vector<std::string>> unknown_words;
  std::optional<ErrorInfo> refusal;  // In place of the preview.
  TilesBySquare laid;

  void fields(auto& f) {
    f("gcg", gcg, {.has_lines = true});
    f("rules", rules);
    f("players", players);
    f("note", note, {.has_lines = true});
    f("lines", lines);
    f("playable", playable);
    f("problem", problem);
    f("warnings", warnings);
    f("turn", turn);
    f("seat", seat);
    f("scores", scores);
    f("over", is_over);
    f("whole_rack", has_whole_rack);
    position.fields(f);
    f("cgp", cgp);
    f("shown", shown);
    f("played", played);
    f("moves", moves);
    f("preview", preview);
    f("unknown_words", unknown_words);
    f("refusal", refusal);
    f("laid", laid);
  }
};

struct Thinking {
  int seconds = 0;  // At most.

  void fields(auto& f) { f("seconds", seconds); }
};

struct Room {
  int game = 0;
  std::string leader;  // Empty if nobody leads.
  std::vector<std::string> members;

  void fields(auto& f) {
    f("game", game, kFromOne);
    f("leader", leader);
    f("members", members);
  }
};

struct DefinedWord {
  std::string word;
  bool valid = false;
  std::optional<std::string> definition;
  std::optional<MeaningSource> source;

  void fields(auto& f) {
    f("word", word);
    f("valid", valid);
    f("definition", definition);
    f("definition_source", source);
  }
};

struct Definitions {
  std::vector<DefinedWord> words;

  void fields(auto& f) { f("words", words); }
};

struct DetailedWord {
  DefinedWord defined;
  std::vector<std::string> front_hooks;
  std::vector<std::string> back_hooks;
  std::optional<int> probability_rank;

  void fields(auto& f) {
    defined.fields(f);
    f("front_hooks", front_hooks);
    f("back_hooks", back_hooks);
    f("probability_rank", probability_rank);
  }
};

struct FoundWords {
  std::vector<DetailedWord> words;
  int total = 0;

  void fields(auto& f) {
    f("words", words);
    f("total", total);
  }
};

struct CardQuestion {
  CardKind kind = CardKind::kAnagrams;
  std::string question;
  std::vector<std::string> tiles;
  std::vector<DetailedWord> answers;

  void fields(auto& f) {
    f("kind", kind);
    f("question", question);
    f("tiles", tiles);
    f("answers", answers);
  }
};

struct Cardbox {
  int cards = 0;
  int due = 0;
  int unseen = 0;
  std::optional<std::int64_t> next_due;  // In seconds, if none is due.
  std::optional<CardQuestion> next;

  void fields(auto& f) {
    f("cards", cards);
    f("due", due);
    f("new", unseen);
    f("next_due", next_due, kTime);
    f("next", next);
  }
};

struct CardsAdded {
  int found = 0;
  int added = 0;

  void fields(auto& f) {
    f("found", found);
    f("added", added);
  }
};

struct Puzzle {
  std::string cgp;
  std::vector<Theme> themes;
  std::optional<HintedMove> answer;
  std::optional<double> margin;       // In equity, over the next best.
  std::optional<std::string> played;  // In the game that it is from.

  void fields(auto& f) {
    f("cgp", cgp);
    f("themes", themes);
    f("answer", answer);
    f("margin", margin);
    f("played", played);
  }
};

struct DailyResult {
  std::string name;
  int score = 0;
  int tries = 0;
  int seconds = 0;
  bool solved = false;

  void fields(auto& f) {
    f("name", name);
    f("score", score);
    f("tries", tries);
    f("seconds", seconds);
    f("solved", solved);
  }
};

struct Daily {
  std::string date;
  bool started = false;
  bool finished = false;
  DailyResult own;
  std::optional<int> tries_left;
  std::optional<Puzzle> puzzle;
  std::optional<int> seconds_left;
  std::optional<std::vector<std::string>> cells;
  std::optional<std::vector<std::string>> found;
  std::optional<std::vector<std::string>> missed;
  std::vector<DailyResult> results;

  void fields(auto& f) {
    f("date", date);
    f("started", started);
    f("finished", finished);
    f("own", own);
    f("tries_left", tries_left);
    f("puzzle", puzzle);
    f("seconds_left", seconds_left);
    f("cells", cells);
    f("found", found);
    f("missed", missed);
    f("results", results);
  }
};

struct MeanReply {
  double score = 0;
  double bingo_rate = 0;

  void fields(auto& f) {
    f("score", score);
    f("bingo_rate", bingo_rate);
  }
};

struct WeighedMove {
  HintedMove move;
  double win = 0;
  double error = 0;
  double gain = 0;
  int trials = 0;
  bool is_rough = false;
  std::vector<MeanReply> replies;

  void fields(auto& f) {
    move.fields(f);
    f("win", win);
    f("error", error);
    f("gain", gain);
    f("trials", trials);
    f("rough", is_rough);
    f("replies", replies);
  }
};

}  // namespace reply

namespace notice {

// How far a search has come.
struct Thought {
  static constexpr std::string_view kEvent = "thought";
  int search = 0;
  std::optional<int> game;  // If it is shown to that game's room.
  int turn = 0;
  bool is_done = false;
  std::optional<std::string> method;
  std::optional<std::vector<reply::WeighedMove>> moves;
  std::optional<std::vector<reply::HintedMove>> line;  // Of an endgame.
  std::optional<double> progress;
  std::optional<Analysis> analysis;
  std::optional<ErrorInfo> error;

  void fields(auto& f) {
    f("search", search);
    f("game", game, kFromOne);
    f("turn", turn);
    f("done", is_done);
    f("method", method);
    f("moves", moves);
    f("line", line);
    f("progress", progress);
    f("analysis", analysis);
    f("error", error);
  }
};

struct Gathered {
  static constexpr std::string_view kEvent = "room";
  reply::Room room;

  void fields(auto& f) { room.fields(f); }
};

// What the leader of a room has laid out.
struct Led {
  static constexpr std::string_view kEvent = "led";
  int game = 0;
  reply::Sheet sheet;

  void fields(auto& f) {
    f("game", game, kFromOne);
    f("sheet", sheet);
  }
};

}  // namespace notice
}  // namespace wordhall::protocol
