#include "bots/fuzzing/brute_force.hpp"
#include "bots/fuzzing/check.hpp"
#include "engine/formats/cgp.hpp"
#include "engine/formats/notation.hpp"

namespace wordhall::fuzzing {
namespace {

// Each game's fast search agrees with brute force.
class SearchCheck final : public Check {
 public:
  using Check::Check;

  Result<> inspect(const Snapshot& now) override {
    const Seat mover = now.players().to_move;
    switch (rules().game) {
      case GameKind::kLetters: return compare_letters(now.board());
      case GameKind::kBoggle:
        // The grid never changes.
        if (std::exchange(grid_compared_, true)) return {};
        return compare_words(now.view<protocol::BoggleView>(mover));
      case GameKind::kCrossword: break;
    }
    return compare_moves(now.view<protocol::CrosswordView>(mover).view());
  }

 private:
  // Blanks multiply the moves into millions, so a rack with too many is compared in part.
  Result<> compare_moves(View view) {
    constexpr std::size_t kMostMoves = 30'000;
    constexpr std::size_t kSmallDictionary = 2'000;
    const auto drop_first_tile = [&] { view.rack = view.rack.without(some_of(view.rack, 1)); };
    while (subject().words.size() > kSmallDictionary && view.rack.count(kBlank) > 2)
      drop_first_tile();
    for (; !view.rack.empty(); drop_first_tile()) {
      const auto expected = brute_force_moves(rules(), subject().words, view, leaves(), kMostMoves);
      if (!expected) continue;
      const Result<> compared = compare_with(*expected, view);
      if (compared) break;
      return located(to_cgp({.board = view.table.board, .racks = {view.rack}}, rules()), compared);
    }
    return {};
  }

  Result<> compare_with(std::span<const Candidate> expected, const View& view) {
    // It is kept, so that what it remembers of earlier boards is tested too.
    if (!generator_) {
      generator_.emplace(rules(), subject().lexicon,
                         table().seed % 2 == 0 ? Instructions::kBest : Instructions::kPortable);
    }
    std::vector<Candidate> all = table().game.find_moves(*generator_, view, leaves());
    std::ranges::sort(all, better_equity);
    WH_TRY(compare_lists("all moves", all, expected));
    const std::size_t few = std::min<std::size_t>(expected.size(), 5);
    WH_TRY(compare_lists("the top five", generator_->top(view, leaves(), 5), expected.first(few)));
    return compare_lists("the best move", std::array{generator_->best(view, leaves())},
                         expected.first(1));
  }

  [[nodiscard]] Result<> compare_lists(std::string_view what, std::span<const Candidate> found,
                                       std::span<const Candidate> expected) const {
    const auto [fast, slow] = std::ranges::mismatch(found, expected);
    if (fast == found.end() && slow == expected.end()) return {};
    const auto described = [&](auto move, std::span<const Candidate> list) {
      if (move == list.end()) return std::string("nothing");
      return fmt::format("{} for {} (equity {})", to_string(move->move, rules().alphabet()),
                         move->score, move->equity.points());
    };
    return fail("", "for {}, the search has {} where brute force has {}", what,
                described(fast, found), described(slow, expected));
  }

  [[nodiscard]] const Leaves& leaves() const { return *subject().knowledge.values.leaves; }

  [[nodiscard]] Result<> compare_letters(const Board& board) const {
    const auto is_word = [&](WordView word) { return subject().words.contains(word); };
    std::optional<int> most;
    for (int row = 0; row < rules().layout.rows(); ++row) {
      for (int column = 0; column < rules().layout.columns(); ++column) {
        const Square square(row, column);
        if (!board[square].empty() || rules().layout[square].blocked) continue;
        const int points =
            best_letter_at(board, square, rules().alphabet(), Letter{1}, is_word).points;
        most = std::max(most.value_or(0), points);
      }
    }
    std::optional<int> found;
    if (const auto move = table().game.find_letter(rules(), subject().knowledge, board)) {
      found = 0;
      for (const Word& claim :
           letters::claims_of(rules().layout, board, *move).value_or(std::vector<Word>())) {
        if (!is_word(claim))
          return fail("", "the search claims {}", rules().alphabet().spell(claim));
        *found += static_cast<int>(claim.size());
      }
    }
    if (found == most) return {};
    return fail("", "the search's best letter scores {}, and that of brute force {}",
                found.value_or(0), most.value_or(0));
  }

  [[nodiscard]] Result<> compare_words(const protocol::BoggleView& view) const {
    const boggle::Puzzle& puzzle = view.round().puzzle;
    const auto expected = brute_force_boggle(
        subject().words, view.alphabet(), puzzle.grid,
        view.full_position().cells.value_or(std::vector<std::string>()), puzzle.options);
    if (!expected) return {};
    boggle::Solver solver(subject().knowledge.lexicon);
    std::vector<Word> found;
    for (boggle::FoundWord& word : table().game.find_words(solver, puzzle))
      found.push_back(std::move(word.word));
    if (!solver.check_finished()) return {};

    const std::string grid = view.brief_position().grid.value_or("");
    std::vector<Word> disputed;
    std::ranges::set_symmetric_difference(found, *expected, std::back_inserter(disputed));
    if (!disputed.empty()) {
      return fail("", "{}: only {} finds {}", grid,
                  std::ranges::count(found, disputed.front()) > 0 ? "the search" : "brute force",
                  view.alphabet().spell(disputed.front()));
    }
    boggle::Scorer scorer(*subject().scorer);
    const int counted = scorer.summarise(puzzle.grid, puzzle.options).count;
    if (!scorer.check_finished() || counted == std::ssize(found)) return {};
    return fail("", "{}: the scorer counts {} words, and brute force {}", grid, counted,
                found.size());
  }

  std::optional<MoveGenerator> generator_;
  bool grid_compared_ = false;
};

}  // namespace

std::unique_ptr<Check> search_check(const Table& table) {
  return std::make_unique<SearchCheck>(table);
}

}  // namespace wordhall::fuzzing
