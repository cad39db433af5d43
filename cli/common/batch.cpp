#include "cli/common/batch.hpp"

#include <vector>

#include <unistd.h>

#include "engine/base/text.hpp"
#include "platform/line_reader.hpp"
#include "platform/parallel.hpp"

namespace wordhall::cli {
namespace {

struct Job {
  long line_number = 0;
  Result<std::string> input;
  Result<Answer> answer;
};

std::vector<Job> take_jobs(LineReader& reader, std::size_t most) {
  std::vector<Job> jobs;
  while (auto line = jobs.size() < most ? reader.take() : std::nullopt) {
    if (*line && text::trim(**line).empty()) continue;
    jobs.push_back({.line_number = reader.line_number(), .input = std::move(*line)});
  }
  return jobs;
}

}  // namespace

Status answer_input(const Output& output, std::string_view input, std::size_t threads,
                    const Answerer& answer) {
  if (input != "-") return output.deliver(answer(input, 0));

  // Enough to keep the threads busy between starts, and no more, since answers wait in memory.
  const std::size_t jobs_at_once = threads == 1 ? 1 : 2048;
  LineReader reader(STDIN_FILENO, kMaxInputLineBytes);
  Status worst = Status::kSuccess;
  for (;;) {
    std::vector<Job> jobs = take_jobs(reader, jobs_at_once);
    if (jobs.empty()) {
      if (reader.closed()) return worst;
      Output::flush();
      reader.fill();
    }
    parallel_for(jobs.size(), threads, [&](std::size_t worker, std::size_t number) {
      Job& job = jobs[number];
      job.answer =
          job.input.and_then([&](const auto& line) { return answer(text::trim(line), worker); });
    });
    for (Job& job : jobs) {
      if (!job.answer) job.answer = located(fmt::format("line {}", job.line_number), job.answer);
      worst = std::max(worst, output.deliver(job.answer));
    }
  }
}

}  // namespace wordhall::cli
