#include "engine/boggle/scorer.hpp"

#include <cstring>

#include "engine/boggle/path_limit.hpp"

namespace wordhall::boggle {

namespace {

// A set of letters at seven to a byte, so that each byte can index a small table.
constexpr int kLettersPerByte = 7;
constexpr int kLetterBytes = 6;
static_assert(kLettersPerByte * kLetterBytes >= kMaxLetters);

constexpr std::uint64_t bit_of(Letter letter) {
  return 1ULL << ((8 * ((index(letter) - 1) / kLettersPerByte)) +
                  ((index(letter) - 1) % kLettersPerByte));
}

}  // namespace

// The word graph's nodes, each with all that a step needs in one place.
struct Scorer::Graph {
  struct alignas(16) Node {
    std::array<std::uint8_t, kLetterBytes> next{};
    Letter needs = kBlank;  // The rarest letter that every longer word has, if there is one.
    std::uint8_t ends_word = 0;
    std::uint32_t first_child = 0;
    // The sum of these along a path numbers its prefix among all those of the dictionary.
    std::uint32_t number = 0;

    [[nodiscard]] std::uint64_t next_among(std::uint64_t wanted) const {
      std::uint64_t bits = 0;
      std::memcpy(&bits, this, sizeof bits);
      return bits & wanted;
    }
  };

  explicit Graph(const Lexicon& lexicon) : letters(lexicon.alphabet().size()) {
    const std::span<const WordGraph::Node> original = lexicon.graph().nodes();
    nodes.resize(original.size() + 1);  // The last is a dead end.
    std::vector<LetterSet> needs(original.size());
    std::vector<std::uint64_t> sizes(original.size(), 1);
    const TileCounts& commonness = lexicon.tiles().counts();
    // Children come before their parents.
    for (std::size_t position = 0; position < original.size(); ++position) {
      Node& node = nodes[position];
      node.first_child = static_cast<std::uint32_t>(original[position].first_child());
      node.ends_word = original[position].ends_word() ? 1 : 0;
      std::uint64_t next = 0;
      LetterSet shared =
          original[position].next().empty() ? LetterSet() : lexicon.alphabet().letters();
      for (std::size_t child = node.first_child; const Letter letter : original[position].next()) {
        next |= bit_of(letter);
        shared &= needs[child] | LetterSet::of(letter);
        nodes[child].number = static_cast<std::uint32_t>(sizes[position]);
        sizes[position] += sizes[child++];
      }
      std::memcpy(node.next.data(), &next, kLetterBytes);
      needs[position] = node.ends_word != 0 ? LetterSet() : shared;
      for (const Letter letter : shared) {
        if (node.needs == kBlank || commonness[letter] < commonness[node.needs])
          node.needs = letter;
      }
    }
    prefixes = std::min<std::uint64_t>(sizes.back(), UINT32_MAX);  // Numbers wrap beyond that.
    if (const auto qu = lexicon.alphabet().read_word("QU"); qu && qu->size() == 2) {
      q = qu->front();
      u = qu->back();
    }
  }

  [[nodiscard]] std::uint32_t root() const { return static_cast<std::uint32_t>(nodes.size() - 2); }
  [[nodiscard]] std::uint32_t child_by(const Node& node, Letter letter) const {
    return node.next_among(bit_of(letter)) != 0
               ? node.first_child + std::popcount(node.next_among(bit_of(letter) - 1))
               : root() + 1;
  }

  std::vector<Node> nodes;
  std::size_t prefixes = 0;
  int letters;
  Letter q = kBlank;
  Letter u = kBlank;
};

template <class Cells>
class Scorer::Search {
 public:
  explicit Search(const Graph& graph)
      : graph_(graph), seen_((graph.prefixes / 64) + 1), found_(4 * kBatch) {}

  // That many bytes of letters must cover the alphabet. A grid without tails pays nothing for them.
  template <int Chunks, bool HasTails>
  Summary run(const Grid& grid, const Options& options) {
    lay_out<Chunks>(grid, options.wrap);
    if constexpr (HasTails) lay_out_tails(grid);

    Path* paths = batches_[0].data();
    Path* next = batches_[1].data();
    std::size_t count = 0;
    for (const int cell : SetBits(cells_after<Chunks>(graph_.nodes[graph_.root()])))
      paths[count++] = {.node = graph_.root(), .untried = Cells{1} << cell};
    found_count_ = 0;
    for (paths_ = 0; count > 0 && paths_ <= kMostPaths; paths_ += static_cast<long>(count)) {
      count = step_each<Chunks, HasTails>(grid, {paths, count}, next);
      std::swap(paths, next);
      count = even_out(paths, count);
      if (found_count_ + kBatch > found_.size()) make_room();
    }
    waiting_.clear();
    return add_up<HasTails>(grid, options);
  }

  [[nodiscard]] long paths() const { return paths_; }

 private:
  static constexpr std::size_t kBatch = 512;

  struct Path {
    std::uint32_t node = 0;
    std::uint32_t number = 0;
    Cells used = 0;
    Cells untried = 0;  // The cells that it could go on to, and has not yet.
  };
  struct Found {
    std::uint32_t number = 0;
    Cells cells = 0;
  };
  struct Cell {
    std::uint64_t earlier_letters = 0;
    Cells neighbours = 0;
  };

  template <int Chunks>
  void lay_out(const Grid& grid, bool wrap) {
    if (std::exchange(shape_, {grid.rows, grid.columns, wrap}) != shape_)
      find_neighbours(grid, wrap);
    cells_with_ = {};
    for (int cell = 0; cell < grid.cells.size(); ++cell) {
      if (grid.cells[cell] == kBlocked) continue;
      cells_with_[index(grid.cells[cell])] |= Cells{1} << cell;
      cells_[cell].earlier_letters = bit_of(grid.cells[cell]) - 1;
    }
    qu_cells_ = cells_with_[index(graph_.q)];
    for (int chunk = 0; chunk < Chunks; ++chunk) {
      auto& table = cells_by_chunk_[chunk];
#pragma GCC unroll 7
      for (int bit = 0; bit < kLettersPerByte; ++bit) {
        const Cells added = cells_with_[1 + (chunk * kLettersPerByte) + bit];
        for (int lower = 0; lower < 1 << bit; ++lower)
          table[(1 << bit) + lower] = table[lower] | added;
      }
    }
    // From here on it tells where a needed letter is to be had.
    cells_with_[index(graph_.u)] |= qu_cells_;
    cells_with_[index(kBlank)] = ~Cells{0};
  }

  void lay_out_tails(const Grid& grid) {
    tailed_cells_ = 0;
    for (int cell = 0; cell < grid.cells.size(); ++cell) {
      for (const Letter letter : grid.tail(cell)) {
        tailed_cells_ |= Cells{1} << cell;
        cells_with_[index(letter)] |= Cells{1} << cell;
      }
    }
    qu_cells_ &= ~tailed_cells_;
  }

  [[gnu::noinline]] void find_neighbours(const Grid& grid, bool wrap) {
    for (int cell = 0; cell < grid.cells.size(); ++cell) {
      cells_[cell].neighbours = 0;
      for (int other = 0; other < grid.cells.size(); ++other) {
        if (touch(grid.rows, grid.columns, wrap, cell, other))
          cells_[cell].neighbours |= Cells{1} << other;
      }
    }
  }

  template <int Chunks>
  [[nodiscard]] Cells cells_after(const Graph::Node& node) const {
    Cells cells = 0;
    for (int chunk = 0; chunk < Chunks; ++chunk) cells |= cells_by_chunk_[chunk][node.next[chunk]];
    return cells;
  }

  // Returns how many paths it wrote to `out`: at most two for each.
  template <int Chunks, bool HasTails>
  std::size_t step_each(const Grid& grid, std::span<const Path> paths, Path* out) {
    const Graph::Node* nodes = graph_.nodes.data();
    const Cells qu_cells = qu_cells_;
    Found* found = found_.data() + found_count_;
    Path* end = out;
    for (const Path& path : paths) {
      const Cells untried = path.untried;
      const Cells others = untried & (untried - 1);
      const Cells used = path.used | (untried ^ others);
      const Cell& cell = cells_[std::countr_zero(untried)];
      const Graph::Node& parent = nodes[path.node];
      std::uint32_t child =
          parent.first_child + std::popcount(parent.next_among(cell.earlier_letters));
      std::uint32_t number = path.number + nodes[child].number;
      *end = {.node = path.node, .number = path.number, .used = path.used, .untried = others};
      end += static_cast<int>(others != 0);

      if (((untried ^ others) & qu_cells) != 0) [[unlikely]] {
        child = graph_.child_by(nodes[child], graph_.u);
        number += nodes[child].number;
      }
      if (HasTails && ((untried ^ others) & tailed_cells_) != 0) {
        for (const Letter letter : grid.tail(std::countr_zero(untried))) {
          child = graph_.child_by(nodes[child], letter);
          number += nodes[child].number;
        }
      }
      const Graph::Node& node = nodes[child];
      *found = {.number = number, .cells = used};
      found += node.ends_word;

      const Cells open = (cells_with_[index(node.needs)] & ~used) != 0 ? ~used : 0;
      const Cells onward = cells_after<Chunks>(node) & cell.neighbours & open;
      *end = {.node = child, .number = number, .used = used, .untried = onward};
      end += static_cast<int>(onward != 0);
    }
    found_count_ = found - found_.data();
    return end - out;
  }

  // Paths beyond a batch wait on a stack, which keeps the batch in cache and the memory bounded.
  std::size_t even_out(Path* paths, std::size_t count) {
    if (count > kBatch) waiting_.insert(waiting_.end(), paths + kBatch, paths + count);
    if (count >= kBatch || waiting_.empty()) return std::min(count, kBatch);
    const std::size_t taken = std::min(kBatch - count, waiting_.size());
    std::ranges::copy(std::span(waiting_).last(taken), paths + count);
    waiting_.resize(waiting_.size() - taken);
    return count + taken;
  }

  // Keeps each word once.
  void drop_repeats() {
    std::size_t kept = 0;
    for (const Found word : std::span(found_).first(found_count_)) {
      std::uint64_t& bits = seen_[word.number / 64];
      found_[kept] = word;
      kept += has_bit(bits, word.number % 64) ? 0 : 1;
      bits |= 1ULL << (word.number % 64);
    }
    found_count_ = kept;
    for (const Found word : std::span(found_).first(kept)) seen_[word.number / 64] = 0;
  }

  [[gnu::noinline]] void make_room() {
    if (found_.size() > 64 * kBatch) drop_repeats();
    found_.resize(std::max(found_.size(), 2 * (found_count_ + kBatch)));
  }

  template <bool HasTails>
  Summary add_up(const Grid& grid, const Options& options) {
    drop_repeats();
    if (std::exchange(scoring_, options.scoring) != scoring_) {
      for (int letters = 0; letters <= kMaxWordLength; ++letters)
        points_[letters] = word_score(letters, options.scoring);
    }
    Summary summary;
    for (const Found word : std::span(found_).first(found_count_)) {
      int letters = std::popcount(word.cells) + std::popcount(word.cells & qu_cells_);
      for (const int cell : SetBits(HasTails ? word.cells & tailed_cells_ : Cells{0}))
        letters += static_cast<int>(grid.tail(cell).size());
      const int counts = letters >= options.min_length ? 1 : 0;
      summary.count += counts;
      summary.score += counts * points_[std::min(letters, kMaxWordLength)];
    }
    return summary;
  }

  const Graph& graph_;
  std::tuple<int, int, bool> shape_;
  std::array<Cell, 8 * sizeof(Cells)> cells_{};
  // The cells that show any of a set of letters, for each seven letters of the alphabet.
  std::array<std::array<Cells, 1 << kLettersPerByte>, kLetterBytes> cells_by_chunk_{};
  Cells qu_cells_ = 0;
  Cells tailed_cells_ = 0;
  std::optional<Scoring> scoring_;
  std::array<int, kMaxWordLength + 1> points_{};  // By length, under that scoring.
  std::array<Cells, 1 + (kLetterBytes * kLettersPerByte)> cells_with_{};
  std::array<std::array<Path, 2 * kBatch>, 2> batches_{};
  std::vector<Path> waiting_;
  std::vector<std::uint64_t> seen_;  // By number.
  std::vector<Found> found_;
  std::size_t found_count_ = 0;
  long paths_ = 0;
};

Scorer::Scorer(const Lexicon& lexicon, Instructions instructions)
    : graph_(std::make_shared<Graph>(lexicon)), instructions_(instructions) {}

Scorer::Scorer(const Scorer& other) : graph_(other.graph_), instructions_(other.instructions_) {}

Scorer::~Scorer() = default;

Result<> Scorer::check_finished() const { return check_paths(paths_); }

Summary Scorer::summarise(const Grid& grid, const Options& options) {
  Summary summary;
  const auto search_with = [&]<class Cells>(std::unique_ptr<Search<Cells>>& search) {
    if (!search) search = std::make_unique<Search<Cells>>(*graph_);
    const auto run = [&]<int Chunks, bool HasTails>() {
      run_with(instructions_,
               [&] { summary = search->template run<Chunks, HasTails>(grid, options); });
    };
    if (!grid.tails.empty()) {
      run.template operator()<kLetterBytes, true>();
    } else if (graph_->letters <= 4 * kLettersPerByte) {
      run.template operator()<4, false>();
    } else {
      run.template operator()<kLetterBytes, false>();
    }
    paths_ = search->paths();
  };
  if (grid.cells.size() <= 32) {
    search_with(small_);
  } else {
    search_with(large_);
  }
  return summary;
}

}  // namespace wordhall::boggle
