#include "cli/screens/boggle_pane.hpp"

#include "cli/display/boggle_words.hpp"
#include "cli/display/columns.hpp"
#include "cli/screens/board_pane.hpp"
#include "cli/screens/screen_context.hpp"
#include "protocol/client/draft.hpp"

namespace wordhall::cli {
namespace {

tui::Ink shade_of(const GridPicture& picture, int cell) {
  if (const auto step = std::ranges::find(picture.lit, cell); step != picture.lit.end()) {
    return step == picture.lit.begin() ? tui::Ink::kCursor : tui::Ink::kLaidTile;
  }
  if (picture.puzzle.grid.cells[cell] == boggle::kBlocked) return tui::Ink::kFaint;
  if (picture.starts.empty() || picture.starts[cell] == 0) return tui::Ink::kOtherTile;
  return static_cast<tui::Ink>(static_cast<int>(tui::Ink::kShade1) +
                               ((4 * picture.starts[cell] - 1) / picture.most_starts));
}

void draw_die(tui::Canvas& canvas, tui::Rect place, const GridPicture& picture, int cell) {
  const tui::Ink ink = shade_of(picture, cell);
  const bool lit = std::ranges::count(picture.lit, cell) > 0;
  const std::string face = boggle::face_of(picture.puzzle.grid, cell, picture.alphabet);
  canvas.fill(place, ink);
  if (!picture.starts.empty() && picture.starts[cell] > 0)
    canvas.write_right(place.row(place.height - 1), subscript(picture.starts[cell]), ink);
  canvas.write_centred(place, lit && !canvas.has_colour() ? '[' + face + ']' : face, ink);
}

// Where a die from the opposite edge is hinted at.
tui::Rect on_rim(tui::Rect die, tui::Rect dice) {
  if (die.x < dice.x || die.x >= dice.x + dice.width) {
    die.x = die.x < dice.x ? dice.x - 3 : dice.x + dice.width + 1;
    die.width = 2;
  }
  if (die.y < dice.y || die.y >= dice.y + dice.height) {
    die.y = die.y < dice.y ? dice.y - 1 : dice.y + dice.height;
    die.height = 1;
  }
  return die;
}

}  // namespace

void draw_dice(tui::Canvas& canvas, tui::Rect& place, const GridPicture& picture,
               const std::function<void(int)>& on_cell) {
  const boggle::Grid& grid = picture.puzzle.grid;
  const int rim = picture.puzzle.options.wrap ? 1 : 0;
  // A die and the gap after it.
  const int pitch = std::clamp((place.height + 1 - (2 * rim)) / grid.rows, 1, 4);
  const int height = std::max(pitch - 1, 1);
  const int width = std::max(std::clamp(((place.width - (6 * rim)) / grid.columns) - 2, 3,
                                        pitch > 2 || !picture.starts.empty() ? 7 : 5),
                             face_width(grid, picture.alphabet));
  const int rows = ((grid.rows - 1) * pitch) + height + (2 * rim);
  const tui::Rect whole =
      place.take_top(rows).middle(((width + 2) * grid.columns) - 2 + (6 * rim), rows);
  const tui::Rect dice = whole.inset(3 * rim, rim);

  for (int row = -rim; row < grid.rows + rim; ++row) {
    for (int column = -rim; column < grid.columns + rim; ++column) {
      const int cell = (((row + grid.rows) % grid.rows) * grid.columns) +
                       ((column + grid.columns) % grid.columns);
      tui::Rect die{.x = dice.x + (column * (width + 2)),
                    .y = dice.y + (row * pitch),
                    .width = width,
                    .height = height};
      if (dice.contains({.x = die.x, .y = die.y})) {
        draw_die(canvas, die, picture, cell);
      } else {
        die = on_rim(die, dice);
        canvas.write_centred(die, text::lower(boggle::face_of(grid, cell, picture.alphabet)),
                             tui::Ink::kFaint);
      }
      if (on_cell) canvas.on_mouse(die, tui::Mouse::kLeft, [on_cell, cell] { on_cell(cell); });
    }
  }
}

void BogglePad::draw(tui::Canvas& canvas, tui::Rect place, GridPicture picture,
                     std::span<const Word> accepted, const Submit& submit) {
  constexpr int kRowsBelow = 6;
  const Alphabet& alphabet = picture.alphabet;
  picture.lit = trail_;
  const tui::Action send = [this, picture, submit] { enter(picture, submit); };
  canvas.on_keys([this, picture](tui::Key pressed) { return press(picture, pressed); });
  canvas.on_key(' ', send);
  canvas.on_mouse(place, tui::Mouse::kRight, send);
  canvas.on_mouse(place, tui::Mouse::kMiddle,
                  [this, picture] { press(picture, tui::key::kBackspace); });

  tui::Rect upper = place;
  upper.take_bottom(kRowsBelow);
  if (upper.height > 2 * picture.puzzle.grid.rows + 1) upper.take_top(1);
  draw_dice(canvas, upper, picture, [this, picture](int cell) { add_cell(picture, cell); });
  place.take_top(upper.y - place.y + 1);

  place = place.middle(76, place.height);
  tui::Rect row = place.take_top(1).middle(46, 1);
  const tui::Rect box = row.take_left(22);
  canvas.fill(box, tui::Ink::kButton, canvas.has_colour() ? U' ' : U'_');
  tui::TextField(alphabet.spell(typed_))
      .draw(canvas, box, true,
            typed_.empty() || !trail_.empty() ? tui::Ink::kButtonKey : tui::Ink::kBad);
  row.take_left(1);
  row = tui::draw_button(
      canvas, row,
      {.key = tui::key::kEnter, .label = "Submit", .action = send, .useful = !typed_.empty()});
  tui::draw_button(canvas, row,
                   {.label = "Undo",
                    .action = [this, picture] { press(picture, tui::key::kBackspace); },
                    .useful = !typed_.empty()});
  canvas.write_centred(place.take_top(1), note.text, note.ink);

  tui::draw_heading(canvas, place, "Your words");
  std::string words;
  for (const Word& word : accepted) words += alphabet.spell(word) + "  ";
  list_.draw(canvas, place, tui::lines_of(words));
}

void BogglePad::add_cell(const GridPicture& picture, int cell) {
  if (picture.puzzle.grid.cells[cell] == boggle::kBlocked) {
    note = {.text = "That cell is blocked.", .ink = tui::Ink::kBad};
    return;
  }
  if (trail_.empty()) typed_.clear();
  if (!trail_.empty() &&
      (!picture.puzzle.touch(trail_.back(), cell) || std::ranges::count(trail_, cell) > 0)) {
    note = {.text = std::ranges::count(trail_, cell) > 0 ? "That cell is in the word already."
                                                         : "That cell does not touch the last one.",
            .ink = tui::Ink::kBad};
    return;
  }
  note = {};
  trail_.push_back(static_cast<std::uint8_t>(cell));
  typed_ = boggle::letters_along(picture.puzzle.grid, trail_, picture.alphabet);
}

bool BogglePad::press(const GridPicture& picture, tui::Key pressed) {
  if (pressed == tui::key::kBackspace) {
    undo(picture);
  } else if (pressed == tui::key::kEscape || pressed == tui::key::kKillLine) {
    typed_.clear();
  } else {
    const auto letters = tui::key::is_character(pressed)
                             ? picture.alphabet.read_word(text::utf8({&pressed, 1}))
                             : Word();
    if (!letters || letters->empty()) return false;
    if (typed_.size() < kMaxWordLength)
      typed_.insert(typed_.end(), letters->begin(), letters->end());
  }
  retrace(picture);
  return true;
}

// Takes back the last lit face, or else a letter.
void BogglePad::undo(const GridPicture& picture) {
  if (!trail_.empty()) {
    trail_.pop_back();
    typed_ = boggle::letters_along(picture.puzzle.grid, trail_, picture.alphabet);
  } else if (!typed_.empty()) {
    typed_.pop_back();
  }
}

// The lit cells stay lit if they can.
void BogglePad::retrace(const GridPicture& picture) {
  auto found = boggle::trace(picture.puzzle, picture.alphabet, typed_, trail_);
  if (!found) found = boggle::trace(picture.puzzle, picture.alphabet, typed_);
  trail_ = found.value_or(boggle::Trail());
}

void BogglePad::enter(const GridPicture& picture, const Submit& submit) {
  if (typed_.empty()) return;
  const int points = boggle::word_score(typed_, picture.puzzle.options);
  const std::string word = picture.alphabet.spell(std::exchange(typed_, {}));
  trail_.clear();
  const Result<> accepted = submit(word);
  note = accepted ? tui::Line{.text = fmt::format("{} +{}", word, points), .ink = tui::Ink::kGood}
                  : tui::Line{.text = as_sentence(accepted.error().message), .ink = tui::Ink::kBad};
}

void WordBrowser::draw(tui::Canvas& canvas, tui::Rect place, GridPicture picture,
                       std::string_view heading, std::span<const Row> rows) {
  const boggle::Grid& grid = picture.puzzle.grid;
  tui::Rect left = place.take_left(
      std::max(place.width * 2 / 5,
               ((std::max(face_width(grid, picture.alphabet), 3) + 2) * grid.columns) + 6));
  place.take_left(1);
  tui::draw_heading(canvas, place, heading);
  tui::Lines lines;
  lines.reserve(rows.size());
  for (const Row& row : rows) {
    std::string line = pad(picture.alphabet.spell(row.found.word), 11) +
                       (row.remark.empty() ? "" : ' ' + row.remark);
    for (const int cell : row.remark.empty() ? row.found.path : boggle::Trail())
      line += ' ' + cell_name(grid, cell);
    lines.push_back({.text = line, .ink = row.ink});
  }
  list_.draw(canvas, place, lines, true);
  left.take_top(1);
  tui::Rect caption = left.take_bottom(3);
  if (!rows.empty()) picture.lit = rows[list_.selected].found.path;
  draw_dice(canvas, left, picture);
  if (picture.lit.empty()) return;
  std::string path = "Starts at " + cell_name(grid, picture.lit.front()) + ", then";
  for (const int cell : std::span(picture.lit).subspan(1)) path += ' ' + cell_name(grid, cell);
  caption.y = left.y + 1;
  tui::write_lines(canvas, caption.inset(1, 0),
                   tui::lines_of(path + ". A1 is top left, B1 beside it.", tui::Ink::kFaint));
}

}  // namespace wordhall::cli
