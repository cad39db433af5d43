#include "protocol/games/boggle/view.hpp"

#include "engine/base/text.hpp"
#include "protocol/games/common/translation.hpp"

namespace wordhall::protocol {

Result<> BoggleView::apply(const Event& event) {
  boggle::evolve(*rules_, view_, WH_TRY(read_event(event, alphabet())));
  return {};
}

BriefPosition BoggleView::brief_position() const {
  return {.grid = to_string(round().puzzle.grid, alphabet())};
}

FullPosition BoggleView::full_position() const {
  FullPosition position{.brief = brief_position()};
  std::vector<std::string>& cells = position.cells.emplace();
  const boggle::Grid& grid = round().puzzle.grid;
  cells.reserve(grid.cells.size());
  for (int cell = 0; cell < grid.cells.size(); ++cell)
    cells.push_back(boggle::face_of(grid, cell, alphabet()));
  if (view_.seat) position.found = written(view_.words, alphabet());
  std::vector<int>& counts = position.word_counts.emplace();
  std::vector<Seat>& finished = position.finished.emplace();
  for (const boggle::Searcher& searcher : round().searchers) {
    if (searcher.finished) finished.push_back(static_cast<Seat>(counts.size()));
    counts.push_back(searcher.words_found);
  }
  return position;
}

Result<MovePreview> BoggleView::preview(std::string_view notation) const {
  if (text::trim(notation) == kFinish) return MovePreview{.move = std::string(kFinish)};
  const boggle::FoundWord found =
      WH_TRY(boggle::find_on_grid(round().puzzle, alphabet(), notation));
  const std::string word = alphabet().spell(found.word);
  const int points = boggle::word_score(found.word, round().puzzle.options);
  return MovePreview{.move = word,
                     .words = {word},
                     .word_scores = {points},
                     .score = points,
                     .path = std::vector<int>(found.path.begin(), found.path.end())};
}

bool BoggleView::looks_like_move(std::string_view line) { return text::tokens(line).size() == 1; }

}  // namespace wordhall::protocol
