#pragma once

#include <string>

#include "engine/formats/gcg_decisions.hpp"
#include "protocol/messages/analysis.hpp"

namespace wordhall::cli {

// One page that needs no other file: the winning chances, and a board to step through.
std::string analysis_page(const Rules& rules, const gcg::Replay& replay,
                          const protocol::Analysis& analysis);

}  // namespace wordhall::cli
