#include "cli/reports/annotated_record.hpp"

#include "cli/display/analysis_view.hpp"

namespace wordhall::cli {

gcg::Record annotated(gcg::Record record, const protocol::Analysis& analysis) {
  constexpr std::string_view kHeading = "Wordhall analysis:";
  for (const protocol::Analysis::Turn& turn : analysis.turns) {
    std::string& note = record.turns[turn.line - 1].note;
    note = std::string(text::trim(std::string_view(note).substr(0, note.find(kHeading))));
    note += fmt::format("{}{} {}", note.empty() ? "" : "\n", kHeading,
                        fmt::join(comments_on(turn), " "));
    if (turn.judged) note += fmt::format(" Winning chance {}.", percent(turn.played.win));
    for (int rank = 1; const protocol::Analysis::Choice& choice : turn.best) {
      note +=
          fmt::format(" {}) {} {:+}, {}.", rank++, choice.move, choice.score, percent(choice.win));
    }
  }
  return record;
}

}  // namespace wordhall::cli
