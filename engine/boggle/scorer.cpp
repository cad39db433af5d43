#include "engine/boggle/scorer.hpp"

#include "engine/boggle/path_search.hpp"
#include "engine/boggle/scalar_paths.hpp"
#include "engine/boggle/vector_paths.hpp"

namespace wordhall::boggle {

// Each is made when a grid first needs it.
struct Scorer::Searches {
  std::unique_ptr<PathSearch<ScalarPaths<std::uint32_t>>> narrow;
  std::unique_ptr<PathSearch<ScalarPaths<std::uint64_t>>> wide;
#ifdef __x86_64__
  std::unique_ptr<PathSearch<VectorPaths>> vector;
#endif
};

Scorer::Scorer(const Lexicon& lexicon, Instructions instructions)
    : lexicon_(std::make_shared<const Lexicon>(lexicon)),
      instructions_(instructions),
      searches_(std::make_unique<Searches>()) {}

Scorer::Scorer(const Scorer& other)
    : lexicon_(other.lexicon_),
      instructions_(other.instructions_),
      searches_(std::make_unique<Searches>()) {}

Scorer::~Scorer() = default;

Result<> Scorer::check_finished() const { return check_paths(paths_); }

Summary Scorer::summarise(const Grid& grid, const Options& options) {
  const auto search_with = [&]<class Search>(std::unique_ptr<Search>& search) {
    if (!search) search = std::make_unique<Search>(*lexicon_);
    Summary summary;
    run_with(instructions_, [&] { summary = search->run(grid, options); });
    paths_ = search->paths();
    return summary;
  };
  const bool is_narrow = grid.cells.size() <= 32 &&
                         lexicon_->alphabet().size() <= GridMasks<std::uint32_t>::kMostLetters;
#ifdef __x86_64__
  if (is_narrow && instructions_ == Instructions::kBest && avx512::is_supported())
    return search_with(searches_->vector);
#endif
  return is_narrow ? search_with(searches_->narrow) : search_with(searches_->wide);
}

}  // namespace wordhall::boggle
