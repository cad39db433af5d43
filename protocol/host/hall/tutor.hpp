#pragma once

#include <stop_token>

#include "protocol/messages/study_requests.hpp"

namespace wordhall::protocol {

// A record, with the rules and words that apply where it names no others.
struct Lesson {
  Preset rules;
  std::shared_ptr<const Lexicon> lexicon;
  std::string record;  // The bytes of a GCG or a CGP. If it is empty, a new game.
};

struct ThinkingBudget {
  double seconds = 0;
  std::size_t threads = 1;
};

// All of study that takes a knowledge of strategy, which the host lacks. It is called on several
// threads at once.
class Tutor {
 public:
  using Report = std::function<void(notice::Thought)>;

  virtual ~Tutor() = default;

  // Without help, no word is checked and no move is suggested.
  [[nodiscard]] virtual Result<reply::Sheet> study(const Lesson& lesson,
                                                   const request::Study& request,
                                                   bool gives_help) const = 0;
  // Reports now and then, and soon after a stop returns what it has found.
  [[nodiscard]] virtual Result<notice::Thought> think(const Lesson& lesson,
                                                      const request::Think& request,
                                                      ThinkingBudget budget,
                                                      const std::stop_token& stop,
                                                      const Report& report) const = 0;

  struct OwnGame {
    Lesson lesson;
    Seat seat{};
  };
  [[nodiscard]] virtual Result<std::vector<Word>> missed_bingos(const OwnGame& game) const = 0;
  // From those games, or if `request.own` is false from self-play under the lesson's rules.
  [[nodiscard]] virtual Result<reply::Puzzle> puzzle(const Lesson& lesson,
                                                     std::span<const OwnGame> games,
                                                     const request::FindPuzzle& request) const = 0;
};

}  // namespace wordhall::protocol
