#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "engine/base/blob.hpp"
#include "engine/lexicon/anagram_index.hpp"
#include "engine/lexicon/extension_index.hpp"
#include "engine/lexicon/word_graph.hpp"
#include "engine/tiles/tile_set.hpp"

namespace wordhall {

// A compiled dictionary, used in place from the bytes of its file (docs/formats.md). Copies share
// those bytes.
class Lexicon {
 public:
  // Told what is about to be done.
  using Progress = std::function<void(std::string_view step)>;

  static Result<Lexicon> compile(WordList words, const TileSet& tiles, std::string_view name,
                                 const Progress& progress = {});
  static bool is_compiled(std::string_view bytes);
  static Result<Lexicon> open(Blob file);

  // The file without its index: a fraction of the size, for sending.
  [[nodiscard]] std::string portable() const;
  // Compiles afresh from the words alone, so nothing else that the sender wrote is trusted.
  static Result<Lexicon> from_portable(const Blob& file);

  [[nodiscard]] std::string_view file() const { return file_.bytes(); }
  [[nodiscard]] const std::string& name() const { return name_; }
  // SHA-256 of the letters, words and tiers, in hex. The name and the layout do not affect it.
  [[nodiscard]] const std::string& fingerprint() const { return fingerprint_; }
  // The tile set that it was compiled for. Any set with the same letters can use it.
  [[nodiscard]] const TileSet& tiles() const { return tiles_; }
  [[nodiscard]] const Alphabet& alphabet() const { return tiles_.alphabet(); }
  [[nodiscard]] const WordGraph& graph() const { return graph_; }
  [[nodiscard]] const AnagramIndex& anagrams() const { return anagrams_; }

  [[nodiscard]] Extensions extensions_of(WordView run) const { return extensions_.of(graph_, run); }
  [[nodiscard]] std::size_t size() const { return graph_.word_count(); }
  [[nodiscard]] bool contains(WordView word) const { return graph_.contains(word); }
  [[nodiscard]] bool has_tiers() const { return !tiers_.empty(); }
  [[nodiscard]] Tier tier(WordView word) const;
  [[nodiscard]] WordList words() const;

 private:
  static Result<Lexicon> read(Blob file);

  Blob file_;
  std::string name_;
  std::string fingerprint_;
  TileSet tiles_;
  WordGraph graph_;
  std::span<const Tier> tiers_;  // By rank; empty if no word is rated.
  AnagramIndex anagrams_;
  ExtensionIndex extensions_;
  bool indexed_ = false;
  std::string_view essentials_;  // The sections that are not derived from others.
};

}  // namespace wordhall
