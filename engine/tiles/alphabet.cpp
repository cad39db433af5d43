#include "engine/tiles/alphabet.hpp"

#include <algorithm>

#include "engine/base/text.hpp"

namespace wordhall {
namespace {

constexpr std::size_t kMaxLabelLength = 3;

constexpr char kBlankSign = '?';

// None of the notation's signs, and nothing that would read as a blank.
bool is_valid_label(const std::u32string& label) {
  const auto is_part = [](char32_t c) {
    return (text::is_letter(c) && !text::is_lower(c)) || c == U'·';
  };
  return !label.empty() && label.size() <= kMaxLabelLength && text::is_letter(label.front()) &&
         std::ranges::all_of(label, is_part);
}

std::string usual_lower_case(const std::string& label, bool is_turkish) {
  std::u32string lower;
  for (const char32_t capital : text::characters(label)) {
    lower += is_turkish && capital == U'I'
                 ? U"ı"
                 : text::characters(text::lower(text::utf8({&capital, 1})));
  }
  return text::utf8(lower);
}

}  // namespace

Result<> Alphabet::add(const std::string& label, const std::string& lower) {
  Entry entry{.upper = label, .as_blank = lower, .characters = text::characters(label)};
  if (!is_valid_label(entry.characters)) {
    return fail("bad-tiles", "a tile is 1 to {} letters, unlike {}", kMaxLabelLength,
                text::quote(label));
  }
  if (std::ranges::count(entries_, label, &Entry::upper) > 0)
    return fail("bad-tiles", "the tile {} is listed twice", label);
  const std::u32string small = text::characters(lower);
  if (small.size() != entry.characters.size() || (lower != label && !text::is_lower(small[0]))) {
    return fail("bad-tiles", "{} cannot be the lower case of {}: give a small letter for each one",
                text::quote(lower), label);
  }
  for (std::size_t i = 0; i < small.size(); ++i) {
    if (text::upper(small[i]) != entry.characters[i]) capitals_[small[i]] = entry.characters[i];
  }
  if (lower == label) entry.as_blank = kBlankSign + label;
  entries_.push_back(std::move(entry));
  return {};
}

Result<Alphabet> Alphabet::make(const std::vector<std::string>& labels, Folding folding,
                                const std::map<std::string, std::string>& lower_case) {
  if (labels.empty() || labels.size() > kMaxLetters) {
    return fail("bad-tiles", "an alphabet has 1 to {} letters, not {}", kMaxLetters, labels.size());
  }
  Alphabet alphabet;
  alphabet.folding_ = std::move(folding);
  const bool is_turkish =
      std::ranges::count(labels, "İ", [](auto& l) { return text::upper(l); }) > 0;
  for (const std::string& given : labels) {
    const std::string label = text::upper(given);
    std::string lower = usual_lower_case(label, is_turkish);
    if (const auto own = lower_case.find(given); own != lower_case.end() && own->second != lower)
      lower = alphabet.lower_case_[label] = own->second;
    WH_TRY(alphabet.add(label, lower));
  }
  for (const Entry& entry : alphabet.entries_) {
    if (entry.as_blank[0] != kBlankSign && alphabet.upper(entry.as_blank) != entry.upper) {
      return fail("bad-tiles", "{} and another tile have the lower case {}; give each its own",
                  entry.upper, entry.as_blank);
    }
  }
  const auto has = [&](const std::u32string& label) {
    return std::ranges::count(alphabet.entries_, label, &Entry::characters) > 0;
  };
  for (Entry& entry : alphabet.entries_) {
    entry.splits = entry.characters.size() > 1 &&
                   std::ranges::all_of(entry.characters, [&](char32_t c) { return has({c}); });
  }
  for (char character = 'A'; character <= 'z'; ++character) {
    const char32_t capital = alphabet.upper(character);
    const auto begins = [&](const Entry& entry) { return entry.characters.front() == capital; };
    if (!has({capital}) || std::ranges::count_if(alphabet.entries_, begins) > 1 ||
        alphabet.folding_.contains(capital))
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
  return tile.is_blank() ? entry(tile.letter()).as_blank : entry(tile.letter()).upper;
}

char32_t Alphabet::upper(char32_t character) const {
  const auto own = capitals_.find(character);
  return own != capitals_.end() ? own->second : text::upper(character);
}

std::string Alphabet::upper(std::string_view text) const {
  std::u32string characters = text::characters(text);
  for (char32_t& character : characters) character = upper(character);
  return text::utf8(characters);
}

Alphabet::Folded Alphabet::fold(std::string_view text) const {
  Folded folded;
  folded.upper.reserve(text.size());
  folded.original.reserve(text.size());
  for (const char32_t character : text::characters(text)) {
    const char32_t capital = upper(character);
    if (const auto found = folding_.find(capital); found != folding_.end()) {
      folded.upper += found->second;
    } else {
      folded.upper += capital;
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
  const std::u32string_view capitals = folded.upper;
  std::vector<Glyph> glyphs;
  glyphs.reserve(capitals.size());
  for (std::size_t at = 0; at < capitals.size();) {
    const bool bracketed = capitals[at] == U'[';
    const bool marked = capitals.substr(at).starts_with(U"[?");
    const std::size_t start = at + (bracketed ? 1 : 0) + (marked ? 1 : 0);
    const auto letter = longest_match(capitals.substr(start), join || bracketed);
    const std::size_t end = letter ? start + entry(*letter).characters.size() : start;
    if (!letter || (bracketed && !capitals.substr(end).starts_with(U']'))) {
      glyphs.push_back({.tile = Tile(), .other = folded.original[at++]});
      continue;
    }
    const bool blank = marked || text::is_lower(folded.original[start]);
    glyphs.push_back({.tile = blank ? Tile::blank_as(*letter) : Tile(*letter)});
    at = bracketed ? end + 1 : end;
  }
  return glyphs;
}

std::vector<Glyph> Alphabet::read(std::string_view text, Spelling spelling) const {
  std::vector<Glyph> glyphs(text.size());
  for (std::size_t i = 0; i < text.size(); ++i) {
    const Tile tile = simple_tiles_[static_cast<std::uint8_t>(text[i])];
    if (tile.empty() && (text[i] < ' ' || text[i] > '?' || folding_.contains(text[i])))
      return scan(text, spelling == Spelling::kLoose);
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

Result<Rack> Alphabet::read_rack(std::string_view text, Spelling spelling) const {
  // Neighbours on a rack are so by chance: a writer who brackets [CH] means C and H by a bare CH.
  const bool join = spelling == Spelling::kLoose && text.find('[') == std::string_view::npos;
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

std::string Alphabet::spell_for_list(WordView word) const {
  const std::vector<Tile> tiles(word.begin(), word.end());
  const std::string plain = spell(word);
  return std::ranges::equal(read(plain), tiles, {}, &Glyph::tile) ? plain : write(tiles);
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

std::string Alphabet::write(std::span<const Tile> tiles, Spelling spelling) const {
  std::string result;
  for (; !tiles.empty(); tiles = tiles.subspan(1)) {
    const Tile tile = tiles.front();
    if (tile.empty()) {
      result += '.';
    } else if (is_compound(tile.letter()) || label(tile)[0] == kBlankSign ||
               (spelling == Spelling::kLoose && would_join(tiles))) {
      result += '[' + label(tile) + ']';
    } else {
      result += label(tile);
    }
  }
  return result;
}

std::string Alphabet::write(const Rack& rack, Spelling spelling) const {
  const int blanks = rack.count(kBlank);
  const std::vector<Tile> tiles(rack.begin() + blanks, rack.end());
  return std::string(blanks, '?') + write(tiles, spelling);
}

Error Alphabet::not_a_tile(char32_t character, std::string_view text) {
  return fail("unknown-tile", "{} in {} is not a letter of this tile set",
              text::quote(text::utf8({&character, 1})), text::quote(text))
      .value();
}

}  // namespace wordhall
