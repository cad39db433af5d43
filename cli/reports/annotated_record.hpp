#pragma once

#include "engine/formats/gcg.hpp"
#include "protocol/messages/analysis.hpp"

namespace wordhall::cli {

// The record with each verdict after its own notes, in place of any from an earlier analysis.
gcg::Record annotated(gcg::Record record, const protocol::Analysis& analysis);

}  // namespace wordhall::cli
