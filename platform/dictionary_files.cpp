#include "platform/dictionary_files.hpp"

#include "engine/base/digest.hpp"
#include "engine/base/json.hpp"
#include "engine/base/text.hpp"
#include "engine/formats/kwg.hpp"
#include "platform/places.hpp"

namespace wordhall {
namespace {

// Raised when a list would be read differently, so that the cache does not keep the old reading.
constexpr int kListReaderVersion = 2;

// A KWG has no header to know it by.
bool is_kwg(const Path& path) {
  const std::string ending = text::lower(path.extension().string());
  return ending == ".kwg" || ending == ".dwg";
}

Result<> add_compiled(const Blob& file, const TileSet& tiles, WordList& words) {
  const Lexicon lexicon = WH_TRY(Lexicon::open(file));
  if (!lexicon.alphabet().same_letters(tiles.alphabet())) {
    return fail("wrong-tiles", "it is for {} tiles, not {}; add --tiles {}", lexicon.tiles().name(),
                tiles.name(), lexicon.tiles().name());
  }
  lexicon.graph().for_each_word([&](WordView word) { words.add(word, lexicon.tier(word)); });
  return {};
}

void remark_on_reading(const std::string& path, const Lexicon& lexicon, const ListReport& report,
                       const Remark& remark) {
  for (const std::string& column : report.columns) remark("the words are taken from " + column);
  if (report.total_skipped() + report.more_fields.count + report.folded.count +
          report.doubts.size() ==
      0)
    return;
  const auto* commonest = std::ranges::max_element(report.skipped, {}, &ListReport::Finding::count);
  remark(fmt::format(
      "{}: {} for {} tiles (see --tiles). Lines skipped: {}{}; with more fields: {}; with "
      "accents folded: {}. `wordhall build-dict` gives details and more choices",
      path, text::counted(static_cast<long long>(lexicon.size()), "word"), lexicon.tiles().name(),
      report.total_skipped(),
      commonest->examples.empty() ? "" : ", such as " + commonest->examples.front(),
      report.more_fields.count, report.folded.count));
}

Result<Path> cache_path(const std::string& key) { return WH_TRY(cache_folder()) / (key + ".whd"); }

}  // namespace

Result<Path> default_dictionary_path() {
  const auto path = shipped_file("default.whd");
  if (path) return *path;
  return fail("no-dictionary",
              "the default dictionary {}; build Wordhall again, or name a word list with --dict",
              path.error().message);
}

Result<> read_words(const Path& path, const Blob& file, const TileSet& tiles,
                    const std::string& encoding, const ListOptions& options, WordList& words,
                    ListReport& report) {
  const auto read = [&]() -> Result<> {
    if (is_compiled_dictionary(path, file)) return add_compiled(file, tiles, words);
    if (is_kwg(path)) {
      report[Skip::kTooShort].count += WH_TRY(read_kwg(file.bytes(), tiles, options.tier, words));
      return {};
    }
    if (encoding == "UTF-8") WH_TRY(check_not_binary(file.bytes()));
    const std::string list = WH_TRY(text::decode(file.bytes(), encoding));
    return read_word_list(list, tiles.alphabet(), options, words, report);
  };
  return located(path.string(), read());
}

bool is_compiled_dictionary(const Path& path, const Blob& file) {
  return Lexicon::is_compiled(file.bytes()) || path.extension() == ".whd";
}

Result<Lexicon> compile_cached(const DictionarySource& source, const Blob& file,
                               const TileSet& tiles, const Remark& remark) {
  const std::string path = source.path.string();
  const std::string file_name = source.path.filename().string();
  const SystemList* system_list = source.system_list;
  const std::string reading =
      file_name + (system_list != nullptr ? "/system" : "") + json::line(tiles.to_json());
  const std::string key =
      fmt::format("list{}-{:016x}", kListReaderVersion, checksum(file.bytes(), checksum(reading)));
  if (auto cached = find_cached(key)) return std::move(*cached);

  if (system_list != nullptr)
    remark(fmt::format("compiling the {} dictionary from {}, this once", source.name(), path));
  WordList words;
  ListReport report;
  WH_TRY(read_words(source.path, WH_TRY(source.words_in(file)), tiles, "UTF-8",
                    source.adjusted({.source = file_name}, tiles), words, report));
  const auto compiled = located(path, Lexicon::compile(std::move(words), tiles, source.name()));
  if (!compiled && compiled.error().code == "no-words") {
    return fail("no-words",
                "{} for {} tiles; see --tiles, and `wordhall build-dict` for what was skipped",
                compiled.error().message, tiles.name());
  }
  Lexicon lexicon = WH_TRY(compiled);
  if (system_list == nullptr) {
    remark_on_reading(path, lexicon, report, remark);
  } else if (!system_list->lacks.empty()) {
    remark(fmt::format("that list lacks {}; for a fuller one, see docs/dictionaries.md",
                       system_list->lacks));
  }
  store_cached(key, lexicon, remark);
  return lexicon;
}

std::optional<Lexicon> find_cached(const std::string& key) {
  auto lexicon =
      cache_path(key)
          .and_then([](const Path& path) { return read_file(path, kMaxDictionaryBytes); })
          .and_then(Lexicon::open);
  return lexicon ? std::optional(std::move(*lexicon)) : std::nullopt;
}

void store_cached(const std::string& key, const Lexicon& lexicon, const Remark& remark) {
  const auto stored =
      cache_path(key).and_then([&](const Path& path) { return write_file(path, lexicon.file()); });
  if (!stored) remark("the dictionary is not cached: " + stored.error().message);
}

Result<Lexicon> default_dictionary() {
  return Lexicon::open(WH_TRY(read_file(WH_TRY(default_dictionary_path()), kMaxDictionaryBytes)));
}

Familiarity familiarity_of(const Lexicon& lexicon) {
  if (lexicon.has_tiers()) return {lexicon, {}};
  const auto reference = default_dictionary();
  return {lexicon, reference ? std::optional(*reference) : std::nullopt};
}

}  // namespace wordhall
