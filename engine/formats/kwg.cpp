#include "engine/formats/kwg.hpp"

#include "engine/base/blob.hpp"

namespace wordhall {
namespace {

class KwgWalk {
 public:
  KwgWalk(std::span<const KwgNode> nodes, Tier tier, WordList& words)
      : nodes_(nodes), counts_(nodes.size()), tier_(tier), words_(words) {}

  // A few nodes can spell billions of words, so they are counted before any is listed. The count
  // stops growing past the limit.
  Result<std::uint32_t> count_from(std::uint32_t first, int depth) {
    if (first == 0) return 0;
    if (depth == kMaxWordLength) return too_deep();
    if (counts_[first] > 0) return counts_[first];
    std::size_t count = 0;
    for (std::uint32_t position = first;; ++position) {
      const KwgNode node = nodes_[position];
      if (node.tile() == kBlank || (!node.accepts() && node.first_child() == 0) ||
          position - first == kMaxLetters) {
        return fail("bad-kwg", "node {} is not part of a word", position);
      }
      count += (node.accepts() ? 1 : 0) + WH_TRY(count_from(node.first_child(), depth + 1));
      if (node.is_last_sibling()) break;
    }
    return counts_[first] = static_cast<std::uint32_t>(std::min(count, kMaxWords + 1));
  }

  Result<> visit_siblings(std::uint32_t first) {
    if (first == 0) return {};
    if (word_.size() == kMaxWordLength) return too_deep();
    for (std::uint32_t position = first;; ++position) {
      const KwgNode node = nodes_[position];
      word_.push_back(node.tile());
      if (node.accepts()) add_word();
      WH_TRY(visit_siblings(node.first_child()));
      word_.pop_back();
      if (node.is_last_sibling()) return {};
    }
  }

  [[nodiscard]] int single_tiles() const { return single_tiles_; }

 private:
  static tl::unexpected<Error> too_deep() {
    return fail("bad-kwg", "its graph loops, or has a word of over {} tiles", kMaxWordLength);
  }

  void add_word() {
    if (word_.size() < kMinWordLength) {
      ++single_tiles_;
    } else {
      words_.add(word_, tier_);
    }
  }

  std::span<const KwgNode> nodes_;
  std::vector<std::uint32_t> counts_;  // By the first of a list of siblings.
  Tier tier_;
  WordList& words_;
  Word word_;
  int single_tiles_ = 0;
};

}  // namespace

Result<> check_kwg(std::span<const KwgNode> nodes, const TileSet& tiles) {
  const auto unsound = [] {
    return fail("bad-kwg",
                "its graph is damaged, cut short, or not in the format of wolges, Macondo and "
                "MAGPIE; from any other program, such as Zyzzyva, export a word list");
  };
  if (nodes.empty() || !nodes.back().is_last_sibling()) return unsound();
  int highest = 0;
  for (const KwgNode node : nodes) {
    if (node.first_child() >= nodes.size()) return unsound();
    highest = std::max(highest, index(node.tile()));
  }
  if (highest <= tiles.alphabet().size()) return {};
  if (highest > kMaxLetters) return unsound();
  return fail("bad-kwg", "it uses {} letters but the {} tiles have {}; name its tiles with --tiles",
              highest, tiles.name(), tiles.alphabet().size());
}

Result<int> read_kwg(std::string_view bytes, const TileSet& tiles, Tier tier, WordList& words,
                     std::size_t most_words) {
  if (bytes.size() % sizeof(KwgNode) != 0) {
    return fail("bad-kwg",
                "this is not a whole KWG file: its size is no multiple of 4; if it is in another "
                "format, export a word list");
  }
  const auto nodes = view_as<KwgNode>(bytes);
  WH_TRY(check_kwg(nodes, tiles));
  KwgWalk walk(nodes, tier, words);
  if (words.size() + WH_TRY(walk.count_from(nodes[0].first_child(), 0)) > most_words)
    return fail("too-large", "a dictionary holds at most {} words", most_words);
  WH_TRY(walk.visit_siblings(nodes[0].first_child()));
  return walk.single_tiles();
}

}  // namespace wordhall
