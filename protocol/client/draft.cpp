#include "protocol/client/draft.hpp"

#include "engine/base/text.hpp"
#include "engine/crossword/game.hpp"
#include "protocol/games/crossword/laid_tiles.hpp"

namespace wordhall::protocol {

std::vector<Letter> letters_beginning(const Alphabet& alphabet, std::u32string_view typed) {
  std::vector<Letter> letters;
  const std::u32string wanted = text::characters(alphabet.upper(text::utf8(typed)));
  for (const Letter letter : alphabet.letters()) {
    std::u32string label = text::characters(alphabet.label(letter));
    std::erase_if(label, [](char32_t character) { return !text::is_letter(character); });
    if (label.starts_with(wanted)) letters.push_back(letter);
  }
  std::ranges::stable_sort(letters, {},
                           [&](Letter letter) { return alphabet.label(letter).size(); });
  // An accent that the tiles do not have.
  if (const auto folded = alphabet.read_word(text::utf8(typed));
      letters.empty() && typed.size() == 1 && folded && folded->size() == 1)
    return *folded;
  return letters;
}

void Draft::follow(std::shared_ptr<const Rules> rules, const View& view) {
  if (rules_ != rules) cursor_ = {.square = rules->layout.start()};
  rules_ = std::move(rules);
  board_ = view.table.board;
  // Tiles that have just been played go first, since another like them may stay on the rack.
  std::erase_if(slots_, [&](const Slot& slot) {
    return slot.at && board_[*slot.at] == slot.tile &&
           std::ranges::count(slots_, slot.face, &Slot::face) > view.rack.count(slot.face);
  });
  TileCounts held;
  held.add(view.rack);
  std::erase_if(slots_, [&](const Slot& slot) { return --held[slot.face] < 0; });
  for (const Letter face : view.rack) {
    if (held[face]-- > 0) slots_.push_back({.face = face});
  }
  for (Slot& slot : slots_) {
    if (slot.at && !board_[*slot.at].empty()) slot.at.reset();
  }
}

std::optional<int> Draft::slot_at(Square square) const {
  const auto found = std::ranges::find(slots_, std::optional(square), &Slot::at);
  return found == slots_.end() ? std::nullopt : std::optional<int>(found - slots_.begin());
}

std::optional<int> Draft::free_slot(Letter face) const {
  const auto found = std::ranges::find_if(slots_, [&](const Slot& slot) {
    return slot.face == face && (!slot.at || slot.at == cursor_.square);
  });
  return found == slots_.end() ? std::nullopt : std::optional<int>(found - slots_.begin());
}

std::optional<int> Draft::last_laid() const {
  const auto last = std::ranges::max_element(
      slots_, {}, [](const Slot& slot) { return slot.at ? slot.order : 0; });
  return last != slots_.end() && last->at ? std::optional<int>(last - slots_.begin())
                                          : std::nullopt;
}

bool Draft::empty() const { return !last_laid(); }

void Draft::move_cursor(int rows, int columns) {
  spelling_.clear();
  cursor_.square = {std::clamp(cursor_.square.row + rows, 0, rules_->layout.rows() - 1),
                    std::clamp(cursor_.square.column + columns, 0, rules_->layout.columns() - 1)};
}

void Draft::point_at(Square square) {
  spelling_.clear();
  if (std::exchange(cursor_.square, square) == square) turn_cursor();
}

bool Draft::extend_last(char32_t character) {
  const std::u32string spelling = spelling_ + character;
  const std::vector<Letter> longer = letters_beginning(rules_->alphabet(), spelling);
  if (spelling_.empty() || longer.empty()) return false;
  const Square previous = cursor_ + -1;
  const std::optional<int> laid = slot_at(previous);
  const Tile there = laid ? slots_[*laid].tile : board_[previous];
  if (std::ranges::count(longer, there.letter()) == 0) {
    const auto held =
        std::ranges::find_if(longer, [&](Letter letter) { return free_slot(letter).has_value(); });
    const Letter letter = held != longer.end() ? *held : longer.front();
    const std::optional<int> slot =
        there.is_blank() && held == longer.end() ? laid : free_slot(letter);
    if (!laid || !slot) return false;
    lift(*laid);
    cursor_.square = previous;
    assure(lay(*slot, letter));
  }
  spelling_ = spelling;
  return true;
}

Result<> Draft::type(char32_t character) {
  if (extend_last(character)) return {};
  const std::vector<Letter> letters = letters_beginning(rules_->alphabet(), {&character, 1});
  const std::string shown = rules_->alphabet().upper(text::utf8({&character, 1}));
  if (letters.empty()) return fail("unknown-tile", "there is no tile {}", shown);
  const auto held =
      std::ranges::find_if(letters, [&](Letter letter) { return free_slot(letter).has_value(); });
  const Letter letter = held != letters.end() ? *held : letters.front();
  if (std::ranges::count(letters, board_[cursor_.square].letter()) > 0) {
    cursor_.square = cursor_ + 1;
  } else if (const auto slot = free_slot(held != letters.end() ? letter : kBlank)) {
    WH_TRY(lay(*slot, letter));
  } else {
    return fail("not-on-rack", "you have no {} to lay", shown);
  }
  spelling_ = {character};
  return {};
}

Result<> Draft::lay(int slot, Letter letter) {
  Square square = cursor_.square;
  while (!board_[square].empty()) square = square.moved(cursor_.direction, 1);
  if (!rules_->layout.contains(square)) return fail("off-board", "that is the edge of the board");
  if (const auto earlier = slot_at(square)) lift(*earlier);
  Slot& laid = slots_[slot];
  laid = {.face = laid.face,
          .at = square,
          .tile = laid.face == kBlank ? Tile::blank_as(letter) : Tile(laid.face),
          .order = ++tiles_laid_};
  cursor_.square = square.moved(cursor_.direction, 1);
  spelling_.clear();
  return {};
}

void Draft::lift(int slot) {
  slots_[slot].at.reset();
  spelling_.clear();
}

void Draft::lift_last() {
  const std::optional<int> last = last_laid();
  if (!last) return;
  cursor_.square = slots_[*last].at.value_or(cursor_.square);
  lift(*last);
}

void Draft::lift_all() {
  while (!empty()) lift_last();
}

void Draft::move_slot(int from, int to) {
  const Slot moved = slots_[from];
  slots_.erase(slots_.begin() + from);
  slots_.insert(slots_.begin() + to, moved);
}

Result<> Draft::arrange(std::string_view tiles) {
  std::vector<Slot> arranged = slots_;
  auto next = arranged.begin();
  for (const Glyph& glyph : rules_->alphabet().read(tiles)) {
    if (glyph.other == ' ') continue;
    const auto found = std::ranges::find(next, arranged.end(), glyph.tile.letter(), &Slot::face);
    if (found == arranged.end() || (glyph.tile.empty() && glyph.other != '?'))
      return fail("not-on-rack", "those are not all on your rack");
    std::rotate(next++, found, found + 1);
  }
  slots_ = std::move(arranged);
  return {};
}

Result<Placement> Draft::placement() const {
  LaidTiles laid;
  for (const Slot& slot : slots_) {
    if (slot.at) laid.emplace_back(*slot.at, slot.tile);
  }
  if (laid.empty())
    return fail("no-new-tiles", "lay some tiles first: put the cursor on a square and type");
  return placement_of(std::move(laid), board_);
}

Result<PlayScore> Draft::preview() const {
  const auto play = check_placement(*rules_, board_, {}, WH_TRY(placement()));
  if (!play) return tl::unexpected(describe(play.error(), rules_->alphabet()));
  return score_play(*rules_, board_, *play);
}

}  // namespace wordhall::protocol
