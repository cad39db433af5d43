#pragma once

#include <functional>
#include <string_view>

#include "cli/common/output.hpp"

namespace wordhall::cli {

inline constexpr std::size_t kMaxInputLineBytes = 16UL << 10;

// `worker` is below the number of threads, and no two calls share one at a time.
using Answerer = std::function<Result<Answer>(std::string_view input, std::size_t worker)>;

// Answers `input`, or, if it is "-", each line of standard input that is not blank, in order.
// Answers are flushed before waiting for more, so a script can hold a conversation.
Status answer_input(const Output& output, std::string_view input, std::size_t threads,
                    const Answerer& answer);

}  // namespace wordhall::cli
