#pragma once

#include <span>

#include "protocol/client/table_mirror.hpp"

namespace wordhall::cli {

// A moment of a finished game.
struct ReplayPosition {
  protocol::TableMirror table;  // As the player who is to move saw it.
  std::string story;            // The turn that led here, in whole lines.
};

// `notices` begin with the "table" notice. A turn beyond the last gives the end.
Result<ReplayPosition> position_after(std::span<const Json> notices, int turn, bool colour);

}  // namespace wordhall::cli
