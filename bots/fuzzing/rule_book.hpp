#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "engine/boggle/solver.hpp"
#include "engine/movegen/generator.hpp"
#include "protocol/host/table/game.hpp"

namespace wordhall {
struct Knowledge;
}

namespace wordhall::fuzzing {

using Events = std::vector<protocol::EventBody>;
using SharedSetup = std::shared_ptr<const protocol::GameSetup>;

// All that the checks ask of the code under test, for one game. Each call goes to what a host or
// a bot uses. A derived class can put something else in its place, as the tests do to plant faults.
class RuleBook {
 public:
  explicit RuleBook(const SharedSetup& setup) : game_(setup) {}
  RuleBook(const RuleBook&) = delete;
  RuleBook& operator=(const RuleBook&) = delete;
  virtual ~RuleBook() = default;

  virtual Events begin() { return game_.begin(); }
  virtual Result<Events> act(Seat seat, const protocol::GameCommand& command,
                             const TimePenalties& penalties) {
    return game_.act(seat, command, penalties);
  }
  virtual Result<> restore(const protocol::EventBody& event) { return game_.restore(event); }

  [[nodiscard]] const protocol::GameStatus& status() const { return game_.status(); }
  // The racks and the bag, if it is a crossword game.
  [[nodiscard]] std::optional<GameState> secrets() const;
  [[nodiscard]] virtual protocol::AnyView view(std::optional<Seat> viewer) const {
    return game_.view(viewer);
  }
  // The line that tells `viewer` of the event.
  [[nodiscard]] virtual std::string tell(protocol::TableEvent event,
                                         std::optional<Seat> viewer) const;
  [[nodiscard]] virtual std::optional<std::string> gcg() const { return game_.gcg(); }

  // The fast search of each game.
  [[nodiscard]] virtual std::vector<Candidate> find_moves(MoveGenerator& generator,
                                                          const View& view,
                                                          const Leaves& leaves) const;
  [[nodiscard]] virtual std::optional<LetterMove> find_letter(const Rules& rules,
                                                              const Knowledge& knowledge,
                                                              const Board& board) const;
  [[nodiscard]] virtual std::vector<boggle::FoundWord> find_words(
      boggle::Solver& solver, const boggle::Puzzle& puzzle) const;

 private:
  protocol::Game game_;
};

using OpenRuleBook = std::function<std::unique_ptr<RuleBook>(const SharedSetup&)>;

template <class Book = RuleBook>
std::unique_ptr<RuleBook> open_book(const SharedSetup& setup) {
  return std::make_unique<Book>(setup);
}

}  // namespace wordhall::fuzzing
