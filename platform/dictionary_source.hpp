#pragma once

#include <string>

#include "engine/formats/word_list_reader.hpp"
#include "engine/tiles/language.hpp"
#include "engine/tiles/tile_set.hpp"
#include "platform/files.hpp"

namespace wordhall {

// What --dict names: a file, or else a language whose list the system has.
struct DictionarySource {
  Path path;
  const Language* language = nullptr;  // The one named, or the one that the file's name implies.
  const SystemList* system_list = nullptr;

  // An empty name, like "english", is the default dictionary.
  static Result<DictionarySource> find(const std::string& name);

  [[nodiscard]] std::string name() const;
  // With what is known of a system list: how to tell its names and abbreviations, and where its
  // words are.
  [[nodiscard]] ListOptions adjusted(ListOptions options, const TileSet& tiles) const;
  // The file's content, or a system list's words in UTF-8.
  [[nodiscard]] Result<Blob> words_in(const Blob& file) const;
};

// The same dictionary, as a process in another folder can name it. Empty for a pipe.
std::string lasting_dictionary_name(const std::string& name);

}  // namespace wordhall
