#pragma once

#include "cli/common/output.hpp"
#include "cli/solo/word_hunt.hpp"

namespace wordhall::cli {

// Reads words from standard input until it ends, a line is "-", or the game is over.
void play_boggle_in_lines(WordHunt& hunt, const Output& output);

}  // namespace wordhall::cli
