#include "bots/fuzzing/rule_book.hpp"

#include "bots/levels/letter_strategy.hpp"
#include "protocol/messages/codec.hpp"

namespace wordhall::fuzzing {

std::optional<GameState> RuleBook::secrets() const {
  const auto* game = std::get_if<protocol::CrosswordGame>(&game_.inner());
  return game != nullptr ? std::optional(game->state()) : std::nullopt;
}

std::string RuleBook::tell(protocol::TableEvent event, std::optional<Seat> viewer) const {
  if (protocol::secret_holder(event.body) != viewer) protocol::remove_secret(event.body);
  return protocol::encode_notice(std::move(event));
}

std::vector<Candidate> RuleBook::find_moves(MoveGenerator& generator, const View& view,
                                            const Leaves& leaves) const {
  return generator.all(view, leaves);
}

std::optional<LetterMove> RuleBook::find_letter(const Rules& rules, const Knowledge& knowledge,
                                                const Board& board) const {
  return choose_letter(Level::kGreedy, rules, knowledge, board);
}

std::vector<boggle::FoundWord> RuleBook::find_words(boggle::Solver& solver,
                                                    const boggle::Puzzle& puzzle) const {
  return solver.find_words(puzzle.grid, puzzle.options);
}

}  // namespace wordhall::fuzzing
