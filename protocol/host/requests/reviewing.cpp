#include "engine/boggle/solver.hpp"
#include "platform/dictionary_files.hpp"
#include "platform/familiar_words.hpp"
#include "protocol/host/requests/finished_game.hpp"
#include "protocol/host/requests/handlers.hpp"
#include "protocol/host/requests/help_rules.hpp"
#include "protocol/host/table/standing.hpp"

// What could have been played, for a client that has no rule book of its own.

namespace wordhall::protocol {
namespace {

Result<std::shared_ptr<const Lexicon>> dictionary_of(const FinishedGame& game, Database& database,
                                                     std::shared_ptr<const Lexicon> usual) {
  return StoredDictionaries(std::move(usual))
      .find(database, game.stored.setup.table.info.dictionary.fingerprint);
}

Result<FinishLookup> solve_grid(const AnyView& view, const Rules& rules, const Lexicon& lexicon) {
  const auto* game = std::get_if<BoggleView>(&view);
  if (game == nullptr) return fail("not-allowed", "only a game of Boggle can be solved");
  const boggle::Puzzle& puzzle = game->round().puzzle;
  const Lexicon for_dice = WH_TRY(boggle::letter_by_letter(words_to_offer(rules, lexicon)));
  const Familiarity familiarity = familiarity_of(for_dice);
  reply::Solution solution;
  for (const auto& [word, path] :
       boggle::Solver(for_dice).find_words(puzzle.grid, puzzle.options)) {
    reply::SolvedWord& solved = solution.words.emplace_back(
        reply::SolvedWord{.word = game->alphabet().spell(word),
                          .points = boggle::word_score(word, puzzle.options),
                          .familiar = familiarity.within(kFamiliar, word),
                          .path = {path.begin(), path.end()}});
    for (int cell = 0; cell < puzzle.grid.cells.size(); ++cell) {
      if (boggle::trace_word(puzzle, game->alphabet(), word, {static_cast<std::uint8_t>(cell)}))
        solved.starts.push_back(cell);
    }
  }
  return reply_with(std::move(solution));
}

}  // namespace

Result<Lookup> handle(const Caller& caller, const request::Review& request) {
  constexpr int kMovesShown = 5;
  const MoveFinder& find_moves = caller.hall.settings.find_moves;
  const bool gives_moves = find_moves && check_may_have(Help::kSearch, caller);
  return [request, gives_moves, &find_moves, reader = caller.reader(),
          usual = caller.hall.lexicon](Database& database) -> Result<FinishLookup> {
    const FinishedGame whole = WH_TRY(finished_game(database, request.game, reader));
    const std::vector<TableEvent>& log = whole.stored.game->log();
    const auto end = log.begin() + std::min<std::ptrdiff_t>(request.seq, std::ssize(log));
    const auto game =
        WH_TRY(RunningGame::restore(request.game, whole.stored.game->setup(), {log.begin(), end}));
    const std::optional<Seat> mover =
        game->has_ended() ? std::nullopt : std::optional(game->players().to_move);
    reply::Review review{.listing = whole.stored.setup.table.info.listing,
                         .standing = standing_of(*game, mover, 0)};
    review.standing.clocks = std::prev(end)->clocks;
    if (!gives_moves || !mover) return reply_with(std::move(review));

    const auto lexicon = WH_TRY(dictionary_of(whole, database, usual));
    const AnyView view = game->game().view(mover);
    if (const Result<const CrosswordView*> crossword = searchable(view, *lexicon))
      review.best = best_moves(find_moves, **crossword, *lexicon, kMovesShown);
    return reply_with(std::move(review));
  };
}

Result<Lookup> handle(const Caller& caller, const request::Solve& request) {
  if (const Result<const Table*> table = caller.find_table(request.game)) {
    const AnyView view = WH_TRY(players_view(caller, **table));
    WH_TRY(check_may_have(Help::kSearch, caller, *table));
    return [view, settings = (*table)->settings()](Database& /*unused*/) {
      return solve_grid(view, *settings.rules, *settings.lexicon);
    };
  }
  return [request, reader = caller.reader(),
          usual = caller.hall.lexicon](Database& database) -> Result<FinishLookup> {
    const FinishedGame game = WH_TRY(finished_game(database, request.game, reader));
    const auto lexicon = WH_TRY(dictionary_of(game, database, usual));
    return solve_grid(game.stored.game->game().view({}), *game.stored.game->setup().rules,
                      *lexicon);
  };
}

}  // namespace wordhall::protocol
