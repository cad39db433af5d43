#include "cli/screens/move_editor.hpp"
#include "cli/screens/tile_picker.hpp"
#include "engine/base/text.hpp"
#include "engine/formats/notation.hpp"
#include "platform/entropy.hpp"
#include "protocol/client/draft.hpp"

namespace wordhall::cli {
namespace {

constexpr std::string_view kTileKeys = R"(Arrows, click	move the cursor
Space	turn it, across or down (or click it, or right-click)
Letters	lay tiles. A letter that you lack takes your blank
1 to 8	lay that tile of the rack. A blank asks for its letter
Backspace	take the last tile back (or right-click any)
Mouse	click a tile and then a square, or drag it. Likewise
	along the rack, to reorder it
Enter, Esc	play the tiles; take them all back
=  -  !	pass; exchange; challenge
+  >	shuffle the rack; put it in an order that you type
)";

class TileEditor final : public MoveEditor {
 public:
  TileEditor(ScreenContext& context, const protocol::TableMirror& table)
      : context_(context), table_(table) {}

  void follow(const protocol::Notice& /*notice*/) override {
    View view = game().view();
    view.table.board = game().board_to_plan_on();
    if (view.rack != rack_) held_.reset();
    rack_ = view.rack;
    draft_.follow(table_.rules(), view);
    const bool own_turn_ended = view.table.turns_taken != turns_ && mover_ == view.seat;
    if (own_turn_ended) draft_.lift_all();
    if (view.table.turns_taken != turns_) context_.message = {};
    turns_ = view.table.turns_taken;
    mover_ = view.table.to_move;
  }

  void add_to(BoardPicture& picture) const override {
    for (const protocol::Draft::Slot& slot : draft_.slots()) {
      if (!slot.at || !picture.board[*slot.at].empty()) continue;
      picture.board.set(*slot.at, slot.tile);
      picture.marks[*slot.at] =
          held_ && &draft_.slots()[*held_] == &slot ? tui::Ink::kSelected : tui::Ink::kLaidTile;
    }
    picture.cursor = draft_.cursor();
    if (table_.has_turn() || !draft_.empty()) picture.focus = draft_.cursor().square;
  }

  void click(Square square, tui::Mouse button) override {
    const std::optional<int> there = draft_.slot_at(square);
    if (button == tui::Mouse::kRelease && (!held_ || held_ == there)) return;
    if (button == tui::Mouse::kRight || (held_ && held_ == there)) {
      if (there) draft_.lift(*there);
      if (!there) draft_.turn_cursor();
      held_.reset();
    } else if (held_) {
      if (draft_.cursor().square != square) draft_.point_at(square);
      lay(*held_);
      return;
    } else if (there) {
      held_ = there;
    } else {
      draft_.point_at(square);
    }
    edited({});
  }

  bool press(tui::Key pressed) override {
    held_.reset();
    if (const auto step = step_of(pressed)) {
      draft_.move_cursor(step->row, step->column);
    } else if (pressed == ' ') {
      draft_.turn_cursor();
    } else if (pressed == tui::key::kBackspace || pressed == tui::key::kDelete) {
      const auto there = draft_.slot_at(draft_.cursor().square);
      if (there) draft_.lift(*there);
      if (!there) draft_.lift_last();
      edited({});
    } else if (pressed >= '1' && pressed < '1' + draft_.slots().size()) {
      lay(static_cast<int>(pressed - '1'));
    } else if (tui::key::is_character(pressed) && text::is_letter(pressed)) {
      context_.last_typed = context_.clock();
      edited(draft_.type(pressed));
    } else {
      return false;
    }
    return true;
  }

  tui::Buttons buttons() override {
    const Rules& rules = *table_.rules();
    const auto poll = table_.poll_for_me();
    const bool turn = table_.has_turn();
    return {{.key = tui::key::kEnter,
             .label = "Done",
             .action = [this] { submit(); },
             .useful = turn && !draft_.empty()},
            {.key = tui::key::kEscape,
             .label = "Undo",
             .action = [this] { undo(); },
             .useful = !draft_.empty()},
            {.key = '=', .label = "Pass", .action = [this] { pass(); }, .useful = turn},
            {.key = '-',
             .label = "Exchange",
             .action = [this] { exchange(); },
             .useful = turn && rules.most_exchangeable(game().view().table.bag_size) > 0},
            {.key = '!',
             .label = "Challenge",
             .action = [this] { context_.attempt(challenge()); },
             .useful = poll && poll->subject == protocol::PollSubject::kChallenge},
            {.key = '+', .label = "Shuffle", .action = [this] { shuffle(); }},
            {.key = '>', .label = "Arrange", .action = [this] { arrange(); }}};
  }

  [[nodiscard]] std::optional<tui::Line> status() const override {
    if (held_) return tui::Line{.text = "Now click a square, or another place on the rack."};
    if (draft_.empty()) return {};
    const auto scored = draft_.preview();
    if (!scored) return tui::Line{.text = "So far: " + scored.error().message + '.'};
    std::vector<std::string> words;
    for (const ScoredWord& formed : scored->words)
      words.push_back(fmt::format("{} {}", alphabet().spell(formed.letters()), formed.points));
    if (scored->bonus > 0) words.push_back(fmt::format("bonus {}", scored->bonus));
    return tui::Line{.text = fmt::format("{}: {}.", text::counted(scored->total, "point"),
                                         fmt::join(words, ", ")),
                     .ink = tui::Ink::kGood};
  }

  [[nodiscard]] std::string_view how_to_move() const override {
    return "Your turn. Click a square or use the arrows, and type. Space turns the cursor.";
  }
  [[nodiscard]] std::string_view keys() const override { return kTileKeys; }

  [[nodiscard]] int rack_rows(SquareSize size) const override { return size.height + 2; }

  void draw_rack(tui::Canvas& canvas, tui::Rect place, SquareSize size) override {
    const int width = std::max(size.width, 5);
    if (place.height > size.height + 1) place.take_top(1);
    place = place.middle((width + 1) * table_.rules()->rack_size, place.height);
    for (int slot = 0; slot < std::ssize(draft_.slots()); ++slot) {
      tui::Rect column = place.take_left(width);
      place.take_left(1);
      canvas.on_mouse(column, tui::Mouse::kLeft, [this, slot] { click_rack(slot); });
      canvas.on_mouse(column, tui::Mouse::kRelease, [this, slot] {
        if (held_ && (held_ != slot || draft_.slots()[slot].at)) click_rack(slot);
      });
      const tui::Rect face = column.take_top(size.height);
      const protocol::Draft::Slot& tile = draft_.slots()[slot];
      if (tile.at) canvas.write_centred(face, "·", tui::Ink::kFaint);
      if (!tile.at)
        draw_tile(canvas, face, *table_.rules(), Tile(tile.face),
                  held_ == slot ? tui::Ink::kSelected : tui::Ink::kTile);
      canvas.write_centred(column.row(0), std::to_string(slot + 1), tui::Ink::kFaint);
    }
  }

 private:
  [[nodiscard]] const protocol::CrosswordView& game() const {
    return std::get<protocol::CrosswordView>(table_.game());
  }
  [[nodiscard]] const Alphabet& alphabet() const { return table_.rules()->alphabet(); }

  void edited(const Result<>& result) {
    context_.attempt(result);
    if (!table_.rules()->table.timeout_submits || !table_.has_turn()) return;
    const auto placement = draft_.placement();
    std::ignore = context_.person.ask_at_table(
        request::Lay{.move = placement ? to_string(Move(*placement), alphabet()) : ""});
  }

  void lay(int slot) {
    held_.reset();
    const Letter face = draft_.slots()[slot].face;
    if (face != kBlank) {
      edited(draft_.lay(slot, face));
      return;
    }
    pick_letter(context_.dialogs, "Which letter is the blank?", table_.rules(),
                [this, slot, rack = rack_](Letter letter) {
                  if (rack == rack_) edited(draft_.lay(slot, letter));
                });
  }

  void click_rack(int slot) {
    const std::optional<int> held = std::exchange(held_, std::nullopt);
    if (!held && !draft_.slots()[slot].at) held_ = slot;
    if (!held_) draft_.lift(held.value_or(slot));
    if (held) draft_.move_slot(*held, slot);
    edited({});
  }

  void undo() {
    held_.reset();
    draft_.lift_all();
    edited({});
  }

  void send(const Result<Move>& move) {
    context_.last_typed = {};
    context_.attempt(move.and_then(
        [this](const Move& made) { return context_.person.move(to_string(made, alphabet())); }));
  }

  void submit() {
    send(draft_.placement().map([](const Placement& placement) { return Move(placement); }));
  }

  void pass() {
    context_.dialogs.confirm(
        table_.rules()->pass_redraws ? "Pass, and get new tiles?" : "Pass this turn?",
        [this] { send(Pass{}); });
  }

  void exchange() {
    const Rules& rules = *table_.rules();
    if (rules.most_exchangeable(game().view().table.bag_size) == 0) {
      context_.attempt(rules.exchanges
                           ? Result<>(fail("", "an exchange needs {} in the bag",
                                           text::counted(rules.exchange_minimum, "tile")))
                           : fail("", "these rules have no exchange"));
      return;
    }
    std::vector<Letter> tiles(draft_.slots().size());
    std::ranges::transform(draft_.slots(), tiles.begin(), &protocol::Draft::Slot::face);
    pick_tiles(context_.dialogs, table_.rules(), tiles,
               [this](const Rack& chosen) { send(Exchange{chosen}); });
  }

  Result<> challenge() {
    if (table_.rules()->word_check != WordCheck::kChallenge)
      return fail("", "these rules have no challenges");
    const auto poll = table_.poll_for_me();
    if (!poll || poll->subject != protocol::PollSubject::kChallenge)
      return fail("", "there is no play to challenge now");
    return context_.person.vote(false);
  }

  void shuffle() {
    held_.reset();
    draft_.shuffle(Random(fresh_secret()));
  }

  void arrange() {
    held_.reset();
    context_.dialogs.fill_in(
        "Arrange " + alphabet().write(rack_), {{.label = "Put these first"}},
        [this](const tui::Fields& fields) { return draft_.arrange(fields[0].value); });
  }

  ScreenContext& context_;
  const protocol::TableMirror& table_;
  protocol::Draft draft_;
  std::optional<int> held_;  // The slot whose tile the mouse has picked up.
  Rack rack_;
  int turns_ = 0;
  Seat mover_{};
};

}  // namespace

std::unique_ptr<MoveEditor> make_tile_editor(ScreenContext& context,
                                             const protocol::TableMirror& table) {
  return std::make_unique<TileEditor>(context, table);
}

}  // namespace wordhall::cli
