#pragma once

#include "cli/tui/widgets.hpp"
#include "engine/boggle/puzzle.hpp"

namespace wordhall::cli {

// All that is drawn of a Boggle grid.
struct GridPicture {
  const boggle::Puzzle& puzzle;
  const Alphabet& alphabet;
  boggle::Trail lit;
  // For shading: how many words start in each cell, and the most that ever did.
  std::span<const int> starts;
  int most_starts = 0;
};

// As large as fits, at the top of `place`, from which it takes its rows.
void draw_dice(tui::Canvas& canvas, tui::Rect& place, const GridPicture& picture,
               const std::function<void(int cell)>& on_cell = {});

// The grid, the word being entered, and under them the words accepted so far.
class BogglePad {
 public:
  using Submit = std::function<Result<>(const std::string& word)>;

  void draw(tui::Canvas& canvas, tui::Rect place, GridPicture picture,
            std::span<const Word> accepted, const Submit& submit);
  [[nodiscard]] bool is_typing() const { return !typed_.empty(); }

  tui::Line note;

 private:
  void add_cell(const GridPicture& picture, int cell);
  bool press(const GridPicture& picture, tui::Key pressed);
  void undo(const GridPicture& picture);
  void enter(const GridPicture& picture, const Submit& submit);
  void retrace(const GridPicture& picture);

  Word typed_;
  boggle::Trail trail_;  // Empty if the letters are not on the grid.
  tui::ScrollView list_;
};

// The grid beside a list of words, with the path of the selected one lit.
class WordBrowser {
 public:
  struct Row {
    boggle::FoundWord found;
    std::string remark;
    tui::Ink ink = tui::Ink::kText;
  };

  void draw(tui::Canvas& canvas, tui::Rect place, GridPicture picture, std::string_view heading,
            std::span<const Row> rows);

 private:
  tui::ListView list_;
};

inline constexpr std::string_view kBoggleKeys =
    R"(Make words from cells that touch, corners too, each cell once.
Letters	type a word. Its path is lit
Backspace, Esc	take back a letter; all of them
Enter, Space	submit the word
Left click	add a letter
Middle click	take one back
Right click	submit the word
Up, Down	afterwards, see the path of each word
)";

}  // namespace wordhall::cli
