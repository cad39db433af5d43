#pragma once

#include <map>

#include "protocol/client/table_mirror.hpp"

namespace wordhall::protocol {

// What to show of a game on a board.
struct BoardPosition {
  Board board;                      // With any play that is in question.
  std::optional<Play> last_play;    // That stands.
  std::optional<Play> offered;      // That does not yet.
  std::vector<Square> in_question;  // The tiles that the players are asked about.
};

// Nothing if the table's game has no board, or has not started.
std::optional<BoardPosition> board_position(const TableMirror& table);

}  // namespace wordhall::protocol
