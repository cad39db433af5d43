#include "protocol/host/requests/help_rules.hpp"

#include "engine/crossword/fitting.hpp"
#include "engine/formats/notation.hpp"

namespace wordhall::protocol {

Result<> check_may_have(Help help, const Caller& caller, const Table* asked_about) {
  for (const int id : caller.user.tables) {
    const Table& table = caller.hall.tables.at(id);
    if (table.game() == nullptr || !table.seats_player(caller.user.nick)) continue;
    if (&table == asked_about || table.game()->state().phase != Phase::kAdjourned)
      WH_TRY(check_help_allowed(help, table.rules(), id));
  }
  return {};
}

Result<AnyView> players_view(const Caller& caller, const Table& table) {
  const Seat seat = WH_TRY(caller.seat_at(table));
  if (!table.game()->is_active(seat)) return fail("resigned", "you are no longer in this game");
  return table.game()->game().view(seat);
}

std::vector<reply::HintedMove> best_moves(const MoveFinder& find_moves, const CrosswordView& game,
                                          const Lexicon& lexicon, int count) {
  const Alphabet& alphabet = game.rules().alphabet();
  const View& view = game.view();
  std::vector<reply::HintedMove> moves;
  for (const Candidate& candidate : find_moves(game.rules(), lexicon, view, count)) {
    const auto* placement = std::get_if<Placement>(&candidate.move);
    moves.push_back(
        {.kind = std::string(kind_of(candidate.move)),
         .move = to_string(candidate.move, alphabet),
         .score = candidate.score,
         .equity = candidate.equity.points(),
         .leave = alphabet.write(leave_after(view.table.board, view.rack, candidate.move)),
         .tiles = placement != nullptr ? tiles_of(fit(view.table.board, *placement), alphabet)
                                       : TilesBySquare()});
  }
  return moves;
}

}  // namespace wordhall::protocol
