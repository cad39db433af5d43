#include "protocol/host/requests/help_rules.hpp"

#include "protocol/messages/word_details.hpp"

namespace wordhall::protocol {

Result<> check_may_have(Help help, const Caller& caller, const Table* asked_about) {
  return check_help_for(help, caller.hall, caller.user, asked_about);
}

Result<AnyView> players_view(const Caller& caller, const Table& table) {
  const Seat seat = WH_TRY(caller.seat_at(table));
  if (!table.game()->is_active(seat)) return fail("resigned", "you are no longer in this game");
  return table.game()->game().view(seat);
}

std::vector<reply::HintedMove> best_moves(const MoveFinder& find_moves, const CrosswordView& game,
                                          const Lexicon& lexicon, int count) {
  std::vector<reply::HintedMove> moves;
  for (const Candidate& candidate : find_moves(game.rules(), lexicon, game.view(), count))
    moves.push_back(hinted(candidate, game.view(), game.rules().alphabet()));
  return moves;
}

}  // namespace wordhall::protocol
