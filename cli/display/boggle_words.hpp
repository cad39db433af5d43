#pragma once

#include <span>
#include <string>

#include "engine/boggle/solver.hpp"

namespace wordhall::cli {

std::string summary_as_json(boggle::Summary summary);
std::string summary_as_text(boggle::Summary summary);

std::string words_as_json(const boggle::Grid& grid, std::span<const boggle::FoundWord> words,
                          const Alphabet& alphabet);
// The grid, then the words with their paths, longest first.
std::string words_as_text(const boggle::Grid& grid, std::vector<boggle::FoundWord> words,
                          const Alphabet& alphabet);

}  // namespace wordhall::cli
