#include "platform/dictionary_source.hpp"

#include <fmt/ranges.h>

#include "engine/base/text.hpp"
#include "platform/child_process.hpp"
#include "platform/descriptor.hpp"
#include "platform/dictionary_files.hpp"
#include "platform/places.hpp"

namespace wordhall {
namespace {

// A folder called "french" is no reason to refuse the language.
const Language* language_asked_for(const std::string& name) {
  std::error_code ignored;
  const bool is_file =
      std::filesystem::exists(name, ignored) && !std::filesystem::is_directory(name, ignored);
  return is_file ? nullptr : language_named(name);
}

tl::unexpected<Error> not_installed(const Language& language, const SystemList& list) {
  return fail(
      "no-dictionary",
      "the {} word list is not installed; on Debian or Ubuntu, run `sudo apt install {}`, or "
      "give --dict a list of your own with --tiles {}",
      language.name, list.packages, language.tiles);
}

Result<Blob> expanded_by_unmunch(const Path& stems) {
  Pipe output;
  ChildProcess unmunch = WH_TRY(ChildProcess::start(
      {.program = "/usr/bin/env",
       .arguments = {"unmunch", stems.string(), Path(stems).replace_extension(".aff").string()},
       .output = output.writing.get(),
       .errors = -1}));
  output.writing = Descriptor();
  Blob words =
      WH_TRY(read_file(fmt::format("/dev/fd/{}", output.reading.get()), kMaxDictionaryBytes));
  if (unmunch.wait_for(std::chrono::seconds(10)) != 0)
    return fail("cannot-start", "unmunch failed");
  return words;
}

}  // namespace

Result<DictionarySource> DictionarySource::find(const std::string& name) {
  const Language* language = language_asked_for(name);
  if (name.empty() || (language != nullptr && !language->list))
    return DictionarySource{.path = WH_TRY(default_dictionary_path())};
  if (language != nullptr && language->list) {
    const auto path = system_file(language->list->file);
    if (!path) return not_installed(*language, *language->list);
    return DictionarySource{.path = *path, .language = language, .system_list = &*language->list};
  }
  if (std::error_code ignored; name != "-" && name.find_first_of("./") == std::string::npos &&
                               !std::filesystem::exists(name, ignored)) {
    std::vector<std::string_view> names;
    for (const Language& known : languages()) names.push_back(known.name);
    return fail("cannot-read", "cannot read {}: it is neither a file nor one of the languages {}",
                name, fmt::join(names, ", "));
  }
  return DictionarySource{.path = name,
                          .language = language_of_lexicon(Path(name).filename().string())};
}

std::string DictionarySource::name() const {
  return system_list != nullptr ? language->name : path.stem().string();
}

ListOptions DictionarySource::adjusted(ListOptions options, const TileSet& tiles) const {
  if (system_list == nullptr) return options;
  options.drop_names |= !system_list->capital_nouns;
  options.drop_abbreviations = true;
  options.column = "1";
  if (system_list->vowelless_words || tiles.vowels().empty()) return options;
  options.vowels = tiles.vowels();
  if (const auto y = tiles.alphabet().read_word("Y")) options.vowels.insert(y->front());
  return options;
}

Result<Blob> DictionarySource::words_in(const Blob& file) const {
  if (system_list == nullptr) return file;
  const Result<Blob> words = system_list->expand ? expanded_by_unmunch(path) : file;
  if (!words) return not_installed(*language, *system_list);
  return Blob(WH_TRY(located(path.string(), text::decode(words->bytes(), system_list->encoding))));
}

std::string lasting_dictionary_name(const std::string& name) {
  if (const Language* language = language_asked_for(name)) return language->name;
  std::error_code ignored;
  if (!std::filesystem::is_regular_file(name, ignored)) return "";
  // Such as /dev/stdin, which means another file to another process.
  const Path path = std::filesystem::absolute(name);
  return (name.starts_with("/dev/") || name.starts_with("/proc/") ? std::filesystem::canonical(path)
                                                                  : path)
      .string();
}

}  // namespace wordhall
