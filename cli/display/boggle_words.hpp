#pragma once

#include <span>
#include <string>

#include "engine/boggle/puzzle.hpp"
#include "engine/boggle/solver.hpp"

namespace wordhall::cli {

boggle::Summary summary_of(std::span<const boggle::FoundWord> words,
                           const boggle::Options& options);

std::string words_as_json(const boggle::Puzzle& puzzle, std::span<const boggle::FoundWord> words,
                          const Alphabet& alphabet);
std::string word_array(const boggle::Puzzle& puzzle, std::span<const boggle::FoundWord> words,
                       const Alphabet& alphabet);

// "B3".
std::string cell_name(const boggle::Grid& grid, int cell);
std::string describe(const boggle::Options& options);
// The width of the widest face, and at least that of Qu.
int face_width(const boggle::Grid& grid, const Alphabet& alphabet);
std::string draw_grid(const boggle::Grid& grid, const Alphabet& alphabet);
// The flags that make `wordhall boggle` play it, as a shell takes them.
std::string flags_for(const boggle::Puzzle& puzzle, const Alphabet& alphabet);
// A line for each, with its points and its path.
std::string list_words(const boggle::Puzzle& puzzle, std::span<const boggle::FoundWord> words,
                       const Alphabet& alphabet);
// The grid, then the words with their paths, longest first.
std::string words_as_text(const boggle::Puzzle& puzzle, std::vector<boggle::FoundWord> words,
                          const Alphabet& alphabet);

}  // namespace wordhall::cli
