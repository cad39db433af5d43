#include "engine/study/word_facts.hpp"

namespace wordhall {
namespace {

double ways_to_choose(int chosen, int among) {
  static const auto triangle = [] {
    std::vector<std::array<double, kMaxWordLength + 1>> rows(TileSet::kMaxTiles + 1);
    for (std::size_t row = 0; row < rows.size(); ++row) {
      rows[row][0] = 1;
      for (std::size_t place = 1; row > 0 && place <= kMaxWordLength; ++place)
        rows[row][place] = rows[row - 1][place - 1] + rows[row - 1][place];
    }
    return rows;
  }();
  return chosen < 0 || chosen > kMaxWordLength ? 0 : triangle[among][chosen];
}

// A word's letters, counted.
class Needs {
 public:
  void add(Letter letter) {
    ++counts_[index(letter)];
    letters_.insert(letter);
  }
  void remove(Letter letter) {
    if (--counts_[index(letter)] == 0) letters_.erase(letter);
  }

  [[nodiscard]] std::array<double, 3> draws(const TileSet& tiles) const {
    std::array<double, 3> ways = {1, 0, 0};  // With so many letters left for the blanks.
    for (const Letter letter : letters_) {
      const auto short_by = [&](int missing) {
        return ways_to_choose(counts_[index(letter)] - missing, tiles.counts()[letter]);
      };
      const std::array own = {short_by(0), short_by(1), short_by(2)};
      ways = {ways[0] * own[0], (ways[1] * own[0]) + (ways[0] * own[1]),
              (ways[2] * own[0]) + (ways[1] * own[1]) + (ways[0] * own[2])};
    }
    const int blanks = tiles.counts()[kBlank];
    const double up_to_one = ways[0] + (ways[1] * blanks);
    return {ways[0], up_to_one, up_to_one + (ways[2] * ways_to_choose(2, blanks))};
  }

  // The first twenty letters of the alphagram, at six bits each.
  [[nodiscard]] std::array<std::uint64_t, 2> alphagram_key() const {
    constexpr int kLettersAPart = 10;
    std::array<std::uint64_t, 2> key{};
    int place = 0;
    for (const Letter letter : letters_) {
      for (int copy = 0; copy < counts_[index(letter)] && place < 2 * kLettersAPart; ++copy) {
        std::uint64_t& part = key[place++ / kLettersAPart];
        part = (part << 6) | index(letter);
      }
    }
    return key;
  }

 private:
  std::array<int, kLetterSlots> counts_{};
  LetterSet letters_;
};

class RankingWalk {
 public:
  struct Entry {
    double draws = 0;
    std::array<std::uint64_t, 2> alphagram{};
    std::uint32_t place = 0;  // In the dictionary.

    bool operator<(const Entry& other) const {
      if (draws != other.draws) return draws > other.draws;
      return std::tie(alphagram[0], alphagram[1], place) <
             std::tie(other.alphagram[0], other.alphagram[1], other.place);
    }
  };

  RankingWalk(const WordGraph& graph, const TileSet& tiles, ProbabilityRanks::Lengths lengths)
      : graph_(graph), tiles_(tiles), lengths_(lengths) {
    for (std::size_t length = 0; length < lengths.size(); ++length)
      longest_ = lengths[length] ? length : longest_;
    visit(graph.root(), 0, 0);
  }

  std::array<std::vector<Entry>, kMaxWordLength + 1> by_length;

 private:
  void visit(WordGraph::Node node, std::uint32_t place, std::size_t length) {
    if (node.ends_word() && lengths_[length]) {
      by_length[length].push_back(
          {.draws = needs_.draws(tiles_)[2], .alphagram = needs_.alphagram_key(), .place = place});
    }
    if (length == longest_) return;
    for (const Letter letter : node.next()) {
      needs_.add(letter);
      visit(graph_.child(node, letter), place + graph_.words_before(node, letter), length + 1);
      needs_.remove(letter);
    }
  }

  const WordGraph& graph_;
  const TileSet& tiles_;
  ProbabilityRanks::Lengths lengths_;
  std::size_t longest_ = 0;
  Needs needs_;
};

}  // namespace

Hooks hooks_of(const Lexicon& lexicon, WordView word) {
  const WordGraph& graph = lexicon.graph();
  Hooks hooks;
  for (const Letter letter : graph.root().next()) {
    if (graph.follow(graph.child(graph.root(), letter), word).ends_word())
      hooks.front.insert(letter);
  }
  const WordGraph::Node end = graph.follow(graph.root(), word);
  for (const Letter letter : end.next()) {
    if (graph.child(end, letter).ends_word()) hooks.back.insert(letter);
  }
  return hooks;
}

Word alphagram_of(WordView word) {
  Word letters(word.begin(), word.end());
  std::ranges::sort(letters);
  return letters;
}

std::array<double, 3> draws_of(const TileSet& tiles, WordView word) {
  Needs needs;
  for (const Letter letter : word) needs.add(letter);
  return needs.draws(tiles);
}

void ProbabilityRanks::prepare(Lengths lengths) {
  lengths &= ~ranked_;
  if (lengths.none()) return;
  ranks_.resize(lexicon_.size());
  RankingWalk walk(lexicon_.graph(), tiles_, lengths);
  for (std::vector<RankingWalk::Entry>& entries : walk.by_length) {
    std::ranges::sort(entries, std::less());
    for (int rank = 0; const RankingWalk::Entry& entry : entries) ranks_[entry.place] = ++rank;
  }
  ranked_ |= lengths;
}

std::optional<int> ProbabilityRanks::rank(WordView word) {
  const std::optional<std::uint32_t> place = lexicon_.graph().rank(word);
  if (!place || word.size() > kMaxWordLength) return {};
  if (!ranked_[word.size()]) prepare(Lengths().set(word.size()));
  return ranks_[*place];
}

}  // namespace wordhall
