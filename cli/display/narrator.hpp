#pragma once

#include "protocol/client/session.hpp"

// The hall's notices in words, for the host's screen and the players'.

namespace wordhall::cli {

// Whole lines, or nothing if the notice needs no comment.
std::string narrate(const protocol::Update& update, bool colour);

// A line of the score sheet.
struct ScoreLine {
  std::string nick;
  std::string what;
  int points = 0;
  int total = 0;
  int event = 0;  // Its number at the table.
};

std::optional<ScoreLine> score_line(const protocol::Update& update);

// A moment of a finished game.
struct ReplayPosition {
  protocol::TableMirror table{""};  // As the player who is to move saw it.
  std::string story;                // The turn that led here, in whole lines.
};

// `notices` begin with the "table" notice. A turn beyond the last gives the end.
Result<ReplayPosition> position_after(std::span<const protocol::Notice> notices, int turn,
                                      bool colour);

}  // namespace wordhall::cli
