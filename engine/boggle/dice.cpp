#include "engine/boggle/dice.hpp"

#include "engine/base/corpus.hpp"
#include "engine/base/json.hpp"

namespace wordhall::boggle {
namespace {

using Die = Word;

// The smallest set that has enough dice, or else the largest.
Result<std::vector<Die>> published_dice(const TileSet& letters, std::size_t cells) {
  const std::string language = letters.name().substr(0, letters.name().find('_'));
  const Json file = WH_TRY(corpus::load("dice", language));
  std::vector<Die> dice;
  for (const Json& set : file.at("sets")) {
    if (dice.size() >= cells) break;
    dice.clear();
    for (const Json& die : set)
      dice.push_back(WH_TRY(letters.alphabet().read_word(die.get<std::string>())));
  }
  return dice;
}

Die die_of_all_tiles(const TileSet& letters) {
  Die die;
  for (const Letter letter : letters.alphabet().letters())
    die.insert(die.end(), std::max(letters.counts()[letter], 1), letter);
  return die;
}

}  // namespace

Grid roll(int side, const TileSet& letters, const Secret& secret) {
  constexpr int kMostShakes = 20;
  const int cells = side * side;
  std::vector<Die> dice =
      published_dice(letters, cells).value_or(std::vector(1, die_of_all_tiles(letters)));
  Random random(secret);
  Grid grid{.rows = side, .columns = side};
  for (int shake = 0; shake < kMostShakes; ++shake) {
    grid.cells.clear();
    for (int cell = 0; cell < cells; ++cell) {
      if (cell % dice.size() == 0) random.shuffle(dice);
      const Die& die = dice[cell % dice.size()];
      grid.cells.push_back(die[random.below(static_cast<int>(die.size()))]);
    }
    const auto vowels = std::ranges::count_if(
        grid.cells, [&](Letter letter) { return letters.vowels().contains(letter); });
    if (4 * vowels >= cells && 5 * vowels <= 3 * cells) break;
  }
  return grid;
}

}  // namespace wordhall::boggle
