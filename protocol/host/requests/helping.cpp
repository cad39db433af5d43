#include "engine/base/text.hpp"
#include "protocol/host/requests/handlers.hpp"
#include "protocol/host/requests/help_rules.hpp"

// For a client that has no rule book of its own.

namespace wordhall::protocol {
namespace {

template <class View>
Result<std::string> notation_of(const request::Preview& request, const View& view) {
  if (request.move) return request.typed ? view.read_typed(*request.move, true) : *request.move;
  if constexpr (requires { &View::read_tiles; }) {
    if (request.tiles) return view.read_tiles(*request.tiles);
  }
  return fail("bad-field", R"(give "move", or in a crossword game "tiles")");
}

}  // namespace

Result<reply::Snapshot> handle(const Caller& caller, const request::Snapshot& request) {
  const Table& table = *WH_TRY(caller.find_table(request.table));
  notice::Snapshot seen = table.snapshot_for(caller.user.nick, caller.now());
  reply::Snapshot snapshot{.info = table.description(), .standing = std::move(seen.standing)};
  snapshot.info.listing = std::move(seen.listing);
  return snapshot;
}

Result<reply::Preview> handle(const Caller& caller, const request::Preview& request) {
  const Table& table = *WH_TRY(caller.find_table(request.table));
  const auto preview_in = [&](const auto& view) -> Result<MovePreview> {
    return view.preview(WH_TRY(notation_of(request, view)));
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
  const CrosswordView* position = WH_TRY(searchable(view, table.lexicon()));
  WH_TRY(check_may_have(Help::kSearch, caller, &table));
  const MoveFinder& find_moves = caller.hall.settings.find_moves;
  if (!find_moves) return fail("not-allowed", "this host gives no hints");
  return [&find_moves, game = *position, id = table.id(), lexicon = table.settings().lexicon,
          count = request.count](Database& /*unused*/) {
    return reply_with(
        reply::Hint{.table = id, .moves = best_moves(find_moves, game, *lexicon, count)});
  };
}

}  // namespace wordhall::protocol
