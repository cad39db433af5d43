#include "cli/display/boggle_words.hpp"

#include <fmt/compile.h>

#include "cli/display/columns.hpp"
#include "engine/crossword/square.hpp"

namespace wordhall::cli {
namespace {

int points_for(const boggle::FoundWord& found) {
  return boggle::word_score(static_cast<int>(found.word.size()));
}

}  // namespace

boggle::Summary summary_of(std::span<const boggle::FoundWord> words) {
  boggle::Summary summary{.count = static_cast<int>(words.size())};
  for (const boggle::FoundWord& found : words) summary.score += points_for(found);
  return summary;
}

std::string summary_as_json(boggle::Summary summary) {
  return fmt::format(FMT_COMPILE("{{\"count\":{},\"score\":{}}}\n"), summary.count, summary.score);
}

std::string summary_as_text(boggle::Summary summary) {
  return fmt::format(FMT_COMPILE("{} word{}, {} point{}\n"), summary.count,
                     summary.count == 1 ? "" : "s", summary.score, summary.score == 1 ? "" : "s");
}

// A JSON tree would cost far more than the search. Words hold only letters, so need no escaping.
std::string word_array(const boggle::Grid& grid, std::span<const boggle::FoundWord> words,
                       const Alphabet& alphabet) {
  std::string line = "[";
  const auto out = std::back_inserter(line);
  for (const boggle::FoundWord& found : words) {
    fmt::format_to(out, R"({}{{"word":"{}","score":{},"path":[)", line.ends_with('}') ? "," : "",
                   alphabet.spell(found.word), points_for(found));
    for (const int cell : found.path) {
      fmt::format_to(out, "{}[{},{}]", line.ends_with(']') ? "," : "", cell / grid.columns,
                     cell % grid.columns);
    }
    line += "]}";
  }
  return line + ']';
}

std::string words_as_json(const boggle::Grid& grid, std::span<const boggle::FoundWord> words,
                          const Alphabet& alphabet) {
  const boggle::Summary summary = summary_of(words);
  return fmt::format("{{\"count\":{},\"score\":{},\"words\":{}}}\n", summary.count, summary.score,
                     word_array(grid, words, alphabet));
}

std::string cell_name(const boggle::Grid& grid, int cell) {
  return to_string(Square(cell / grid.columns, cell % grid.columns));
}

std::string draw_grid(const boggle::Grid& grid, const Alphabet& alphabet) {
  std::string picture = " ";
  for (int column = 0; column < grid.columns; ++column) {
    picture += fmt::format("  {}", static_cast<char>('A' + column));
  }
  for (int cell = 0; cell < grid.cells.size(); ++cell) {
    if (cell % grid.columns == 0) picture += fmt::format("\n{}  ", (cell / grid.columns) + 1);
    picture += pad(boggle::face_of(grid.cells[cell], alphabet), 3);
  }
  return picture + "\n\n";
}

std::string list_words(const boggle::Grid& grid, std::span<const boggle::FoundWord> words,
                       const Alphabet& alphabet) {
  int width = 0;
  for (const boggle::FoundWord& found : words)
    width = std::max(width, static_cast<int>(found.word.size()));
  std::string page;
  for (const boggle::FoundWord& found : words) {
    page += fmt::format("{} {:>2} ", pad(alphabet.spell(found.word), width), points_for(found));
    for (const int cell : found.path) page += ' ' + cell_name(grid, cell);
    page += '\n';
  }
  return page;
}

std::string words_as_text(const boggle::Grid& grid, std::vector<boggle::FoundWord> words,
                          const Alphabet& alphabet) {
  std::ranges::stable_sort(words, std::greater(),
                           [](const auto& found) { return found.word.size(); });
  return draw_grid(grid, alphabet) + list_words(grid, words, alphabet) +
         (words.empty() ? "" : "\n") + summary_as_text(summary_of(words));
}

std::string describe(const boggle::Options& options) {
  return fmt::format("Words have {} letters or more{}.", options.min_length,
                     options.wrap ? ", and opposite edges touch" : "");
}

}  // namespace wordhall::cli
