#include "cli/common/tile_notices.hpp"

#include <fmt/ranges.h>

#include "engine/base/corpus.hpp"
#include "engine/base/text.hpp"
#include "engine/tiles/language.hpp"

namespace wordhall::cli {
namespace {

std::optional<char32_t> letter_without_tile(std::string_view text, const Alphabet& alphabet) {
  for (const Glyph& glyph : alphabet.read(text)) {
    if (glyph.tile.empty() && text::is_letter(glyph.other)) return glyph.other;
  }
  return {};
}

const Language* language_of(const TileSet& tiles) { return language_of_lexicon(tiles.name()); }

}  // namespace

bool is_english(const Lexicon& lexicon) {
  constexpr std::array<std::string_view, 3> kTelling = {"THROUGH", "ENOUGH", "SHOULD"};
  return std::ranges::all_of(kTelling, [&](std::string_view spelled) {
    const auto word = lexicon.alphabet().read_word(spelled);
    return word && lexicon.contains(*word);
  });
}

std::string mismatch_of(const TileSet& tiles, const Lexicon& lexicon,
                        const DictionarySource& source) {
  const Language* language = language_of(tiles);
  const Language* of_words =
      source.language != nullptr ? source.language : language_of(lexicon.tiles());
  if (is_english(lexicon)) of_words = language_named("english");
  if (language == nullptr || of_words == nullptr || language->tiles == of_words->tiles) return "";
  return fmt::format("the tiles are {}, but the words of {} are {}; for {} words, use --dict {}",
                     tiles.name(), lexicon.name(), of_words->name, language->name, language->name);
}

std::string tiles_taken_for(const DictionarySource& source, const TileSet& tiles) {
  return fmt::format("{} tiles are assumed for {}{}; --tiles names others", tiles.name(),
                     source.path.string(), source.language != nullptr ? ", from its name" : "");
}

bool are_same_lexicon(std::string_view one, std::string_view other) {
  const auto plain = [](std::string_view name) {
    std::string key = text::lower(name);
    std::ranges::replace(key, ' ', '_');
    return key;
  };
  return plain(one) == plain(other);
}

Result<> check_letters(std::string_view text, const TileSet& tiles) {
  const auto stranger = letter_without_tile(text, tiles.alphabet());
  if (!stranger) return {};
  std::vector<std::string_view> suited;
  for (const std::string_view name : corpus::names("tiles")) {
    const Alphabet letters = WH_TRY(TileSet::builtin(name)).alphabet().without_folding();
    if (!letter_without_tile(text, letters)) suited.push_back(name);
  }
  return fail("unknown-tile",
              "{} is not a letter of the {} tiles; name the right ones with --tiles{}{}",
              text::quote(text::utf8({&*stranger, 1})), tiles.name(),
              suited.empty() ? "" : ", such as ", fmt::join(suited, " or "));
}

}  // namespace wordhall::cli
