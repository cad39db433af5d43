#include "protocol/host/hall/daily_games.hpp"

#include "engine/boggle/dice.hpp"
#include "engine/boggle/solver.hpp"
#include "engine/crossword/fitting.hpp"
#include "engine/crossword/game.hpp"
#include "engine/formats/cgp.hpp"
#include "engine/formats/notation.hpp"
#include "protocol/games/common/translation.hpp"

namespace wordhall::protocol {
namespace {

Result<> try_daily_puzzle(const Rules& rules, const reply::Puzzle& puzzle, std::string_view typed,
                          DailyAttempt& attempt) {
  const Position position = WH_TRY(parse_cgp(puzzle.cgp, rules));
  const Move move = WH_TRY(parse_move(typed, rules.alphabet()));
  const auto* placement = std::get_if<Placement>(&move);
  if (placement == nullptr) return fail("bad-move", "the answer is a word on the board");
  const Play play =
      WH_TRY(check_placement(rules, position.board, position.racks[0], *placement)
                 .map_error([&](const Refusal& why) { return describe(why, rules.alphabet()); }));
  const reply::HintedMove answer = puzzle.answer.value_or(reply::HintedMove());
  reply::DailyResult& result = attempt.result;
  result.solved =
      are_same_move(position.board, play.word, WH_TRY(parse_move(answer.move, rules.alphabet())));
  result.score = result.solved ? answer.score : 0;
  attempt.is_finished = ++result.tries == DailyGames::kTries || result.solved;
  return {};
}

}  // namespace

Result<DailyGames> DailyGames::make(std::int64_t day, const Lesson& lesson, const Tutor& tutor) {
  constexpr int kSide = 4;
  constexpr std::size_t kWordsEnough = 60;
  constexpr int kMostShakes = 20;
  // Seeds that the page draws for other puzzles are never below zero.
  DailyGames games{.day = day,
                   .lesson = lesson,
                   .puzzle = tutor.puzzle(lesson, {}, {.seed = static_cast<int>(-1 - day)}),
                   .faces = boggle::Faces(lesson.rules->tiles)};
  const Lexicon for_dice = WH_TRY(boggle::letter_by_letter(*lesson.lexicon));
  for (int shake = 0; shake < kMostShakes && games.words.size() < kWordsEnough; ++shake) {
    games.grid.grid =
        boggle::roll(kSide, games.faces.letters(), Secret::from_seed(day).derive("daily", shake));
    games.words.clear();
    for (boggle::FoundWord& found :
         boggle::Solver(for_dice).find_words(games.grid.grid, games.grid.options))
      games.words.push_back(std::move(found.word));
  }
  std::ranges::stable_sort(games.words, std::greater(), &Word::size);
  return games;
}

Result<> DailyGames::play(GameKind game, std::string_view move, DailyAttempt& attempt) const {
  if (game == GameKind::kCrossword)
    return try_daily_puzzle(*lesson.rules, WH_TRY(puzzle), move, attempt);
  const std::vector<Word> found = WH_TRY(read_words(attempt.words, faces.alphabet()));
  const Word word = WH_TRY(boggle::check_word(grid, faces, *lesson.lexicon, move, found)).word;
  attempt.words.push_back(faces.alphabet().spell(word));
  attempt.result.score += boggle::word_score(word, grid.options);
  ++attempt.result.tries;
  return {};
}

void DailyGames::describe(GameKind game, const DailyAttempt& attempt, reply::Daily& daily) const {
  if (game == GameKind::kCrossword) {
    daily.tries_left = attempt.is_finished ? 0 : kTries - attempt.result.tries;
    if (puzzle) daily.puzzle = attempt.is_finished ? *puzzle : reply::Puzzle{.cgp = puzzle->cgp};
    return;
  }
  std::vector<std::string>& cells = daily.cells.emplace();
  cells.reserve(grid.grid.cells.size());
  for (int cell = 0; cell < grid.grid.cells.size(); ++cell)
    cells.push_back(boggle::face_of(grid.grid, cell, faces.alphabet()));
  daily.found = attempt.words;
  if (!attempt.is_finished) return;
  std::vector<std::string>& missed = daily.missed.emplace(written(words, faces.alphabet()));
  std::erase_if(
      missed, [&](const std::string& word) { return std::ranges::count(attempt.words, word) > 0; });
}

}  // namespace wordhall::protocol
