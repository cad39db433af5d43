#pragma once

#include <variant>

#include "engine/crossword/events.hpp"
#include "engine/tiles/rack.hpp"
#include "protocol/games/common/events.hpp"

namespace wordhall::protocol {

inline constexpr Choices<Question, 5> kQuestions{
    {"approve", "check", "keep", "challenge", "judge"}};

constexpr const auto& names_of(Question /*any*/) { return kQuestions; }

namespace notice {

inline constexpr FieldRule kTileCount{.low = 0, .high = kLargestRack};

struct DrawnTiles {
  std::string drawn;

  void fields(auto& f) { f("drawn", drawn); }
};

struct Dealt {
  static constexpr std::string_view kEvent = "dealt";
  SeatedPlayer by;
  int drew = 0;
  std::optional<DrawnTiles> secret;

  void fields(auto& f) {
    by.fields(f);
    f("drew", drew, kTileCount);
    f.secret(secret);
  }
};

struct Played {
  static constexpr std::string_view kEvent = "played";
  SeatedPlayer by;
  std::string move;
  int score = 0;
  int drew = 0;
  std::optional<bool> bingo;
  std::optional<DrawnTiles> secret;

  void fields(auto& f) {
    by.fields(f);
    f("move", move);
    f("score", score, kPoints);
    f("drew", drew, kTileCount);
    f("bingo", bingo);
    f.secret(secret);
  }
};

struct SwappedTiles {
  std::string returned;
  std::string drawn;

  void fields(auto& f) {
    f("returned", returned);
    f("drawn", drawn);
  }
};

struct Exchanged {
  static constexpr std::string_view kEvent = "exchanged";
  SeatedPlayer by;
  int count = 0;
  int drew = 0;
  std::optional<SwappedTiles> secret;

  void fields(auto& f) {
    by.fields(f);
    f("count", count, kTileCount);
    f("drew", drew, kTileCount);
    f.secret(secret);
  }
};

struct Offered {
  static constexpr std::string_view kEvent = "offered";
  SeatedPlayer by;
  std::string move;
  int score = 0;
  std::vector<std::string> words;
  Question question = Question::kApprove;

  void fields(auto& f) {
    by.fields(f);
    f("move", move);
    f("score", score, kPoints);
    f("words", words);
    f("question", question);
  }
};

struct Asked {
  static constexpr std::string_view kEvent = "asked";
  std::optional<Seat> challenger;
  std::optional<std::string> player;
  Question question = Question::kApprove;

  void fields(auto& f) {
    f("seat", challenger);
    f("player", player);
    f("question", question);
  }
};

struct Withdrawn {
  static constexpr std::string_view kEvent = "withdrawn";
  SeatedPlayer by;
  bool turn_lost = false;

  void fields(auto& f) {
    by.fields(f);
    f("turn_lost", turn_lost);
  }
};

struct RackScored {
  static constexpr std::string_view kEvent = "rack-scored";
  SeatedPlayer by;
  std::string tiles;
  int points = 0;
  bool went_out = false;

  void fields(auto& f) {
    by.fields(f);
    f("tiles", tiles);
    f("points", points, kPoints);
    f("went_out", went_out);
  }
};

}  // namespace notice

using CrosswordEvent =
    std::variant<notice::Started, notice::Dealt, notice::Played, notice::Exchanged, notice::Passed,
                 notice::Resigned, notice::Offered, notice::Asked, notice::Withdrawn,
                 notice::Penalised, notice::RackScored, notice::Ended>;

}  // namespace wordhall::protocol
