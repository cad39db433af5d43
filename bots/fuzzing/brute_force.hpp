#pragma once

#include <functional>
#include <optional>
#include <string>

#include "bots/fuzzing/plain_words.hpp"
#include "engine/boggle/grid.hpp"
#include "engine/letters/move.hpp"
#include "engine/movegen/generator.hpp"

// Plain twins of the fast searches. They try every word everywhere, and use no index or graph.
namespace wordhall::fuzzing {

// The tiles whose bits are set in `choice`.
Rack some_of(const Rack& rack, int choice);

// Best first; nothing if there are more than `most`.
std::optional<std::vector<Candidate>> brute_force_moves(const Rules& rules, const PlainWords& words,
                                                        const View& view, const Leaves& leaves,
                                                        std::size_t most = SIZE_MAX);

struct LetterOption {
  LetterMove move;
  int points = 0;
};

// The letter that scores most on an empty square. Of equals it is the next from `first` on.
LetterOption best_letter_at(const Board& board, Square square, const Alphabet& alphabet,
                            Letter first, const std::function<bool(WordView)>& is_word);

bool are_neighbours(const boggle::Grid& grid, int a, int b, bool wrap);
// `faces` is the text on each cell. Nothing if the words have too many paths to follow.
std::optional<std::vector<Word>> brute_force_boggle(const PlainWords& words,
                                                    const Alphabet& alphabet,
                                                    const boggle::Grid& grid,
                                                    const std::vector<std::string>& faces,
                                                    const boggle::Options& options);

}  // namespace wordhall::fuzzing
