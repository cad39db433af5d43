
#include "cli/display/game_display.hpp"
#include "cli/display/table_view.hpp"
#include "cli/screens/game_screen.hpp"
#include "cli/screens/move_editor.hpp"
#include "cli/screens/score_pane.hpp"
#include "cli/screens/table_dialogs.hpp"
#include "protocol/client/board_position.hpp"

namespace wordhall::cli {
namespace {

// The board with its last move, or the play or claim that is in question.
BoardPicture picture_of(const protocol::TableMirror& table) {
  const auto position = protocol::board_position(table).value_or(protocol::BoardPosition());
  BoardPicture picture{.board = position.board, .focus = table.rules()->layout.start()};
  if (position.offered) {
    picture.show(*position.offered, tui::Ink::kClaimedTile);
  } else if (position.last_play) {
    picture.show(*position.last_play, tui::Ink::kLastTile);
  }
  for (const Square square : position.in_question)
    picture.marks.emplace(square, tui::Ink::kClaimedTile);
  return picture;
}

class BoardScreen final : public GameScreen {
 public:
  BoardScreen(ScreenContext& context, const Journal& journal, ChatPane& chat,
              std::unique_ptr<MoveEditor> editor)
      : context_(context),
        journal_(journal),
        table_(journal.table),
        chat_(chat),
        editor_(std::move(editor)) {}

  void follow(const protocol::Notice& notice) override { editor_->follow(notice); }

  void draw(tui::Canvas& canvas) override {
    constexpr int kNarrowestSide = 30;
    tui::Rect area = canvas.area();
    tui::draw_title(canvas, area, title_of(table_),
                    table_.has_turn() ? "YOUR TURN" : context_.person.nick());
    if (can_move()) canvas.on_keys([this](tui::Key pressed) { return editor_->press(pressed); });
    tui::draw_buttons(canvas, area, buttons(canvas.has_colour()));
    const BoardLayout& layout = table_.rules()->layout;
    const tui::Line told = status();
    tui::write_lines(canvas, area.take_bottom(area.height > layout.rows() + 3 ? 2 : 1), {&told, 1});

    const int rack_rows = can_move() ? editor_->rack_rows({.height = 2}) : 0;
    const SquareSize size =
        BoardPane::square_size(layout, area.width - kNarrowestSide, area.height - rack_rows);
    const tui::Rect left =
        area.take_left(std::max(BoardPane::width_of(layout, size), has_tiles() ? 44 : 0));
    area.take_left(1);
    draw_board(canvas, left, size);
    draw_side(canvas, area);
  }

 private:
  [[nodiscard]] bool has_tiles() const { return display_of(*table_.rules()).has_tiles; }
  [[nodiscard]] bool can_move() const {
    return table_.is_playing() && !journal_.closed && !context_.host_closed;
  }

  tui::Buttons buttons(bool colour) {
    tui::Buttons all = can_move() ? editor_->buttons() : tui::Buttons();
    const std::string keys = fmt::format(
        "{}{}{}", editor_->keys(), kTableKeys,
        colour || !has_tiles() ? "" : "Premiums\t' \" letter x2, x3;  - = word x2, x3\n");
    all.insert(all.end(), {chat_.button(), menu_button(context_, journal_),
                           keys_button(context_.dialogs, keys)});
    if (!can_move() && !table_.has_ended()) all.push_back(context_.quit_button());
    return all;
  }

  [[nodiscard]] tui::Line status() const {
    if (!context_.message.text.empty() || table_.has_ended()) return context_.message;
    if (const auto draft =
            can_move() && !table_.status().question ? editor_->status() : std::nullopt)
      return *draft;
    if (table_.has_turn())
      return {.text = std::string(editor_->how_to_move()), .ink = tui::Ink::kAccent};
    const bool paused = table_.state().phase == protocol::Phase::kPaused && can_move();
    return {.text = who_is_awaited(table_) + (paused ? " The menu can resume it." : "")};
  }

  void draw_board(tui::Canvas& canvas, tui::Rect place, SquareSize size) {
    BoardPicture picture = picture_of(table_);
    if (!can_move()) {
      pane_.draw(canvas, place, *table_.rules(), size, picture);
      return;
    }
    editor_->add_to(picture);
    tui::Rect for_board = place;
    for_board.take_bottom(editor_->rack_rows(size) - (has_tiles() ? 1 : 0));
    pane_.draw(canvas, for_board, *table_.rules(), size, picture, on_square_);
    place.take_top(for_board.y - place.y);
    editor_->draw_rack(canvas, place, size);
  }

  void draw_side(tui::Canvas& canvas, tui::Rect side) {
    constexpr int kWideEnoughForTwo = 76;
    constexpr int kWidestColumn = 50;
    tui::Rect talk = side;
    const bool two_columns = side.width >= kWideEnoughForTwo;
    if (two_columns) {
      side = talk.take_left(std::min(talk.width / 2, kWidestColumn));
      talk.take_left(2);
    }
    draw_players(canvas, side, table_, context_.person.nick());
    const tui::Rect dock = side;
    if (const auto* game = table_.game_as<protocol::CrosswordView>())
      draw_unseen(canvas, side, *game);
    if (two_columns || side.height > 24) draw_rules(canvas, two_columns ? talk : side, table_);
    if (!two_columns) talk = side.take_bottom(side.height / 2);
    chat_.draw(canvas, talk, context_, journal_.talk, journal_.closed ? 0 : table_.info().id);
    draw_score_sheet(canvas, side, journal_, moves_);
    draw_poll(canvas, dock, context_, journal_);
    if (table_.has_ended())
      tui::draw_question(canvas, "Result", result_lines(journal_),
                         after_game_buttons(context_, journal_), dock);
  }

  ScreenContext& context_;
  const Journal& journal_;
  const protocol::TableMirror& table_;
  ChatPane& chat_;
  std::unique_ptr<MoveEditor> editor_;
  BoardPane pane_;
  BoardPane::OnSquare on_square_ = [this](Square square, tui::Mouse button) {
    chat_.has_focus = false;
    editor_->click(square, button);
  };
  tui::ScrollView moves_;
};

}  // namespace

std::unique_ptr<GameScreen> make_board_screen(ScreenContext& context, const Journal& journal,
                                              ChatPane& chat, std::unique_ptr<MoveEditor> editor) {
  return std::make_unique<BoardScreen>(context, journal, chat, std::move(editor));
}

}  // namespace wordhall::cli
