#pragma once

#include "protocol/client/table_mirror.hpp"

namespace wordhall::cli {

// How one kind of game is put into lines of text. No other display code asks which game it is.
struct GameDisplay {
  // Its letters are drawn from a bag and have points, and the first word covers the start square.
  bool has_tiles = false;
  std::string_view unused_settings;  // The keys of a preset that mean nothing in it.
  std::vector<std::string> (*explain)(const Rules& rules) = nullptr;
  std::string (*how_to_move)(const Rules& rules) = nullptr;
  // The position, without the clocks. `whose` is "Your", or a name's possessive.
  std::string (*draw)(const protocol::TableMirror& table, bool colour,
                      const std::string& whose) = nullptr;
};

const GameDisplay& display_of(const Rules& rules);

}  // namespace wordhall::cli
