#include "engine/tiles/alphabet.hpp"

#include <algorithm>

#include "engine/base/text.hpp"

namespace wordhall {
namespace {

constexpr std::size_t kMaxLabelLength = 3;

// Lower case marks a blank, so a label must have two cases, and none of the notation's signs.
bool is_valid_label(const std::u32string& label) {
  const auto is_part = [](char32_t c) { return text::is_upper(c) || c == U'·'; };
  return !label.empty() && label.size() <= kMaxLabelLength && text::is_upper(label.front()) &&
         std::ranges::all_of(label, is_part) &&
         text::upper(text::lower(text::utf8(label))) == text::utf8(label) &&
         text::is_lower(text::characters(text::lower(text::utf8(label))).front());
}

}  // namespace

Result<Alphabet> Alphabet::make(const std::vector<std::string>& labels, Folding folding) {
  if (labels.empty() || labels.size() > kMaxLetters) {
    return fail("bad-tiles", "an alphabet has 1 to {} letters, not {}", kMaxLetters, labels.size());
  }
  Alphabet alphabet;
  alphabet.folding_ = std::move(folding);
  const auto has = [&](const std::u32string& label) {
    return std::ranges::count(alphabet.entries_, label, &Entry::characters) > 0;
  };
  for (const std::string& label : labels) {
    Entry entry{.upper = text::upper(label),
                .lower = text::lower(label),
                .characters = text::characters(text::upper(label))};
    if (!is_valid_label(entry.characters)) {
      return fail("bad-tiles", "a tile is 1 to {} letters that have a lower case, unlike {}",
                  kMaxLabelLength, text::quote(label));
    }
    if (has(entry.characters)) return fail("bad-tiles", "the tile {} is listed twice", entry.upper);
    alphabet.entries_.push_back(std::move(entry));
  }
  for (Entry& entry : alphabet.entries_) {
    entry.splits = entry.characters.size() > 1 &&
                   std::ranges::all_of(entry.characters, [&](char32_t c) { return has({c}); });
  }
  for (char character = 'A'; character <= 'z'; ++character) {
    const char32_t upper = text::upper(character);
    const auto begins = [&](const Entry& entry) { return entry.characters.front() == upper; };
    if (!has({upper}) || std::ranges::count_if(alphabet.entries_, begins) > 1 ||
        alphabet.folding_.contains(upper))
      continue;
    alphabet.simple_tiles_[character] = alphabet.read({&character, 1}).front().tile;
  }
  return alphabet;
}

Alphabet Alphabet::without_folding() const {
  Alphabet strict = *this;
  strict.folding_.clear();
  return strict;
}

bool Alphabet::same_letters(const Alphabet& other) const {
  return std::ranges::equal(entries_, other.entries_, {}, &Entry::upper, &Entry::upper);
}

bool Alphabet::is_compound(Letter letter) const {
  return letter != kBlank && entry(letter).characters.size() > 1;
}

const std::string& Alphabet::label(Letter letter) const {
  static const std::string blank = "?";
  return letter == kBlank ? blank : entry(letter).upper;
}

const std::string& Alphabet::label(Tile tile) const {
  return tile.is_blank() ? entry(tile.letter()).lower : entry(tile.letter()).upper;
}

Alphabet::Folded Alphabet::fold(std::string_view text) const {
  Folded folded;
  folded.upper.reserve(text.size());
  folded.original.reserve(text.size());
  for (const char32_t character : text::characters(text)) {
    const char32_t upper = text::upper(character);
    if (const auto found = folding_.find(upper); found != folding_.end()) {
      folded.upper += found->second;
    } else {
      folded.upper += upper;
    }
    folded.original.resize(folded.upper.size(), character);
  }
  return folded;
}

std::optional<Letter> Alphabet::longest_match(std::u32string_view text, bool join) const {
  std::optional<Letter> best;
  std::size_t best_length = 0;
  for (const Letter letter : letters()) {
    const Entry& candidate = entry(letter);
    if (candidate.characters.size() > best_length && text.starts_with(candidate.characters[0]) &&
        text.starts_with(candidate.characters) && (join || !candidate.splits)) {
      best = letter;
      best_length = candidate.characters.size();
    }
  }
  return best;
}

std::vector<Glyph> Alphabet::scan(std::string_view text, bool join) const {
  const Folded folded = fold(text);
  const std::u32string_view upper = folded.upper;
  std::vector<Glyph> glyphs;
  glyphs.reserve(upper.size());
  for (std::size_t at = 0; at < upper.size();) {
    const bool bracketed = upper[at] == U'[';
    const std::size_t start = bracketed ? at + 1 : at;
    const auto letter = longest_match(upper.substr(start), join || bracketed);
    const std::size_t end = letter ? start + entry(*letter).characters.size() : start;
    if (!letter || (bracketed && !upper.substr(end).starts_with(U']'))) {
      glyphs.push_back({.tile = Tile(), .other = folded.original[at++]});
      continue;
    }
    const bool blank = text::is_lower(folded.original[start]);
    glyphs.push_back({.tile = blank ? Tile::blank_as(*letter) : Tile(*letter)});
    at = bracketed ? end + 1 : end;
  }
  return glyphs;
}

std::vector<Glyph> Alphabet::read(std::string_view text) const {
  std::vector<Glyph> glyphs(text.size());
  for (std::size_t i = 0; i < text.size(); ++i) {
    const Tile tile = simple_tiles_[static_cast<std::uint8_t>(text[i])];
    if (tile.empty() && (text[i] < ' ' || text[i] > '?' || folding_.contains(text[i])))
      return scan(text, true);
    glyphs[i] = {.tile = tile, .other = tile.empty() ? static_cast<char32_t>(text[i]) : 0};
  }
  return glyphs;
}

Result<Word> Alphabet::read_word(std::string_view text) const {
  Word word;
  word.reserve(text.size());
  for (const Glyph& glyph : read(text)) {
    if (glyph.tile.empty()) return tl::unexpected(not_a_tile(glyph.other, text));
    word.push_back(glyph.tile.letter());
  }
  return word;
}

Result<Rack> Alphabet::read_rack(std::string_view text) const {
  // Neighbours on a rack are so by chance: a writer who brackets [CH] means C and H by a bare CH.
  const bool join = text.find('[') == std::string_view::npos;
  Rack rack;
  for (const Glyph& glyph : scan(text, join)) {
    if (glyph.other == U' ' || glyph.other == U',') continue;
    if (glyph.tile.empty() && glyph.other != U'?') {
      return tl::unexpected(not_a_tile(glyph.other, text));
    }
    if (rack.size() == Rack::kCapacity) {
      return fail("too-many-tiles", "{} has more than {} tiles", text::quote(text),
                  Rack::kCapacity);
    }
    rack.add(glyph.tile.empty() ? kBlank : glyph.tile.letter());
  }
  return rack;
}

std::string Alphabet::spell(WordView word) const {
  std::string result;
  for (const Letter letter : word) result += label(letter);
  return result;
}

bool Alphabet::would_join(std::span<const Tile> tiles) const {
  if (std::ranges::none_of(entries_, &Entry::splits)) return false;
  std::u32string ahead;
  for (const Tile tile : tiles.first(std::min(tiles.size(), kMaxLabelLength))) {
    if (tile.empty() || is_compound(tile.letter())) break;
    ahead += entry(tile.letter()).characters;
  }
  return longest_match(ahead, true) != tiles.front().letter();
}

std::string Alphabet::write(std::span<const Tile> tiles) const {
  std::string result;
  for (; !tiles.empty(); tiles = tiles.subspan(1)) {
    const Tile tile = tiles.front();
    if (tile.empty()) {
      result += '.';
    } else if (is_compound(tile.letter()) || would_join(tiles)) {
      result += '[' + label(tile) + ']';
    } else {
      result += label(tile);
    }
  }
  return result;
}

std::string Alphabet::write(const Rack& rack) const {
  const int blanks = rack.count(kBlank);
  const std::vector<Tile> tiles(rack.begin() + blanks, rack.end());
  return std::string(blanks, '?') + write(tiles);
}

Error Alphabet::not_a_tile(char32_t character, std::string_view text) {
  return fail("unknown-tile", "{} in {} is not a letter of this tile set",
              text::quote(text::utf8({&character, 1})), text::quote(text))
      .value();
}

}  // namespace wordhall
