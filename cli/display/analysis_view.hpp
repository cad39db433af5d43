#pragma once

#include <string>
#include <vector>

#include "cli/display/columns.hpp"
#include "protocol/messages/analysis.hpp"

namespace wordhall::cli {

std::string percent(double chance);

// "8D WORD +32", "exchange QV" or "pass".
std::string move_made(const protocol::Analysis::Turn& turn);
// A turn's verdict and marks, in sentences.
std::vector<std::string> comments_on(const protocol::Analysis::Turn& turn);
// The best moves, and the one played if it is not among them, with a heading first.
Cells choice_cells(const protocol::Analysis::Turn& turn);
// A row for each player, with a heading first.
Cells summary_cells(const protocol::Analysis& analysis);

std::string analysis_as_text(const protocol::Analysis& analysis);

}  // namespace wordhall::cli
