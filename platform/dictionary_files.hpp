#pragma once

#include <functional>
#include <optional>
#include <string>

#include "engine/formats/word_list_reader.hpp"
#include "engine/lexicon/familiarity.hpp"
#include "engine/lexicon/lexicon.hpp"
#include "platform/dictionary_source.hpp"

namespace wordhall {

inline constexpr std::size_t kMaxDictionaryBytes = 512 * kMegabyte;

// Tells the user something that is no result.
using Remark = std::function<void(std::string_view)>;

Result<Path> default_dictionary_path();
Result<Lexicon> default_dictionary();
// By its own tiers, or else by those of the default dictionary.
Familiarity familiarity_of(const Lexicon& lexicon);

// Adds the words of a list, a KWG or a compiled dictionary, spelled in `tiles`.
Result<> read_words(const Path& path, const Blob& file, const TileSet& tiles,
                    const std::string& encoding, const ListOptions& options, WordList& words,
                    ListReport& report);

// By its content, or by its name if that is too damaged to tell.
bool is_compiled_dictionary(const Path& path, const Blob& file);

// A KWG or a word list is compiled once, and then comes from the cache.
Result<Lexicon> compile_cached(const DictionarySource& source, const Blob& file,
                               const TileSet& tiles, const Remark& remark);

// The user's cache of compiled dictionaries. It only saves time, so a damaged entry counts as
// absent, and failing to store one is only remarked on. A key is made of letters, digits and "-".
std::optional<Lexicon> find_cached(const std::string& key);
void store_cached(const std::string& key, const Lexicon& lexicon, const Remark& remark);

}  // namespace wordhall
