#pragma once

#include <optional>
#include <vector>

#include "engine/boggle/faces.hpp"
#include "engine/boggle/grid.hpp"

namespace wordhall::boggle {

struct Puzzle {
  Grid grid;
  Options options;

  [[nodiscard]] bool touch(int cell, int other) const {
    return boggle::touch(grid.rows, grid.columns, options.wrap, cell, other);
  }
};

// A way through the grid that spells the letters and begins with the cells of `start`. They may
// stop part of the way through a face such as Qu, so that a word can be followed as it is typed.
std::optional<Trail> trace(const Puzzle& puzzle, const Alphabet& alphabet, WordView letters,
                           Trail start = {});
// Likewise, but every face is used whole.
std::optional<Trail> trace_word(const Puzzle& puzzle, const Alphabet& alphabet, WordView word,
                                Trail start = {});

// The same checks as below, but for the dictionary and the words already found.
Result<FoundWord> find_on_grid(const Puzzle& puzzle, const Alphabet& alphabet,
                               std::string_view typed);

// Accepts a player's word, or refuses it with the code "too-short", "not-on-grid",
// "unknown-words" or "already-found". `faces` are those of the dictionary's tiles.
Result<FoundWord> check_word(const Puzzle& puzzle, const Faces& faces, const Lexicon& lexicon,
                             std::string_view typed, std::span<const Word> found);

struct PlayerScore {
  std::vector<Word> own;
  std::vector<Word> shared;  // Another player found these too, so they score for nobody.
  int points = 0;
};

// From each player's words.
std::vector<PlayerScore> score_players(std::span<const std::vector<Word>> found);
std::vector<PlayerScore> score_players(std::span<const std::vector<Word>> found,
                                       const Options& options);

}  // namespace wordhall::boggle
