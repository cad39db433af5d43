#pragma once

#include <initializer_list>
#include <string>
#include <string_view>

#include "engine/crossword/game.hpp"
#include "support/test.hpp"

namespace wordhall::test {

// The default preset with these keys changed, as in R"({"tiles":"spanish"})".
Rules rules_with(std::string_view changes = "{}");
const Rules& classic();
Rules preset_with(std::string_view name, std::string_view changes = "{}");

// The words are parted by spaces.
Lexicon lexicon_of(std::string_view words, const TileSet& tiles = classic().tiles);
// What the build compiled.
const Lexicon& default_lexicon();
Strings spelled(const Lexicon& lexicon);

Rack rack_of(std::string_view tiles, const Rules& rules = classic());
Move move_of(std::string_view notation, const Rules& rules = classic());
// The placements are laid down unchecked.
Board board_after(std::initializer_list<std::string_view> placements,
                  const Rules& rules = classic());

// A crossword game set up by hand.
class Scene {
 public:
  // The bag's first tile is drawn first.
  Scene(Rules its_rules, std::string_view words, std::initializer_list<std::string_view> racks,
        std::string_view bag);

  // "ok", or the refusal's code. `action` is a move, "resign", or "yes" or "no" to the question
  // under review.
  std::string act(int seat, std::string_view action);

  [[nodiscard]] std::string rack(int seat) const;
  [[nodiscard]] std::vector<int> scores() const;
  [[nodiscard]] std::vector<int> winners() const;

  Rules rules;
  Lexicon lexicon;
  GameState state;
  std::string last_message;
};

// The bytes of a KWG, or of a KLV2's graph, that holds these sequences of tile numbers.
std::string kwg_of(std::vector<Word> entries);

// How many times this thread has called operator new.
std::size_t allocations();

}  // namespace wordhall::test
