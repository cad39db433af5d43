#pragma once

#include <string>
#include <string_view>

#include "engine/lexicon/lexicon.hpp"
#include "platform/dictionary_source.hpp"

// What to tell someone whose tiles, words and games may not belong together.
namespace wordhall::cli {

// It has everyday words that no other language has.
bool is_english(const Lexicon& lexicon);

// Empty unless these tiles are for another language than the words.
std::string mismatch_of(const TileSet& tiles, const Lexicon& lexicon,
                        const DictionarySource& source);

// Says that a list is read with these tiles, by its name or for want of any sign.
std::string tiles_taken_for(const DictionarySource& source, const TileSet& tiles);

// Records and positions write a name with _ for a space, and in any case.
bool are_same_lexicon(std::string_view one, std::string_view other);

// Fails if the text has a letter without a tile, naming the sets that have all its letters.
Result<> check_letters(std::string_view text, const TileSet& tiles);

}  // namespace wordhall::cli
