#pragma once

#include "cli/screens/board_pane.hpp"
#include "cli/screens/journal.hpp"
#include "cli/screens/screen_context.hpp"

namespace wordhall::cli {

// How a player makes moves on a board, by key and by mouse.
class MoveEditor {
 public:
  virtual ~MoveEditor() = default;

  // Called after each notice about the table.
  virtual void follow(const protocol::Notice& notice) = 0;

  virtual void add_to(BoardPicture& picture) const = 0;
  virtual void click(Square square, tui::Mouse button) = 0;
  virtual bool press(tui::Key pressed) = 0;

  [[nodiscard]] virtual tui::Buttons buttons() = 0;
  // About the move being made, if there is one.
  [[nodiscard]] virtual std::optional<tui::Line> status() const = 0;
  [[nodiscard]] virtual std::string_view how_to_move() const = 0;
  [[nodiscard]] virtual std::string_view keys() const = 0;

  [[nodiscard]] virtual int rack_rows(SquareSize /*size*/) const { return 0; }
  virtual void draw_rack(tui::Canvas& /*canvas*/, tui::Rect /*place*/, SquareSize /*size*/) {}
};

// The context and the table must outlive the editor.
std::unique_ptr<MoveEditor> make_tile_editor(ScreenContext& context,
                                             const protocol::TableMirror& table);
std::unique_ptr<MoveEditor> make_letter_editor(ScreenContext& context,
                                               const protocol::TableMirror& table);

// The step of an arrow key, in rows and columns.
inline std::optional<Square> step_of(tui::Key pressed) {
  switch (pressed) {
    case tui::key::kUp: return Square(-1, 0);
    case tui::key::kDown: return Square(1, 0);
    case tui::key::kLeft: return Square(0, -1);
    case tui::key::kRight: return Square(0, 1);
    default: return {};
  }
}

}  // namespace wordhall::cli
