#pragma once

#include "engine/formats/gcg.hpp"
#include "protocol/messages/analysis.hpp"

namespace wordhall::cli {

// The file that `record` was read from, with a note on each turn in place of any earlier analysis.
Result<std::string> annotated(std::string_view file, const std::string& encoding,
                              const gcg::Record& record, const protocol::Analysis& analysis);

}  // namespace wordhall::cli
