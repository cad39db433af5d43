#pragma once

#include <variant>

#include "protocol/games/common/events.hpp"

namespace wordhall::protocol {
namespace notice {

struct Rolled {
  static constexpr std::string_view kEvent = "rolled";
  std::string grid;

  void fields(auto& f) { f("grid", grid); }
};

struct SecretWord {
  std::string word;

  void fields(auto& f) { f("word", word); }
};

struct Found {
  static constexpr std::string_view kEvent = "found";
  SeatedPlayer by;
  std::optional<SecretWord> secret;

  void fields(auto& f) {
    by.fields(f);
    f.secret(secret);
  }
};

struct Finished {
  static constexpr std::string_view kEvent = "finished";
  SeatedPlayer by;

  void fields(auto& f) { by.fields(f); }
};

struct Tallied {
  static constexpr std::string_view kEvent = "tallied";
  SeatedPlayer by;
  std::vector<std::string> words;   // Those that score.
  std::vector<std::string> shared;  // Another player found these too.
  int points = 0;

  void fields(auto& f) {
    by.fields(f);
    f("words", words);
    f("shared", shared);
    f("points", points, kPoints);
  }
};

}  // namespace notice

using BoggleEvent = std::variant<notice::Started, notice::Rolled, notice::Found, notice::Finished,
                                 notice::Tallied, notice::Resigned, notice::Ended>;

}  // namespace wordhall::protocol
