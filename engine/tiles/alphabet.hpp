#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/base/result.hpp"
#include "engine/tiles/rack.hpp"
#include "engine/tiles/tile.hpp"

namespace wordhall {

// What a bare CH means where C and H are tiles too.
enum class Spelling : bool {
  kLoose,  // One tile, as people type it.
  kExact,  // Two, as in GCG and CGP.
};

// One unit of written tiles: a tile, or a character that is no tile. A blank is in lower case, or
// follows a question mark in brackets: [?A].
struct Glyph {
  Tile tile;
  char32_t other = 0;
};

// The letters of a language, and how text turns into them. A letter may be several characters.
class Alphabet {
 public:
  // A character with no tile of its own, and what is written instead: É as E, ß as SS.
  using Folding = std::map<char32_t, std::u32string>;

  Alphabet() = default;
  // `lower_case` has the labels whose lower case is not the usual one. With İ among the labels, the
  // usual one is Turkish: I to ı, and İ to i.
  static Result<Alphabet> make(const std::vector<std::string>& labels, Folding folding = {},
                               const std::map<std::string, std::string>& lower_case = {});

  [[nodiscard]] int size() const { return static_cast<int>(entries_.size()); }
  [[nodiscard]] LetterSet letters() const { return LetterSet::first(size()); }
  [[nodiscard]] const Folding& folding() const { return folding_; }
  [[nodiscard]] Alphabet without_folding() const;
  [[nodiscard]] bool same_letters(const Alphabet& other) const;
  [[nodiscard]] bool is_compound(Letter letter) const;
  [[nodiscard]] const std::map<std::string, std::string>& unusual_lower_case() const {
    return lower_case_;
  }
  [[nodiscard]] std::string upper(std::string_view text) const;

  // "?" for the blank on a rack. On the board it is in lower case, or else follows a "?".
  [[nodiscard]] const std::string& label(Letter letter) const;
  [[nodiscard]] const std::string& label(Tile tile) const;

  // Folds accents, then takes a tile in square brackets or else the longest label that fits.
  [[nodiscard]] std::vector<Glyph> read(std::string_view text,
                                        Spelling spelling = Spelling::kLoose) const;
  // Case means nothing in these two.
  [[nodiscard]] Result<Word> read_word(std::string_view text) const;
  [[nodiscard]] Result<Rack> read_rack(std::string_view text,
                                       Spelling spelling = Spelling::kLoose) const;

  // As people read it: CHICO.
  [[nodiscard]] std::string spell(WordView word) const;
  // Likewise, but with brackets if it would not read back.
  [[nodiscard]] std::string spell_for_list(WordView word) const;
  // With the brackets that make it read back in that spelling: [CH]ICO. An empty tile is a dot.
  [[nodiscard]] std::string write(std::span<const Tile> tiles,
                                  Spelling spelling = Spelling::kLoose) const;
  [[nodiscard]] std::string write(const Rack& rack, Spelling spelling = Spelling::kLoose) const;

  [[nodiscard]] static Error not_a_tile(char32_t character, std::string_view text);

 private:
  struct Entry {
    std::string upper;
    std::string as_blank;
    std::u32string characters;
    bool splits = false;  // Each of its several characters is a letter too, as in CH.
  };
  struct Folded {
    std::u32string upper;
    std::u32string original;  // For each of `upper`, the character that it came from.
  };

  [[nodiscard]] const Entry& entry(Letter letter) const { return entries_[index(letter) - 1]; }
  Result<> add(const std::string& label, const std::string& lower);
  [[nodiscard]] char32_t upper(char32_t character) const;
  [[nodiscard]] Folded fold(std::string_view text) const;
  [[nodiscard]] std::optional<Letter> longest_match(std::u32string_view text, bool join) const;
  [[nodiscard]] std::vector<Glyph> scan(std::string_view text, bool join) const;
  [[nodiscard]] bool would_join(std::span<const Tile> tiles) const;

  std::vector<Entry> entries_;
  Folding folding_;
  std::map<std::string, std::string> lower_case_;
  std::map<char32_t, char32_t> capitals_;  // Of the small letters, where Unicode has another.
  std::array<Tile, 256> simple_tiles_{};   // The ASCII letters that are a tile whatever follows.
};

}  // namespace wordhall
