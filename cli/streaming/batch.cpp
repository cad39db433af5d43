#include "cli/streaming/batch.hpp"

#include <future>
#include <map>
#include <mutex>

#include <unistd.h>

#include "engine/base/text.hpp"
#include "platform/interruption.hpp"
#include "platform/line_reader.hpp"

namespace wordhall::cli {
namespace {

struct Job {
  long line_number = 0;
  Result<std::string> input;
  Result<Answer> answer;
};
using Jobs = std::vector<Job>;

// Each thread takes some lines, answers them, and prints whatever is then next in order.
class Batch {
 public:
  Batch(const Output& output, const Answerer& answer, std::size_t threads)
      : output_(output), answer_(answer), alone_(threads == 1) {}

  void work(std::size_t worker) {
    while (!Interruption::happened()) {
      auto [turn, jobs] = take();
      if (jobs.empty()) return;
      for (Job& job : jobs) {
        job.answer =
            job.input.and_then([&](const auto& line) { return answer_(text::trim(line), worker); });
        if (!job.answer) job.answer = located(fmt::format("line {}", job.line_number), job.answer);
      }
      hand_in(turn, std::move(jobs));
    }
  }

  [[nodiscard]] Status worst() const { return worst_; }

 private:
  // It waits for input only if it has none.
  std::pair<long, Jobs> take() {
    // Enough that threads seldom meet, and no more, since answers wait in memory.
    const std::size_t most = alone_ ? 1 : 256;
    const std::scoped_lock lock(reading_);
    Jobs jobs;
    jobs.reserve(most);
    while (jobs.size() < most) {
      if (auto line = reader_.take()) {
        if (!*line || !text::trim(**line).empty())
          jobs.push_back({.line_number = reader_.line_number(), .input = std::move(*line)});
        continue;
      }
      if (!jobs.empty() || reader_.closed()) break;
      if (alone_) Output::flush();
      reader_.fill();
    }
    return {turns_taken_++, std::move(jobs)};
  }

  void hand_in(long turn, Jobs jobs) {
    const std::scoped_lock lock(printing_);
    if (turn != turn_to_print_) {
      early_.emplace(turn, std::move(jobs));
      return;
    }
    for (;; jobs = std::move(early_.extract(turn_to_print_).mapped())) {
      for (const Job& job : jobs) worst_ = std::max(worst_, output_.deliver(job.answer));
      if (!early_.contains(++turn_to_print_)) break;
    }
    if (!alone_) Output::flush();  // Another thread may be waiting for input already.
  }

  const Output& output_;
  const Answerer& answer_;
  bool alone_;
  std::mutex reading_;
  LineReader reader_{STDIN_FILENO, kMaxInputLineBytes};
  long turns_taken_ = 0;
  std::mutex printing_;
  std::map<long, Jobs> early_;
  long turn_to_print_ = 0;
  Status worst_ = Status::kSuccess;
};

}  // namespace

Status answer_input(const Output& output, std::string_view input, std::size_t threads,
                    const Answerer& answer) {
  if (input != "-") return output.deliver(answer(input, 0));
  Batch batch(output, answer, threads);
  std::vector<std::future<void>> helpers(threads - 1);
  for (std::size_t worker = 1; worker < threads; ++worker)
    helpers[worker - 1] = std::async(std::launch::async, &Batch::work, &batch, worker);
  batch.work(0);
  for (std::future<void>& helper : helpers) helper.get();
  return batch.worst();
}

}  // namespace wordhall::cli
