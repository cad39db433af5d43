#pragma once

#include "protocol/host/hall/hall_state.hpp"

// The host's own table, which opens again after each game and goes on after a restart.

namespace wordhall::protocol {

// Makes a restored table the match's again, if it was a game of such a match. `began` is how the
// store describes it.
void rejoin_match(HallState& hall, Table& table, const TableInfo& began);
// Once the tables are restored. It opens one unless the match has its own back.
void begin_match(HallState& hall, Database& database);

// For the transaction that stores the result of the match's game.
StoreWriter::Job match_progress_job(const HallState& hall);
// Its spectators follow the next game.
void end_match_game(HallState& hall, const Table& table);

inline bool is_match_over(const HallState& hall) {
  return hall.settings.match && hall.settings.match->games == hall.match.games_played;
}

}  // namespace wordhall::protocol
