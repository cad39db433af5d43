#pragma once

#include "protocol/messages/study.hpp"

namespace wordhall::cli {

// With no file, it is from no record.
struct PuzzleSource {
  std::string file;
  std::size_t turn = 0;
};

std::string puzzle_as_json(const protocol::reply::Puzzle& puzzle, const PuzzleSource& source);
// Without its answer.
Result<std::string> puzzle_as_text(int number, const Rules& rules,
                                   const protocol::reply::Puzzle& puzzle,
                                   const PuzzleSource& source, bool colour);
std::string puzzle_answer(int number, const protocol::reply::Puzzle& puzzle);

}  // namespace wordhall::cli
