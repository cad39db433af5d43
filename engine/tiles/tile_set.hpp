#pragma once

#include <array>
#include <string>
#include <string_view>

#include "engine/base/json_fwd.hpp"
#include "engine/tiles/alphabet.hpp"

namespace wordhall {

// The tiles in a box: their letters, how many there are of each, and what each is worth.
class TileSet {
 public:
  static constexpr int kMaxTiles = 400;
  static constexpr int kMaxTilePoints = 100;

  static Result<TileSet> from_json(const Json& json, UnknownKeys unknown = UnknownKeys::kRefuse);
  static Result<TileSet> builtin(std::string_view name);
  [[nodiscard]] Json to_json() const;

  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] const Alphabet& alphabet() const { return alphabet_; }
  [[nodiscard]] const TileCounts& counts() const { return counts_; }
  [[nodiscard]] LetterSet vowels() const { return vowels_; }
  // Every kind of tile, the blank included.
  [[nodiscard]] LetterSet faces() const { return alphabet_.letters() | LetterSet::of(kBlank); }
  // The built-in leave values that suit these tiles, if any do.
  [[nodiscard]] const std::string& leaves() const { return leaves_; }

  [[nodiscard]] int points(Letter face) const { return points_[index(face)]; }
  [[nodiscard]] int points(Tile tile) const { return points(tile.face()); }
  [[nodiscard]] int points(const Rack& rack) const;
  [[nodiscard]] int points(const TileCounts& tiles) const;

 private:
  std::string name_;
  std::string leaves_;
  Alphabet alphabet_;
  TileCounts counts_;
  LetterSet vowels_;
  std::array<int, kLetterSlots> points_{};
};

}  // namespace wordhall
