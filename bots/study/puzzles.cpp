#include "bots/study/puzzles.hpp"

#include "engine/crossword/fitting.hpp"
#include "engine/crossword/playout.hpp"
#include "engine/crossword/scoring.hpp"
#include "engine/formats/cgp.hpp"
#include "engine/formats/notation.hpp"
#include "platform/dictionary_files.hpp"
#include "protocol/messages/word_details.hpp"

namespace wordhall {
namespace {

constexpr int kClearMargin = 10;

}  // namespace

PuzzleFinder::PuzzleFinder(const Rules& rules, const Lexicon& lexicon, const Leaves& leaves)
    : rules_(rules),
      lexicon_(lexicon),
      familiarity_(familiarity_of(lexicon)),
      evaluator_(rules, lexicon, leaves) {}

bool PuzzleFinder::is_bingo(const View& view, const Move& move) const {
  return std::holds_alternative<Placement>(move) && view.rack.size() == rules_.rack_size &&
         leave_after(view.table.board, view.rack, move).empty();
}

std::vector<protocol::Theme> PuzzleFinder::themes_of(const View& view, const Candidate& answer) {
  using protocol::Theme;
  constexpr int kPowerTilePoints = 7;
  constexpr int kParallelWords = 4;
  const Play play = fit(view.table.board, std::get<Placement>(answer.move));
  const PlayScore scored = score_play(rules_, view.table.board, play);
  const Rack used = play.tiles_used();
  const bool bingo = is_bingo(view, answer.move);
  const std::vector<Candidate> richest = evaluator_.top_scoring(view, 2);
  const auto is_other_bingo = [&](const Candidate& move) {
    return move.move != answer.move && is_bingo(view, move.move);
  };
  const auto is_common = [&](const ScoredWord& word) {
    return familiarity_.within(kFamiliar, word.letters());
  };
  const auto is_power_tile = [&](Letter tile) {
    return rules_.tiles.points(tile) >= kPowerTilePoints;
  };

  std::vector<Theme> themes = {bingo ? Theme::kBingo : Theme::kNonBingo};
  const auto tag = [&](Theme theme, bool holds) {
    if (holds) themes.push_back(theme);
  };
  tag(Theme::kOnlyBingo, bingo && std::ranges::none_of(evaluator_.all(view), is_other_bingo));
  tag(Theme::kBlankBingo, bingo && used.count(kBlank) > 0);
  tag(Theme::kLongBingo, bingo && play.word.tiles.size() >= rules_.rack_size + 2);
  tag(Theme::kPowerTile, std::ranges::any_of(used, is_power_tile));
  tag(Theme::kParallel, scored.words.size() >= kParallelWords);
  tag(Theme::kFarMorePoints, answer.score > richest.back().score + kClearMargin);
  tag(Theme::kLeave, answer.score < richest.front().score);
  tag(Theme::kCommonWords, familiarity_.is_known() && std::ranges::all_of(scored.words, is_common));
  return themes;
}

std::optional<PuzzleFinder::Puzzle> PuzzleFinder::at(const gcg::Decision& decision) {
  const View& view = decision.view;
  // Near the end score and leave are not all that counts, and an opening has a mirror image.
  if (!decision.rack_is_known || view.table.bag_size < rules_.rack_size || view.table.board.empty())
    return {};
  const std::vector<Candidate> best = evaluator_.top(view, 2);
  const double margin = (best.front().equity - best.back().equity).points();
  if (margin <= kClearMargin || !std::holds_alternative<Placement>(best.front().move)) return {};
  // At a larger table, the others count as one opponent.
  const Position position{.board = view.table.board, .racks = {view.rack}};
  const std::string cgp = gcg::cgp_of(decision, rules_, lexicon_.name())
                              .value_or(to_cgp(position, rules_, lexicon_.name()));
  Puzzle puzzle{.cgp = cgp,
                .themes = themes_of(view, best.front()),
                .answer = protocol::hinted(best.front(), view, rules_.alphabet()),
                .margin = std::round(margin * 10) / 10};
  if (!decision.move) return puzzle;
  puzzle.played = to_string(*decision.move, rules_.alphabet());
  if (!are_same_move(view.table.board, *decision.move, best.front().move))
    puzzle.themes.push_back(protocol::Theme::kMissed);
  return puzzle;
}

std::vector<PuzzleFinder::Puzzle> PuzzleFinder::in_self_play(std::uint64_t seed, int game) {
  std::vector<Puzzle> puzzles;
  for (Playout playout(rules_, QuickRandom(seed, game));
       !playout.is_over() && playout.table().bag_size >= rules_.rack_size;) {
    gcg::Decision decision{.view = playout.view(), .rack_is_known = true};
    decision.view.table.turns_taken = 0;  // So that the position claims no last move.
    if (std::optional<Puzzle> puzzle = at(decision)) puzzles.push_back(std::move(*puzzle));
    const Candidate move = evaluator_.best(playout.view());
    playout.play(move.move, move.score);
  }
  return puzzles;
}

std::optional<Word> PuzzleFinder::missed_bingo(const gcg::Decision& decision) {
  const View& view = decision.view;
  if (!decision.rack_is_known || decision.forced) return {};
  if (decision.move && is_bingo(view, *decision.move) && decision.unknown_words.empty()) return {};
  const Move best = evaluator_.best(view).move;
  if (!is_bingo(view, best)) return {};
  return ScoredWord{.word = std::get<Placement>(best)}.letters();
}

}  // namespace wordhall
