#include "cli/display/boggle_words.hpp"

#include "cli/display/columns.hpp"
#include "engine/crossword/square.hpp"

namespace wordhall::cli {
namespace {

int points_for(const boggle::FoundWord& found) {
  return boggle::word_score(static_cast<int>(found.word.size()));
}

boggle::Summary summary_of(std::span<const boggle::FoundWord> words) {
  boggle::Summary summary{.count = static_cast<int>(words.size())};
  for (const boggle::FoundWord& found : words) summary.score += points_for(found);
  return summary;
}

std::string draw_grid(const boggle::Grid& grid, const Alphabet& alphabet) {
  std::string picture = " ";
  for (int column = 0; column < grid.columns; ++column) {
    picture += fmt::format("  {}", static_cast<char>('A' + column));
  }
  for (int cell = 0; cell < grid.cells.size(); ++cell) {
    if (cell % grid.columns == 0) picture += fmt::format("\n{}  ", (cell / grid.columns) + 1);
    const std::string& label = alphabet.label(grid.cells[cell]);
    picture += pad(label == "Q" ? "Qu" : label, 3);
  }
  return picture + "\n\n";
}

}  // namespace

std::string summary_as_json(boggle::Summary summary) {
  return fmt::format("{{\"count\":{},\"score\":{}}}\n", summary.count, summary.score);
}

std::string summary_as_text(boggle::Summary summary) {
  return text::counted(summary.count, "word") + ", " + text::counted(summary.score, "point") + '\n';
}

// A JSON tree would cost far more than the search. Words hold only letters, so need no escaping.
std::string words_as_json(const boggle::Grid& grid, std::span<const boggle::FoundWord> words,
                          const Alphabet& alphabet) {
  const boggle::Summary summary = summary_of(words);
  std::string line =
      fmt::format(R"({{"count":{},"score":{},"words":[)", summary.count, summary.score);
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
  return line + "]}\n";
}

std::string words_as_text(const boggle::Grid& grid, std::vector<boggle::FoundWord> words,
                          const Alphabet& alphabet) {
  std::ranges::stable_sort(words, std::greater(),
                           [](const auto& found) { return found.word.size(); });
  std::string page = draw_grid(grid, alphabet);
  for (const boggle::FoundWord& found : words) {
    page += fmt::format("{} {:>2} ",
                        pad(alphabet.spell(found.word), static_cast<int>(words[0].word.size())),
                        points_for(found));
    for (const int cell : found.path)
      page += ' ' + to_string(Square(cell / grid.columns, cell % grid.columns));
    page += '\n';
  }
  return page + (words.empty() ? "" : "\n") + summary_as_text(summary_of(words));
}

}  // namespace wordhall::cli
