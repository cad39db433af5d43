#include "cli/streaming/grid_summaries.hpp"

#include <fmt/compile.h>

#include "engine/boggle/scorer.hpp"

namespace wordhall::cli {
namespace {

// A string would be allocated and grown piece by piece, which takes as long as a sparse grid does.
std::string line_of(const auto& format, const auto&... values) {
  std::array<char, 64> line;  // NOLINT(*-member-init): it has room for any two numbers.
  return {line.data(), fmt::format_to(line.data(), format, values...)};
}

std::string summary_as_json(boggle::Summary summary) {
  return line_of(FMT_COMPILE("{{\"count\":{},\"score\":{}}}\n"), summary.count, summary.score);
}

}  // namespace

std::string summary_as_text(boggle::Summary summary) {
  const auto ending = [](int count) { return std::string_view(count == 1 ? "" : "s"); };
  return line_of(FMT_COMPILE("{} word{}, {} point{}\n"), summary.count, ending(summary.count),
                 summary.score, ending(summary.score));
}

Status summarise_grids(const Output& output, std::string_view input, std::size_t threads,
                       const Lexicon& lexicon, const boggle::Options& options) {
  // On a cache line of its own, since each thread writes to one.
  struct alignas(128) Worker {
    boggle::Scorer scorer;
  };
  std::vector workers(threads, Worker{boggle::Scorer(lexicon)});
  const auto answer = [&](std::string_view text, std::size_t worker) -> Result<Answer> {
    boggle::Scorer& scorer = workers[worker].scorer;
    const boggle::Summary summary =
        scorer.summarise(WH_TRY(boggle::parse_grid(text, lexicon.alphabet())), options);
    WH_TRY(scorer.check_finished());
    return Answer{.text = output.json ? summary_as_json(summary) : summary_as_text(summary)};
  };
  return answer_input(output, input, threads, answer);
}

}  // namespace wordhall::cli
