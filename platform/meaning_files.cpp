#include "platform/meaning_files.hpp"

#include "platform/dictionary_files.hpp"
#include "platform/places.hpp"

namespace wordhall {
namespace {

Result<std::size_t> add_meanings_from(const Path& path, Meanings& meanings) {
  const Blob file = WH_TRY(read_file(path, kMaxDictionaryBytes));
  const auto add = [&](const std::string& text) { return meanings.add_list(text); };
  return located(path.string(), check_not_binary(file.bytes())
                                    .and_then([&] { return text::decode(file.bytes()); })
                                    .and_then(add));
}

}  // namespace

std::optional<WordNet> system_wordnet() {
  const auto read = [](const std::string& name) -> Result<Blob> {
    const std::optional<Path> path = system_file("wordnet/" + name);
    return path ? read_file(*path, kMaxDictionaryBytes) : fail("", "");
  };
  std::array<WordNet::Files, WordNet::kParts.size()> files;
  for (std::size_t part = 0; part < files.size(); ++part) {
    const std::string name(WordNet::kParts[part]);
    const auto index = read("index." + name);
    const auto data = read("data." + name);
    const auto exceptions = read(name + ".exc");
    if (!index || !data || !exceptions) return {};
    files[part] = {.index = *index, .data = *data, .exceptions = *exceptions};
  }
  return WordNet(files);
}

Result<Meanings> load_meanings(const Lexicon& lexicon, const std::string& dictionary,
                               const std::string& definitions) {
  Meanings meanings(lexicon);
  if (!definitions.empty()) {
    if (WH_TRY(add_meanings_from(definitions, meanings)) == 0) {
      return fail("bad-list", "{} has no definitions; give a line such as: CAT a small feline",
                  definitions);
    }
  } else if (const auto source = DictionarySource::find(dictionary);
             source && source->system_list == nullptr &&
             std::filesystem::is_regular_file(source->path)) {
    // A compiled dictionary or a KWG has none, and is refused as binary.
    std::ignore = add_meanings_from(source->path, meanings);
  }
  const Language* language = language_of_lexicon(lexicon.tiles().name());
  if (language == nullptr || language->name == "english")
    meanings.add_english(system_wordnet().value_or(WordNet()));
  return meanings;
}

}  // namespace wordhall
