#pragma once

#include <functional>
#include <memory>

#include "engine/crossword/rules.hpp"
#include "engine/evaluation/position_model.hpp"
#include "engine/lexicon/lexicon.hpp"
#include "engine/movegen/leaves.hpp"

namespace wordhall {

class ValueNet;

// What a player knows of the worth of tiles and positions.
struct Values {
  std::shared_ptr<const Leaves> leaves;
  PositionModel model;
  bool is_builtin = false;
  std::shared_ptr<const ValueNet> net;  // It may be null. It was trained with these leaves.

  // The built-in values count on the usual bonus for a bingo, so with a smaller one they are toned
  // down. They are stretched over a larger rack. Any others are taken as they are.
  [[nodiscard]] Values under(const Rules& rules) const;
  // Null unless the net was trained under such rules.
  [[nodiscard]] const ValueNet* net_for(const Rules& rules) const;
};

// They decide what Q, Z and their like are worth, so they tell which trained values suit a
// dictionary.
std::vector<std::string> two_letter_words(const Lexicon& lexicon);

// The model of `builtin_values`, without the cost of opening its leaves.
PositionModel builtin_model(const Lexicon& lexicon);

// The trained values in corpus/values/ that suit best. Other tiles get their language's leaves from
// corpus/leaves/, or else guessed ones, and the English model, whose features mean the same in any
// language. `place` may move the table of leaves to faster memory.
Values builtin_values(const TileSet& tiles, const Lexicon& lexicon,
                      const std::function<Blob(const Blob&)>& place = std::identity());

}  // namespace wordhall
