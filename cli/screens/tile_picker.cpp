#include "cli/screens/tile_picker.hpp"

#include "cli/screens/board_pane.hpp"
#include "protocol/client/draft.hpp"

namespace wordhall::cli {
namespace {

class TileChoice {
 public:
  TileChoice(std::shared_ptr<const Rules> rules, std::vector<Letter> tiles)
      : rules_(std::move(rules)), tiles_(std::move(tiles)), chosen_(tiles_.size()) {}

  [[nodiscard]] Rack rack() const {
    Rack picked;
    for (std::size_t i = 0; i < tiles_.size(); ++i) {
      if (chosen_[i]) picked.add(tiles_[i]);
    }
    return picked;
  }

  void choose_all() { chosen_.assign(tiles_.size(), true); }

  // Chosen tiles are raised.
  void draw(tui::Canvas& canvas, tui::Rect place) {
    for (std::size_t i = 0; i < tiles_.size(); ++i) {
      const tui::Rect column = place.take_left(5);
      place.take_left(1);
      draw_tile(canvas, column.row(chosen_[i] ? 0 : 1), *rules_, Tile(tiles_[i]),
                chosen_[i] ? tui::Ink::kLaidTile : tui::Ink::kTile);
      canvas.write_centred(column.row(2), std::to_string(i + 1), tui::Ink::kFaint);
      canvas.on_mouse(column, tui::Mouse::kLeft, [this, i] { chosen_[i].flip(); });
      canvas.on_key(static_cast<tui::Key>('1' + i), [this, i] { chosen_[i].flip(); });
    }
    canvas.on_keys(
        [this](tui::Key pressed) { return tui::key::is_character(pressed) && type(pressed); });
  }

 private:
  // Chooses one more of that letter or, if there is none, puts them all back.
  bool type(tui::Key pressed) {
    const std::vector<Letter> letters =
        pressed == '?' ? std::vector{kBlank}
                       : protocol::letters_beginning(rules_->alphabet(), {&pressed, 1});
    const auto matches = [&](std::size_t i) { return std::ranges::count(letters, tiles_[i]) > 0; };
    for (std::size_t i = 0; i < tiles_.size(); ++i) {
      if (matches(i) && !chosen_[i]) return chosen_[i] = true;
    }
    for (std::size_t i = 0; i < tiles_.size(); ++i) chosen_[i] = chosen_[i] && !matches(i);
    return !letters.empty();
  }

  std::shared_ptr<const Rules> rules_;
  std::vector<Letter> tiles_;
  std::vector<bool> chosen_;
};

// Under the board, which stays in sight.
tui::Rect low_box(const tui::Canvas& canvas, int width, int height) {
  return canvas.area().take_bottom(height).middle(width, height);
}

}  // namespace

void pick_letter(tui::Dialogs& dialogs, const std::string& title,
                 const std::shared_ptr<const Rules>& rules,
                 const std::function<void(Letter)>& picked) {
  dialogs.open([=, &dialogs, lit = std::make_shared<int>(0)](tui::Canvas& canvas) {
    constexpr int kPerRow = 13;
    const Alphabet& alphabet = rules->alphabet();
    const int count = alphabet.size();
    const auto pick = [=, &dialogs](Letter letter) {
      return [=, &dialogs] {
        dialogs.close();
        picked(letter);
      };
    };
    tui::Rect inside = tui::draw_box(
        canvas, low_box(canvas, (4 * kPerRow) + 4, ((count + kPerRow - 1) / kPerRow) + 3), title);
    tui::draw_buttons(canvas, inside,
                      {{.key = tui::key::kEnter,
                        .label = "This one",
                        .action = pick(static_cast<Letter>(*lit + 1))},
                       {.key = tui::key::kEscape, .label = "Cancel", .action = dialogs.closing()}});
    for (int i = 0; i < count; ++i) {
      const tui::Rect place{.x = inside.x + (4 * (i % kPerRow)),
                            .y = inside.y + (i / kPerRow),
                            .width = 3,
                            .height = 1};
      const auto letter = static_cast<Letter>(i + 1);
      const tui::Ink ink = i == *lit ? tui::Ink::kCursor : tui::Ink::kTile;
      canvas.fill(place, ink);
      canvas.write_centred(place, alphabet.label(letter), ink);
      canvas.on_mouse(place, tui::Mouse::kLeft, pick(letter));
    }
    for (const auto& [pressed, step] : {std::pair(tui::key::kLeft, -1),
                                        {tui::key::kRight, 1},
                                        {tui::key::kUp, -kPerRow},
                                        {tui::key::kDown, kPerRow}}) {
      canvas.on_key(pressed, [=, by = step] { *lit = std::clamp(*lit + by, 0, count - 1); });
    }
    canvas.on_keys([=](tui::Key pressed) {
      const auto letters = tui::key::is_character(pressed)
                               ? protocol::letters_beginning(rules->alphabet(), {&pressed, 1})
                               : std::vector<Letter>();
      if (!letters.empty()) pick(letters.front())();
      return !letters.empty();
    });
  });
}

void pick_tiles(tui::Dialogs& dialogs, const std::shared_ptr<const Rules>& rules,
                const std::vector<Letter>& tiles, const std::function<void(Rack)>& picked) {
  dialogs.open([=, &dialogs,
                choice = std::make_shared<TileChoice>(rules, tiles)](tui::Canvas& canvas) {
    tui::Rect inside =
        tui::draw_box(canvas, low_box(canvas, 52, 6), "Type or click the tiles to exchange");
    const Rack chosen = choice->rack();
    tui::draw_buttons(
        canvas, inside,
        {{.key = tui::key::kEnter,
          .label = fmt::format("Exchange {}", chosen.size()),
          .action = chosen.empty() ? dialogs.closing() : dialogs.closing([=] { picked(chosen); }),
          .useful = !chosen.empty()},
         {.key = ' ', .label = "All", .action = [=] { choice->choose_all(); }},
         {.key = tui::key::kEscape, .label = "Cancel", .action = dialogs.closing()}});
    choice->draw(canvas, inside);
  });
}

}  // namespace wordhall::cli
