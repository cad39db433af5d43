#pragma once

#include "cli/lines/line_client.hpp"

namespace wordhall::cli {

// Each line is for whoever's turn it is. A terminal is cleared between turns, and waits for Enter.
Result<> run_shared_lines(std::deque<LineClient>& clients, LineReader& input, bool scripted);

}  // namespace wordhall::cli
