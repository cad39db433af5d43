#pragma once

#include <variant>

#include "protocol/games/common/events.hpp"

namespace wordhall::protocol {
namespace notice {

struct Lettered {
  static constexpr std::string_view kEvent = "lettered";
  SeatedPlayer by;
  std::string move;
  std::vector<std::string> words;  // Claimed.

  void fields(auto& f) {
    by.fields(f);
    f("move", move);
    f("words", words);
  }
};

struct Judged {
  static constexpr std::string_view kEvent = "judged";
  SeatedPlayer by;
  std::string word;
  int points = 0;

  void fields(auto& f) {
    by.fields(f);
    f("word", word);
    f("points", points, kPoints);
  }
};

}  // namespace notice

using LettersEvent = std::variant<notice::Started, notice::Lettered, notice::Judged, notice::Passed,
                                  notice::Resigned, notice::Penalised, notice::Ended>;

}  // namespace wordhall::protocol
