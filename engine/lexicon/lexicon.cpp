#include "engine/lexicon/lexicon.hpp"

#include <algorithm>
#include <cstring>

#include "engine/base/digest.hpp"
#include "engine/base/instructions.hpp"
#include "engine/base/json.hpp"
#include "engine/base/text.hpp"
#include "engine/lexicon/sections.hpp"

namespace wordhall {
namespace {

// The high byte and the line ends show up a transfer that treated the file as text.
constexpr std::string_view kMagic = "\x89WHD\r\n\x1A\n";
constexpr std::uint32_t kFormatVersion = 1;
// Raised when an index changes shape. A file with another layout is re-indexed on load.
constexpr std::uint32_t kIndexLayout = 3;
constexpr std::uint32_t kNoIndex = 0;

struct Header {
  std::array<char, kMagic.size()> magic{};
  std::uint32_t version = kFormatVersion;
  std::uint32_t index_layout = kNoIndex;
  std::uint64_t checksum = 0;
};

std::uint64_t checksum_of(const Header& header, std::string_view file) {
  return checksum(file.substr(sizeof(Header)), header.index_layout);
}

// `file` begins with room for the header.
std::string sealed(std::string file, std::uint32_t index_layout) {
  Header header{.index_layout = index_layout};
  std::ranges::copy(kMagic, header.magic.begin());
  header.checksum = checksum_of(header, file);
  std::memcpy(file.data(), &header, sizeof header);
  return file;
}

std::string fingerprint_of(const WordList& words, const Alphabet& alphabet) {
  std::string content;
  for (const Letter letter : alphabet.letters()) content += alphabet.label(letter) + '\n';
  for (std::size_t position = 0; position < words.size(); ++position) {
    content += '\0';
    content += static_cast<char>(words.tier(position));
    content += bytes_of(words[position]);
  }
  return hex(sha256(content));
}

std::vector<Tier> tiers_of(const WordList& words) {
  std::vector<Tier> tiers(words.size());
  for (std::size_t position = 0; position < words.size(); ++position) {
    tiers[position] = words.tier(position);
  }
  if (std::ranges::count(tiers, Tier::kUnrated) == std::ssize(tiers)) tiers.clear();
  return tiers;
}

tl::unexpected<Error> damaged(std::string_view how) {
  return fail("bad-dictionary", "the dictionary is damaged ({}); make it again with build-dict",
              how);
}

}  // namespace

Result<Lexicon> Lexicon::compile(WordList words, const TileSet& tiles, std::string_view name,
                                 const Progress& progress) {
  const auto begin = [&](std::string_view step) {
    if (progress) progress(step);
  };
  words.sort();
  if (words.size() == 0) return fail("no-words", "there are no words to compile");
  if (words.size() > kMaxWords) {
    return fail("too-large", "a dictionary holds at most {} words", kMaxWords);
  }

  begin("building the word graph");
  std::string file(sizeof(Header), '\0');
  append_section(file, json::line({{"name", name},
                                   {"fingerprint", fingerprint_of(words, tiles.alphabet())},
                                   {"tiles", tiles.to_json()}}));
  const std::vector<WordGraph::Node> nodes = WH_TRY(WordGraph::build(words));
  append_section(file, bytes_of(nodes));
  append_section(file, bytes_of(tiers_of(words)));

  begin("indexing anagrams");
  append_section(file, AnagramIndex::build(words));
  begin("indexing extensions");
  append_section(
      file, ExtensionIndex::build(words, WH_TRY(WordGraph::open(nodes, tiles.alphabet().size()))));
  return read(Blob(sealed(std::move(file), kIndexLayout)));
}

bool Lexicon::is_compiled(std::string_view bytes) { return bytes.starts_with(kMagic.substr(0, 4)); }

Result<Lexicon> Lexicon::open(Blob file) {
  Lexicon lexicon = WH_TRY(read(std::move(file)));
  if (!lexicon.indexed_) return compile(lexicon.words(), lexicon.tiles_, lexicon.name_);
  return lexicon;
}

std::string Lexicon::portable() const {
  return sealed(std::string(sizeof(Header), '\0').append(essentials_), kNoIndex);
}

Result<Lexicon> Lexicon::from_portable(const Blob& file) {
  const Lexicon received = WH_TRY(read(file));
  return compile(received.words(), received.tiles_, received.name_);
}

Result<Lexicon> Lexicon::read(Blob file) {
  const std::string_view bytes = file.bytes();
  if (!is_compiled(bytes)) return fail("bad-dictionary", "this is not a compiled dictionary");
  Header header;
  if (bytes.size() < sizeof header || !bytes.starts_with(kMagic)) return damaged("bad header");
  std::memcpy(&header, bytes.data(), sizeof header);
  if (header.version > kFormatVersion) {
    return fail("newer-format",
                "the dictionary has format version {}, which needs a newer Wordhall",
                header.version);
  }
  if (header.version == 0 || header.checksum != checksum_of(header, bytes)) {
    return damaged("its checksum is wrong");
  }

  std::string_view rest = bytes.substr(sizeof header);
  const auto description = take_section(rest);
  const auto nodes = take_section(rest);
  const auto tiers = take_section(rest);
  if (!description || !nodes || !tiers) return damaged("it is cut short");

  Lexicon lexicon;
  lexicon.file_ = std::move(file);
  lexicon.essentials_ = {bytes.begin() + sizeof header, rest.begin()};
  const auto read_sections = [&]() -> Result<> {
    const Json about = WH_TRY(json::parse_object(*description));
    lexicon.name_ = text::printable(WH_TRY(json::string(about, "name")));
    lexicon.fingerprint_ = text::printable(WH_TRY(json::string(about, "fingerprint")));
    const Json* tiles = WH_TRY(json::child(about, "tiles"));
    lexicon.tiles_ = WH_TRY(TileSet::from_json(*tiles, UnknownKeys::kIgnore));
    Result<WordGraph> graph;
    run_with(Instructions::kBest, [&] {
      graph = WordGraph::open(view_as<WordGraph::Node>(*nodes), lexicon.alphabet().size());
    });
    lexicon.graph_ = WH_TRY(graph);
    lexicon.indexed_ = header.index_layout == kIndexLayout;
    if (lexicon.indexed_) {
      lexicon.anagrams_ = WH_TRY(AnagramIndex::open(take_section(rest).value_or("")));
      lexicon.extensions_ = ExtensionIndex(take_section(rest).value_or(""));
    }
    return {};
  };
  if (const auto done = read_sections(); !done) return damaged(done.error().message);
  lexicon.tiers_ = view_as<Tier>(*tiers);
  if (!tiers->empty() && tiers->size() != lexicon.size()) return damaged("tiers are missing");
  return lexicon;
}

Tier Lexicon::tier(WordView word) const {
  if (tiers_.empty()) return Tier::kUnrated;
  const auto rank = graph_.rank(word);
  return rank ? tiers_[*rank] : Tier::kUnrated;
}

WordList Lexicon::words() const {
  WordList list;
  graph_.for_each_word([&](WordView word) { list.add(word, tier(word)); });
  return list;
}

}  // namespace wordhall
