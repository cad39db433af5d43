#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include "engine/boggle/grid.hpp"
#include "engine/lexicon/lexicon.hpp"

namespace wordhall::boggle {

// Lists the words of a grid with their paths. Use one per thread. The lexicon must outlive it.
class Solver {
 public:
  explicit Solver(const Lexicon& lexicon);

  // In dictionary order, each word once.
  std::vector<FoundWord> find_words(const Grid& grid, const Options& options);
  // Fails if the last search gave up, and so missed words.
  [[nodiscard]] Result<> check_finished() const;

 private:
  using Cells = std::uint64_t;

  // A partly spelled word.
  struct Prefix {
    WordGraph::Node node;
    std::uint32_t rank = 0;
    int letters = 0;
  };

  void set_shape(int rows, int columns, bool wrap);
  void extend(Prefix prefix, Cells reachable, LetterSet nearby, Cells used, int depth);
  void enter_long_face(Prefix prefix, int cell, Cells used, int depth);
  [[nodiscard]] bool is_word(Prefix prefix) const {
    return prefix.node.ends_word() && prefix.letters >= min_length_;
  }
  void note_word(Prefix prefix, int last_cell, int depth);
  [[nodiscard]] Prefix step(Prefix prefix, Letter letter) const;

  const WordGraph& graph_;
  Letter q_ = kBlank;
  Letter u_ = kBlank;
  int min_length_ = 0;
  long paths_ = 0;
  std::tuple<int, int, bool> shape_;
  std::array<Cells, kMaxCells> neighbours_{};
  std::array<LetterSet, kMaxCells> letters_near_{};
  const Grid* grid_ = nullptr;  // During a search.
  // Faces that have a tail are in the second and not the first.
  std::array<Cells, kLetterSlots> cells_with_{};
  Cells long_faces_ = 0;
  std::array<std::uint8_t, kMaxCells> path_{};

  std::map<std::uint32_t, Trail> found_;  // By rank, which is the order of the dictionary.
};

}  // namespace wordhall::boggle
