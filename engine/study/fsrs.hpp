#pragma once

#include "engine/base/choice.hpp"

// FSRS-6, the Free Spaced Repetition Scheduler by Jarrett Ye and the Open Spaced Repetition
// project, with its published default weights.
namespace wordhall::fsrs {

enum class Grade : std::uint8_t { kMissed, kHard, kGood, kEasy };
inline constexpr Choices<Grade, 4> kRecallGrades{{"missed", "hard", "good", "easy"}};
constexpr const auto& names_of(Grade /*any*/) { return kRecallGrades; }

struct Memory {
  double stability = 0;  // Days until the chance of recall falls to 90%. It is 0 before any review.
  double difficulty = 0;  // From 1 to 10.
};

// `days` have passed whole since the last review.
Memory after_review(Memory memory, Grade grade, int days);

// Until the chance of recall falls to `retention`. It is 1 or more.
int days_to_wait(Memory memory, double retention);

}  // namespace wordhall::fsrs
