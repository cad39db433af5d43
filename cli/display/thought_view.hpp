#pragma once

#include <string>

#include "bots/search/thinker.hpp"

namespace wordhall::cli {

std::string thought_as_json(const Rules& rules, const View& view, const Thinker::Thought& thought);
// The board, the rack, and a table of the moves with their chances.
std::string thought_as_text(const Rules& rules, const View& view, const Thinker::Thought& thought);

}  // namespace wordhall::cli
