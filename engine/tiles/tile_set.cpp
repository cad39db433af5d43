#include "engine/tiles/tile_set.hpp"

#include "engine/base/corpus.hpp"
#include "engine/base/json.hpp"
#include "engine/base/text.hpp"

namespace wordhall {
namespace {

constexpr int kTileSetVersion = 1;

// The file lists, under each replacement, the characters that fold to it: {"E": "ÉÈÊË"}.
Result<Alphabet::Folding> read_folding(const Json& tile_set) {
  Alphabet::Folding folding;
  if (!tile_set.contains("fold")) return folding;
  const Json* table = WH_TRY(json::child(tile_set, "fold"));
  for (const auto& [replacement, value] : table->items()) {
    const std::u32string plain = text::characters(text::upper(replacement));
    if (plain.empty() || plain.size() > 3) {
      return fail("bad-field", "a character folds to 1 to 3 others, not to {}",
                  text::quote(replacement));
    }
    const std::string sources = WH_TRY(json::string(*table, replacement.c_str()));
    for (const char32_t source : text::characters(sources)) folding[text::upper(source)] = plain;
  }
  return folding;
}

}  // namespace

Result<TileSet> TileSet::from_json(const Json& json, UnknownKeys unknown) {
  WH_TRY(json::check_format(json, kTileSetVersion, unknown,
                            {"name", "leaves", "blanks", "tiles", "fold"}));
  TileSet set;
  set.name_ = text::printable(WH_TRY(json::string(json, "name", "custom")));
  set.leaves_ = WH_TRY(json::string(json, "leaves", ""));
  set.counts_[kBlank] = WH_TRY(json::integer(json, "blanks", 0, kMaxTiles, 0));

  const Json* rows = WH_TRY(json::array(json, "tiles"));
  std::vector<std::string> labels;
  std::map<std::string, std::string> lower_case;
  for (const Json& row : *rows) {
    const std::string place = fmt::format("tile {}", labels.size() + 1);
    labels.push_back(WH_TRY(located(place, json::string(row, "letter"))));
    if (row.contains("lower"))
      lower_case[labels.back()] = WH_TRY(located(place, json::string(row, "lower")));
  }
  Alphabet::Folding folding = WH_TRY(read_folding(json));
  set.alphabet_ = WH_TRY(Alphabet::make(labels, std::move(folding), lower_case));

  for (const Letter letter : set.alphabet_.letters()) {
    const Json& row = (*rows)[index(letter) - 1];
    const std::string place = "tile " + set.alphabet_.label(letter);
    set.counts_[letter] = WH_TRY(located(place, json::integer(row, "count", 0, kMaxTiles)));
    set.points_[index(letter)] =
        WH_TRY(located(place, json::integer(row, "points", 0, kMaxTilePoints)));
    if (WH_TRY(located(place, json::boolean(row, "vowel", false)))) set.vowels_.insert(letter);
  }
  if (set.counts_.total() > kMaxTiles) {
    return fail("bad-tiles", "a set has at most {} tiles, not {}", kMaxTiles, set.counts_.total());
  }
  return set;
}

Result<TileSet> TileSet::builtin(std::string_view name) {
  return from_json(WH_TRY(corpus::load("tiles", name)));
}

Json TileSet::to_json() const {
  Json rows = Json::array();
  for (const Letter letter : alphabet_.letters()) {
    rows.push_back({{"letter", alphabet_.label(letter)},
                    {"count", counts_[letter]},
                    {"points", points(letter)}});
    if (vowels_.contains(letter)) rows.back()["vowel"] = true;
    const auto& lower_case = alphabet_.unusual_lower_case();
    if (const auto own = lower_case.find(alphabet_.label(letter)); own != lower_case.end())
      rows.back()["lower"] = own->second;
  }
  Json fold = Json::object();
  for (const auto& [source, plain] : alphabet_.folding()) {
    const std::string key = text::utf8(plain);
    fold[key] = fold.value(key, "") + text::utf8({&source, 1});
  }
  return {{"version", kTileSetVersion}, {"name", name_}, {"leaves", leaves_},
          {"blanks", counts_[kBlank]},  {"tiles", rows}, {"fold", fold}};
}

int TileSet::points(const Rack& rack) const {
  int total = 0;
  for (const Letter tile : rack) total += points(tile);
  return total;
}

int TileSet::points(const TileCounts& tiles) const {
  int total = 0;
  for (const Letter letter : alphabet_.letters()) total += tiles[letter] * points(letter);
  return total;
}

}  // namespace wordhall
