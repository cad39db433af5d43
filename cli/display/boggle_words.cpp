#include "cli/display/boggle_words.hpp"

#include <fmt/compile.h>

#include "cli/display/columns.hpp"
#include "cli/streaming/grid_summaries.hpp"
#include "engine/boggle/dice.hpp"
#include "engine/crossword/square.hpp"

namespace wordhall::cli {

boggle::Summary summary_of(std::span<const boggle::FoundWord> words,
                           const boggle::Options& options) {
  boggle::Summary summary{.count = static_cast<int>(words.size())};
  for (const boggle::FoundWord& found : words) summary.score += word_score(found.word, options);
  return summary;
}

// A JSON tree would cost far more than the search. Words hold only letters, so need no escaping.
std::string word_array(const boggle::Puzzle& puzzle, std::span<const boggle::FoundWord> words,
                       const Alphabet& alphabet) {
  std::string line = "[";
  const auto out = std::back_inserter(line);
  for (const boggle::FoundWord& found : words) {
    fmt::format_to(out, R"({}{{"word":"{}","score":{},"path":[)", line.ends_with('}') ? "," : "",
                   alphabet.spell(found.word), word_score(found.word, puzzle.options));
    for (const int cell : found.path) {
      fmt::format_to(out, "{}[{},{}]", line.ends_with(']') ? "," : "", cell / puzzle.grid.columns,
                     cell % puzzle.grid.columns);
    }
    line += "]}";
  }
  return line + ']';
}

std::string words_as_json(const boggle::Puzzle& puzzle, std::span<const boggle::FoundWord> words,
                          const Alphabet& alphabet) {
  const boggle::Summary summary = summary_of(words, puzzle.options);
  return fmt::format("{{\"count\":{},\"score\":{},\"words\":{}}}\n", summary.count, summary.score,
                     word_array(puzzle, words, alphabet));
}

std::string cell_name(const boggle::Grid& grid, int cell) {
  return to_string(Square(cell / grid.columns, cell % grid.columns));
}

int face_width(const boggle::Grid& grid, const Alphabet& alphabet) {
  int width = 2;
  for (int cell = 0; cell < grid.cells.size(); ++cell)
    width = std::max(width, text::width(boggle::face_of(grid, cell, alphabet)));
  return width;
}

std::string draw_grid(const boggle::Grid& grid, const Alphabet& alphabet) {
  const int pitch = face_width(grid, alphabet) + 1;
  std::string picture = "   A";
  for (int column = 1; column < grid.columns; ++column)
    picture += fmt::format("{:>{}}", static_cast<char>('A' + column), pitch);
  for (int cell = 0; cell < grid.cells.size(); ++cell) {
    if (cell % grid.columns == 0) picture += fmt::format("\n{}  ", (cell / grid.columns) + 1);
    picture += pad(boggle::face_of(grid, cell, alphabet), pitch);
  }
  return picture + "\n\n";
}

std::string list_words(const boggle::Puzzle& puzzle, std::span<const boggle::FoundWord> words,
                       const Alphabet& alphabet) {
  int width = 0;
  for (const boggle::FoundWord& found : words)
    width = std::max(width, static_cast<int>(found.word.size()));
  std::string page;
  for (const boggle::FoundWord& found : words) {
    page += fmt::format("{} {:>2} ", pad(alphabet.spell(found.word), width),
                        word_score(found.word, puzzle.options));
    for (const int cell : found.path) page += ' ' + cell_name(puzzle.grid, cell);
    page += '\n';
  }
  return page;
}

std::string words_as_text(const boggle::Puzzle& puzzle, std::vector<boggle::FoundWord> words,
                          const Alphabet& alphabet) {
  std::ranges::stable_sort(words, std::greater(),
                           [](const auto& found) { return found.word.size(); });
  return draw_grid(puzzle.grid, alphabet) + list_words(puzzle, words, alphabet) +
         (words.empty() ? "" : "\n") + summary_as_text(summary_of(words, puzzle.options));
}

std::string describe(const boggle::Options& options) {
  return fmt::format(
      "Words have {} letters or more{}.{}", options.min_length,
      options.wrap ? ", and opposite edges touch" : "",
      options.scoring == boggle::Scoring::kLongWords ? " From nine, 2 points a letter." : "");
}

std::string flags_for(const boggle::Puzzle& puzzle, const Alphabet& alphabet) {
  const boggle::Options usual;
  const boggle::Options& options = puzzle.options;
  const std::string grid = to_string(puzzle.grid, alphabet);
  std::string flags =
      grid.find_first_of("[#") == std::string::npos ? "--grid " + grid : "--grid '" + grid + "'";
  if (options.wrap) flags += " --wrap";
  if (options.min_length != usual.min_length)
    flags += fmt::format(" --min-length {}", options.min_length);
  if (options.scoring != usual.scoring)
    flags += fmt::format(" --scoring {}", boggle::kScorings.name(options.scoring));
  return flags;
}

}  // namespace wordhall::cli
