#include <fmt/ranges.h>

#include "bots/strategy/static_evaluator.hpp"
#include "cli/common/output.hpp"
#include "cli/display/move_list.hpp"
#include "cli/display/narrator.hpp"
#include "cli/play/visitor.hpp"
#include "engine/formats/gcg_draws.hpp"
#include "engine/lexicon/word_search.hpp"
#include "engine/movegen/leave_model.hpp"

namespace wordhall::cli {
namespace {

using protocol::TableMirror;

enum class Aid : std::uint8_t { kWordCheck, kSearch };

// Any game of the visitor's counts, or a second table would be a way round the first.
Result<const Lexicon*> dictionary_for(const Visitor& visitor, Aid aid) {
  for (const auto& [id, table] : visitor.session.tables()) {
    const Rules& rules = *table.rules();
    const bool allowed =
        rules.table.hints || (aid == Aid::kWordCheck && rules.word_check != WordCheck::kChallenge);
    if (table.is_playing() && !allowed)
      return fail("not-allowed", "that opens when your game at table {} ends", id);
  }
  if (!visitor.lexicon)
    return fail("not-shared", "the host does not share its dictionary; join with --dict");
  return &*visitor.lexicon;
}

Result<> check_words(Visitor& visitor, std::string_view words) {
  const Lexicon* lexicon = WH_TRY(dictionary_for(visitor, Aid::kWordCheck));
  if (words.empty()) return fail("usage", "type check and a word");
  for (const std::string_view typed : text::tokens(words)) {
    const auto word = lexicon->alphabet().read_word(typed);
    say(fmt::format("{} is {}a word.", text::upper(typed),
                    word && lexicon->contains(*word) ? "" : "not "));
  }
  return {};
}

Result<> find_anagrams(Visitor& visitor, std::string_view tiles) {
  constexpr std::size_t kShown = 100;
  const Lexicon* lexicon = WH_TRY(dictionary_for(visitor, Aid::kSearch));
  std::vector<std::string> words;
  for (const Word& word :
       find_words(*lexicon, {.rack = WH_TRY(lexicon->alphabet().read_rack(tiles))})) {
    if (words.size() < kShown) words.push_back(lexicon->alphabet().spell(word));
  }
  say(words.empty() ? "No word uses all those tiles." : fmt::to_string(fmt::join(words, " ")));
  return {};
}

// The replayed game after `turn` turns, as `nick` saw it. `story` gets that turn in words.
Result<TableMirror> replay_until(const Visitor& visitor, int turn, const std::string& nick,
                                 std::string& story) {
  constexpr std::array<std::string_view, 6> kPartOfTurnBefore = {
      "table", "started", "dealt", "penalised", "rack-scored", "ended"};
  TableMirror table(nick);
  int turn_told = -1;
  for (const Json& message : visitor.replay) {
    const int turns = table.view().table.turns_taken;
    if (std::ranges::count(kPartOfTurnBefore, message.value("event", "")) == 0) {
      if (turns >= turn) break;
      if (std::exchange(turn_told, turns) != turns) story.clear();
    }
    const protocol::Notice notice = WH_TRY(table.apply(message));
    story += narrate({.message = message, .notice = notice, .table = &table}, visitor.colour);
  }
  return table;
}

Result<TableMirror> replay_position(const Visitor& visitor, std::string& story) {
  if (visitor.replay.empty()) return fail("usage", "type replay and a game's number first");
  TableMirror table = WH_TRY(replay_until(visitor, visitor.replay_turn, "", story));
  if (!table.started() || table.view().table.ending) return table;
  std::string told_already;
  return replay_until(visitor, visitor.replay_turn, table.nick_of(table.view().table.to_move),
                      told_already);
}

Result<> step_to(Visitor& visitor, int turn) {
  visitor.replay_turn = std::max(turn, 0);
  std::string story;
  const TableMirror table = WH_TRY(replay_position(visitor, story));
  const PublicState& state = table.view().table;
  visitor.replay_turn = state.turns_taken;
  if (state.ending || !table.started()) {
    Output::print(story);
    say("That is the end. Type back to go back.");
    return {};
  }
  Output::print(draw_table(table, visitor.colour, table.nick_of(state.to_move) + "'s") + story);
  say(fmt::format("After turn {}, {} is to move. Type next, back or hint.", state.turns_taken,
                  table.nick_of(state.to_move)));
  return {};
}

Result<> start_replay(Visitor& visitor, std::string_view operands) {
  const int game = WH_TRY(number_in(text::take_token(operands), "a game, which games lists"));
  const int turn = operands.empty() ? 0 : WH_TRY(number_in(operands, "a turn"));
  visitor.replay = WH_TRY(protocol::fetch_replay(visitor.session.client(), game));
  visitor.unsettled = true;
  return step_to(visitor, turn);
}

Result<> give_hint(Visitor& visitor, std::string_view /*none*/) {
  const Lexicon* lexicon = WH_TRY(dictionary_for(visitor, Aid::kSearch));
  const auto current = visitor.table();
  std::string unused;
  const TableMirror table =
      current && (*current)->is_playing() ? **current : WH_TRY(replay_position(visitor, unused));
  const Rules& rules = *table.rules();
  if (table.view().rack.empty() || !rules.alphabet().same_letters(lexicon->alphabet())) {
    return fail("not-allowed", "there is no rack here that this dictionary can search");
  }
  const LeaveModel leaves = LeaveModel::for_tiles(rules.tiles);
  Output::print(move_table(rules, table.view(),
                           StaticEvaluator(rules, *lexicon, leaves).top(table.view(), 5)));
  return {};
}

Result<std::string> fetch_gcg(Visitor& visitor, int game) {
  return json::string(WH_TRY(visitor.ask("export", {{"game", game}})), "gcg");
}

Result<> export_game(Visitor& visitor, std::string_view operands) {
  const int game = WH_TRY(number_in(text::take_token(operands), "a game, which games lists"));
  const Path path = operands.empty() ? fmt::format("game-{}.gcg", game) : std::string(operands);
  WH_TRY(write_file(path, WH_TRY(fetch_gcg(visitor, game)), WriteMode::kNew));
  say(fmt::format("Saved as {}.", path.string()));
  return {};
}

Result<> verify_game(Visitor& visitor, std::string_view operand) {
  const int game = WH_TRY(number_in(operand, "a game, which games lists"));
  const gcg::Reading reading = WH_TRY(gcg::read(WH_TRY(fetch_gcg(visitor, game))));
  const std::vector<Json> notices = WH_TRY(protocol::fetch_replay(visitor.session.client(), game));
  TableMirror table("");
  for (const Json& notice : notices) WH_TRY(table.apply(notice));
  if (!table.started()) return fail("bad-host", "the host sent no game");
  const bool witnessed = visitor.shuffle_hashes.contains(game);
  const std::string hash = WH_TRY(
      gcg::verify_draws(reading.record, *table.rules(),
                        witnessed ? visitor.shuffle_hashes[game] : table.info().shuffle_hash));
  say(witnessed ? "Every draw follows from the hash that you were shown before the end."
                : "Every draw follows from this hash. Compare it with the one shown at the start:");
  if (!witnessed) say(hash);
  return {};
}

Result<> show_game(Visitor& visitor, std::string_view operands) {
  const int game = WH_TRY(number_in(text::take_token(operands), "a game, then a name"));
  WH_TRY(visitor.ask("show", {{"game", game}, {"to", operands}}));
  say(fmt::format("Shown to {}.", operands));
  return {};
}

}  // namespace

std::vector<LineCommand> study_commands() {
  // NOLINTBEGIN(modernize-use-designated-initializers): a table.
  return {
      {"check", "WORD", "look a word up, except in a challenge game", check_words},
      {"anagram", "TILES", "find words; in a game, only with hints=true", find_anagrams},
      {"hint", "", "the best moves; likewise, or in a replay", give_hint},
      {"replay", "N [TURN]", "step through a finished game", start_replay},
      {"next", "", "one turn on",
       [](Visitor& v, std::string_view) { return step_to(v, v.replay_turn + 1); }},
      {"back", "", "one turn back",
       [](Visitor& v, std::string_view) { return step_to(v, v.replay_turn - 1); }},
      {"show", "N NAME", "show a finished game to somebody", show_game},
      {"export", "N [FILE]", "save it as GCG", export_game},
      {"verify", "N", "check its draws against the shuffle hash", verify_game},
  };
  // NOLINTEND(modernize-use-designated-initializers)
}

}  // namespace wordhall::cli
