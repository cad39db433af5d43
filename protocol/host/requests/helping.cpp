#include "engine/base/text.hpp"
#include "engine/crossword/fitting.hpp"
#include "engine/formats/notation.hpp"
#include "protocol/host/requests/handlers.hpp"

// For a client that has no rule book of its own.

namespace wordhall::protocol {
namespace {

// An adjourned game binds only what is asked about that game itself.
Result<> check_may_have(Help help, const Caller& caller, const Table* asked_about) {
  for (const int id : caller.user.tables) {
    const Table& table = caller.hall.tables.at(id);
    if (table.game() == nullptr || !table.seats_player(caller.user.nick)) continue;
    if (&table == asked_about || table.game()->state().phase != Phase::kAdjourned)
      WH_TRY(check_help_allowed(help, table.rules(), id));
  }
  return {};
}

// Of one who is still in the game.
Result<AnyView> players_view(const Caller& caller, const Table& table) {
  const Seat seat = WH_TRY(caller.seat_at(table));
  if (!table.game()->is_active(seat)) return fail("resigned", "you are no longer in this game");
  return table.game()->game().view(seat);
}

void add_game_to(reply::Snapshot& snapshot, const RunningGame& game, Millis now) {
  const Outcome standing = game.outcome();
  snapshot.seq = game.state().events;
  snapshot.turn = game.players().turns_taken + 1;
  snapshot.scores = standing.scores;
  snapshot.forfeited = standing.forfeited;
  snapshot.clocks = game.clocks(now);
  std::vector<Seat>& to_move = snapshot.to_move.emplace();
  std::vector<std::string>& away = snapshot.away.emplace();
  for (const Seat seat : game.players().active_seats()) {
    if (game.may_move(seat)) to_move.push_back(seat);
    if (game.attendance()[index(seat)].away) away.push_back(game.setup().players[index(seat)].nick);
  }
  std::vector<Poll>& polls = snapshot.polls.emplace();
  for (const auto& [number, poll] : game.state().polls) polls.push_back(poll);
  snapshot.position = std::visit([](const auto& view) { return view.full_position(); },
                                 game.game().view(snapshot.your_seat));
}

reply::HintedMove hinted_move(const Candidate& candidate, const CrosswordView& game) {
  const Alphabet& alphabet = game.rules().alphabet();
  const View& view = game.view();
  return {.kind = std::string(kind_of(candidate.move)),
          .move = to_string(candidate.move, alphabet),
          .score = candidate.score,
          .equity = candidate.equity.points(),
          .leave = alphabet.write(leave_after(view.table.board, view.rack, candidate.move))};
}

}  // namespace

Result<reply::Snapshot> handle(const Caller& caller, const request::Snapshot& request) {
  const Table& table = *WH_TRY(caller.find_table(request.table));
  reply::Snapshot snapshot{.info = table.description(),
                           .your_seat = table.seat_of(caller.user.nick)};
  snapshot.info.listing = table.listing_for(caller.user.nick);
  if (table.game() != nullptr) add_game_to(snapshot, *table.game(), caller.now());
  return snapshot;
}

Result<reply::Preview> handle(const Caller& caller, const request::Preview& request) {
  const Table& table = *WH_TRY(caller.find_table(request.table));
  const auto preview_in = [&](const auto& view) -> Result<MovePreview> {
    return view.preview(request.typed ? WH_TRY(view.read_typed(request.move, true)) : request.move);
  };
  const AnyView view = WH_TRY(players_view(caller, table));
  reply::Preview preview{.table = table.id(), .move = WH_TRY(std::visit(preview_in, view))};
  if (table.rules().word_check == WordCheck::kChallenge ||
      !check_may_have(Help::kWordCheck, caller, &table))
    return preview;
  std::ranges::copy_if(
      preview.move.words, std::back_inserter(preview.unknown_words.emplace()),
      [&](const std::string& word) { return !table.game()->game().is_word(word); });
  return preview;
}

Result<reply::WordCheck> handle(const Caller& caller, const request::CheckWord& request) {
  const Table* table = request.table ? WH_TRY(caller.find_table(request.table)) : nullptr;
  WH_TRY(check_may_have(Help::kWordCheck, caller, table));
  const std::string_view typed = text::trim(request.word);
  if (typed.empty()) return fail("bad-field", "\"word\" must not be empty");
  const Lexicon& lexicon = table != nullptr ? table->lexicon() : *caller.hall.lexicon;
  const Result<Word> word = lexicon.alphabet().read_word(typed);
  const bool is_valid = table != nullptr && table->game() != nullptr
                            ? table->game()->game().is_word(typed)
                            : word && lexicon.contains(*word);
  return reply::WordCheck{
      .word = word ? lexicon.alphabet().spell(*word) : text::printable(text::upper(typed)),
      .valid = is_valid};
}

Result<Lookup> handle(const Caller& caller, const request::Hint& request) {
  const Table& table = *WH_TRY(caller.find_table(request.table));
  const AnyView view = WH_TRY(players_view(caller, table));
  WH_TRY(check_may_have(Help::kSearch, caller, &table));
  const MoveFinder& find_moves = caller.hall.settings.find_moves;
  if (!find_moves) return fail("not-allowed", "this host gives no hints");
  return [&find_moves, game = *WH_TRY(searchable(view, table.lexicon())), id = table.id(),
          lexicon = table.settings().lexicon, count = request.count](Database& /*unused*/) {
    reply::Hint hint{.table = id};
    for (const Candidate& move : find_moves(game.rules(), *lexicon, game.view(), count))
      hint.moves.push_back(hinted_move(move, game));
    return reply_with(std::move(hint));
  };
}

}  // namespace wordhall::protocol
