#pragma once

#include "cli/streaming/batch.hpp"
#include "engine/boggle/grid.hpp"
#include "engine/lexicon/lexicon.hpp"

namespace wordhall::cli {

std::string summary_as_text(boggle::Summary summary);

// Counts and scores the words of a grid, or of each grid on standard input if `input` is "-".
Status summarise_grids(const Output& output, std::string_view input, std::size_t threads,
                       const Lexicon& lexicon, const boggle::Options& options);

}  // namespace wordhall::cli
