#include "cli/screens/move_editor.hpp"
#include "cli/screens/tile_picker.hpp"
#include "engine/base/text.hpp"
#include "engine/crossword/placement.hpp"
#include "engine/formats/notation.hpp"
#include "protocol/client/draft.hpp"

namespace wordhall::cli {
namespace {

constexpr std::string_view kLetterKeys = R"(Arrows, click	move the cursor
A letter	put it there (or click the cursor, and pick one)
Space	change which of its words you claim. They are lit
Click a word	claim it, or not
Enter, Esc	play the letter; take it back
=	pass
)";

class LetterEditor final : public MoveEditor {
 public:
  LetterEditor(ScreenContext& context, const protocol::TableMirror& table)
      : context_(context), table_(table), cursor_(table.rules()->layout.start()) {}

  void follow(const protocol::Notice& notice) override {
    if (!board()[at_].empty()) letter_ = kBlank;
    const Square beside = cursor_.moved(Direction::kAcross, 1);
    const bool taken_by_another = std::holds_alternative<protocol::TableEvent>(notice) &&
                                  cursor_ != at_ && !board()[cursor_].empty();
    if (taken_by_another && table_.rules()->layout.contains(beside)) cursor_ = beside;
  }

  void add_to(BoardPicture& picture) const override {
    picture.cursor = {.square = cursor_};
    if (table_.has_turn()) picture.focus = cursor_;
    if (letter_ == kBlank) return;
    for (const Placement& word : claimed()) {
      for (int position = 0; position < word.tiles.size(); ++position)
        picture.marks[word.at + position] = tui::Ink::kClaimedTile;
    }
    picture.board.set(at_, Tile(letter_));
    picture.marks[at_] = tui::Ink::kLaidTile;
  }

  void click(Square square, tui::Mouse button) override {
    if (button != tui::Mouse::kLeft) return;
    for (const Direction direction : {Direction::kAcross, Direction::kDown}) {
      const Placement word = run(direction);
      for (int position = 0; position < word.tiles.size(); ++position) {
        if (letter_ == kBlank || square == at_ || word.at + position != square) continue;
        claims(direction) = !claims(direction);
        return;
      }
    }
    if (std::exchange(cursor_, square) == square) {
      pick_letter(context_.dialogs, "Which letter?", table_.rules(),
                  [this](Letter letter) { context_.attempt(put(letter)); });
    }
  }

  bool press(tui::Key pressed) override {
    const BoardLayout& layout = table_.rules()->layout;
    if (const auto step = step_of(pressed)) {
      cursor_ = {std::clamp(cursor_.row + step->row, 0, layout.rows() - 1),
                 std::clamp(cursor_.column + step->column, 0, layout.columns() - 1)};
      return true;
    }
    if (pressed == tui::key::kBackspace) letter_ = kBlank;
    const auto letters = tui::key::is_character(pressed)
                             ? protocol::letters_beginning(alphabet(), {&pressed, 1})
                             : std::vector<Letter>();
    if (letters.empty()) return false;
    // Typing it again goes on to a longer tile, such as CH after C.
    const long typed_before = at_ == cursor_ ? std::ranges::find(letters, letter_) - letters.begin()
                                             : std::ssize(letters);
    context_.attempt(put(letters[typed_before + 1 < std::ssize(letters) ? typed_before + 1 : 0]));
    return true;
  }

  tui::Buttons buttons() override {
    const bool laid = letter_ != kBlank;
    return {
        {.key = tui::key::kEnter,
         .label = "Done",
         .action = [this] { context_.attempt(submit()); },
         .useful = laid && table_.has_turn()},
        {.key = tui::key::kEscape,
         .label = "Undo",
         .action = [this] { letter_ = kBlank; },
         .useful = laid},
        {.key = ' ', .label = "Claim", .action = [this] { claim_otherwise(); }, .useful = laid},
        {.key = '=', .label = "Pass", .action = [this] { pass(); }, .useful = table_.has_turn()}};
  }

  [[nodiscard]] std::optional<tui::Line> status() const override {
    if (letter_ == kBlank) return {};
    std::vector<std::string> words;
    int points = 0;
    for (const Placement& word : claimed()) {
      words.push_back(alphabet().spell(ScoredWord{.word = word}.letters()));
      points += word.tiles.size();
    }
    if (words.empty()) return tui::Line{.text = "You claim nothing."};
    return tui::Line{.text = fmt::format("You claim {}: {}. Space changes that.",
                                         fmt::join(words, " and "), text::counted(points, "point")),
                     .ink = tui::Ink::kGood};
  }

  [[nodiscard]] std::string_view how_to_move() const override {
    return "Your turn. Put the cursor on an empty square and type any letter.";
  }
  [[nodiscard]] std::string_view keys() const override { return kLetterKeys; }

 private:
  [[nodiscard]] const Board& board() const {
    return std::get<protocol::LettersView>(table_.game()).state().board;
  }
  [[nodiscard]] const Alphabet& alphabet() const { return table_.rules()->alphabet(); }
  [[nodiscard]] Placement run(Direction direction) const {
    return run_through(board(), at_, Tile(letter_), direction);
  }
  bool& claims(Direction direction) { return claims_[static_cast<int>(direction)]; }

  [[nodiscard]] std::vector<Placement> claimed() const {
    std::vector<Placement> words;
    for (const Direction direction : {Direction::kAcross, Direction::kDown}) {
      if (claims_[static_cast<int>(direction)] && run(direction).tiles.size() > 1)
        words.push_back(run(direction));
    }
    return words;
  }

  Result<> put(Letter letter) {
    if (!board()[cursor_].empty()) return fail("occupied", "that square is taken");
    at_ = cursor_;
    letter_ = letter;
    claims_ = {true, true};
    return {};
  }

  // Both, across, down, neither, passing over any that comes to the same.
  void claim_otherwise() {
    const std::vector<Placement> before = claimed();
    for (int tries = 0; tries < 4 && claimed() == before; ++tries)
      claims_ = {claims_[0] == claims_[1], !claims_[1]};
  }

  Result<> submit() {
    if (letter_ == kBlank) return fail("", "type a letter first");
    const std::vector<Placement> words = claimed();
    Claim claim = words.empty() ? Claim::kNone : Claim::kAll;
    if (words.size() == 1)
      claim = words.front().at.direction == Direction::kAcross ? Claim::kAcross : Claim::kDown;
    return context_.person.move(
        to_string(LetterMove{.at = at_, .letter = letter_, .claim = claim}, alphabet()));
  }

  void pass() {
    context_.dialogs.confirm("Pass? A round of passes ends the game.", [this] {
      letter_ = kBlank;
      context_.attempt(context_.person.move("-"));
    });
  }

  ScreenContext& context_;
  const protocol::TableMirror& table_;
  Square cursor_;
  Square at_{-1, -1};
  Letter letter_ = kBlank;        // None is laid.
  std::array<bool, 2> claims_{};  // By direction.
};

}  // namespace

std::unique_ptr<MoveEditor> make_letter_editor(ScreenContext& context,
                                               const protocol::TableMirror& table) {
  return std::make_unique<LetterEditor>(context, table);
}

}  // namespace wordhall::cli
