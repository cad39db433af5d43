#include "cli/reports/annotated_record.hpp"

#include "cli/display/analysis_view.hpp"

namespace wordhall::cli {

Result<std::string> annotated(std::string_view file, const std::string& encoding,
                              const gcg::Record& record, const protocol::Analysis& analysis) {
  constexpr std::string_view kHeading = "Wordhall analysis:";
  std::vector<std::string> notes(record.turns.size());
  for (const protocol::Analysis::Turn& turn : analysis.turns) {
    std::string& note = notes[turn.line - 1];
    note = fmt::format("{} {}", kHeading, fmt::join(comments_on(turn), " "));
    if (turn.judged) note += fmt::format(" Winning chance {}.", percent(turn.played.win));
    for (int rank = 1; const protocol::Analysis::Choice& choice : turn.best) {
      note += fmt::format(" {}) {} {:+}, {}{}.", rank++, choice.move, choice.score,
                          choice.is_rough ? "roughly " : "", percent(choice.win));
    }
    for (const std::string& warning : analysis.warnings) {
      // The notes move the lines, so a warning that names one would mislead.
      if (&turn == &analysis.turns.back() && !warning.starts_with("line "))
        note += fmt::format(" Warning: {}.", warning);
    }
  }
  return gcg::with_notes(file, encoding, record, notes, kHeading);
}

}  // namespace wordhall::cli
