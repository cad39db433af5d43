#include "engine/boggle/dice.hpp"

#include <utility>

#include "engine/base/corpus.hpp"
#include "engine/base/json.hpp"

namespace wordhall::boggle {
namespace {

using Die = std::vector<Word>;  // Its faces. A blocked one has no letters.

// It is written like one row of a grid.
Result<Die> read_die(const std::string& text, const Alphabet& alphabet) {
  const Grid row = WH_TRY(parse_grid(text + '/', alphabet));
  Die die;
  for (std::uint8_t cell = 0; std::cmp_less(cell, row.cells.size()); ++cell)
    die.push_back(letters_along(row, {&cell, 1}, alphabet));
  return die;
}

// The standard dice are the smallest of their sets that has enough, or else the largest.
Result<std::vector<Die>> published_dice(const TileSet& letters, std::size_t cells, Dice kind) {
  const std::string language = letters.name().substr(0, letters.name().find('_'));
  const Json file = WH_TRY(corpus::load("dice", language));
  const Json names =
      kind == Dice::kStandard ? file.at("standard") : Json::array({kDice.name(kind)});
  std::vector<Die> dice;
  for (const Json& name : names) {
    if (dice.size() >= cells) break;
    dice.clear();
    const auto set = WH_TRY(json::strings(file.at("sets"), name.get<std::string>().c_str()));
    for (const std::string& die : set) dice.push_back(WH_TRY(read_die(die, letters.alphabet())));
  }
  return dice;
}

Die die_of_all_tiles(const TileSet& letters) {
  Die die;
  for (const Letter letter : letters.alphabet().letters())
    die.insert(die.end(), std::max(letters.counts()[letter], 1), Word{letter});
  return die;
}

}  // namespace

Grid roll(int side, const TileSet& letters, const Secret& secret) {
  return roll(side, letters, secret, Dice::kStandard);
}

Grid roll(int side, const TileSet& letters, const Secret& secret, Dice dice) {
  constexpr int kMostShakes = 20;
  const int cells = side * side;
  const Result<std::vector<Die>> published = published_dice(letters, cells, dice);
  const int shakes = published && dice != Dice::kStandard ? 1 : kMostShakes;
  std::vector<Die> tray = published ? *published : std::vector(1, die_of_all_tiles(letters));
  Random random(secret);
  Grid grid;
  for (int shake = 0; shake < shakes; ++shake) {
    grid = {.rows = side, .columns = side};
    for (int cell = 0; cell < cells; ++cell) {
      if (cell % tray.size() == 0) random.shuffle(tray);
      const Die& die = tray[cell % tray.size()];
      grid.add_face(die[random.below(static_cast<int>(die.size()))], letters.alphabet());
    }
    const auto vowels = std::ranges::count_if(
        grid.cells, [&](Letter letter) { return letters.vowels().contains(letter); });
    if (4 * vowels >= cells && 5 * vowels <= 3 * cells) break;
  }
  return grid;
}

}  // namespace wordhall::boggle
