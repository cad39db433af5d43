#pragma once

#include "cli/common/setup.hpp"

// What `boggle` and `solve-boggle` make of the flags that they share.
namespace wordhall::cli {

// A preset, which must be one for Boggle.
Result<Rules> boggle_preset(SetupFlags flags);

// Says so if the text could also be read as a grid of longer faces.
void remark_on_other_reading(std::string_view text, const Alphabet& alphabet);

}  // namespace wordhall::cli
