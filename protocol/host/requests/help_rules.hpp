#pragma once

#include "protocol/host/requests/caller.hpp"

// What the requests that help a player share.

namespace wordhall::protocol {

Result<> check_may_have(Help help, const Caller& caller, const Table* asked_about = nullptr);

// Of one who is still in the game.
Result<AnyView> players_view(const Caller& caller, const Table& table);

// It takes long, so it belongs in a look-up.
std::vector<reply::HintedMove> best_moves(const MoveFinder& find_moves, const CrosswordView& game,
                                          const Lexicon& lexicon, int count);

}  // namespace wordhall::protocol
