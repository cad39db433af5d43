#include <fmt/ranges.h>

#include "cli/common/output.hpp"
#include "cli/display/analysis_view.hpp"
#include "cli/display/help_view.hpp"
#include "cli/display/narrator.hpp"
#include "cli/display/table_view.hpp"
#include "cli/lines/line_command.hpp"
#include "engine/formats/gcg_draws.hpp"
#include "protocol/client/replay.hpp"

namespace wordhall::cli {
namespace {

using protocol::TableMirror;

Result<> check_words(LineUser& person, std::string_view words) {
  if (words.empty()) return fail("usage", "type check and a word");
  for (const std::string_view typed : text::tokens(words))
    say(verdict_on_word(typed, WH_TRY(person.is_word(typed))));
  return {};
}

Result<> find_anagrams(LineUser& person, std::string_view tiles) {
  constexpr std::size_t kShown = 100;
  std::vector<std::string> words = WH_TRY(person.anagrams_of(tiles));
  words.resize(std::min(words.size(), kShown));
  say(words.empty() ? "No word uses all those tiles." : fmt::to_string(fmt::join(words, " ")));
  return {};
}

Result<ReplayPosition> replay_position(const LineUser& person) {
  if (person.replay.empty()) return fail("usage", "type replay and a game's number first");
  return position_after(person.replay, person.replay_turn, person.colour);
}

Result<> step_to(LineUser& person, int turn) {
  person.replay_turn = std::max(turn, 0);
  const auto [table, story] = WH_TRY(replay_position(person));
  const Scoreboard& state = table.players();
  person.replay_turn = state.turns_taken;
  if (state.ending || !table.started()) {
    Output::print(story);
    say("That is the end. Type back to go back.");
    return {};
  }
  Output::print(draw_table(table, person.colour, table.nick_of(state.to_move) + "'s") + story);
  say(fmt::format("After turn {}, {} is to move. Type next, back or hint.", state.turns_taken,
                  table.nick_of(state.to_move)));
  return {};
}

Result<> start_replay(LineUser& person, std::string_view operands) {
  const int game = WH_TRY(number_in(text::take_token(operands), "a game, which games lists"));
  const int turn = operands.empty() ? 0 : WH_TRY(number_in(operands, "a turn"));
  person.replay = WH_TRY(protocol::fetch_replay(person.session.client(), game));
  person.unsettled = true;
  return step_to(person, turn);
}

Result<> give_hint(LineUser& person, std::string_view /*none*/) {
  WH_TRY(person.dictionary_for(protocol::Help::kSearch));
  const auto current = person.table();
  const TableMirror table =
      current && (*current)->is_playing() ? **current : WH_TRY(replay_position(person)).table;
  Output::print(WH_TRY(hint_table(person, table, 5)));
  return {};
}

Result<std::string> fetch_gcg(LineUser& person, int game) {
  return WH_TRY(person.ask(request::Export{.game = game})).gcg;
}

Result<> export_game(LineUser& person, std::string_view operands) {
  const int game = WH_TRY(number_in(text::take_token(operands), "a game, which games lists"));
  const Path path = operands.empty() ? fmt::format("game-{}.gcg", game) : std::string(operands);
  WH_TRY(write_file(path, WH_TRY(fetch_gcg(person, game)), WriteMode::kNew));
  say(fmt::format("Saved as {}.", path.string()));
  return {};
}

Result<> verify_game(LineUser& person, std::string_view operand) {
  const int game = WH_TRY(number_in(operand, "a game, which games lists"));
  const gcg::Reading reading = WH_TRY(gcg::read(WH_TRY(fetch_gcg(person, game))));
  const auto notices = WH_TRY(protocol::fetch_replay(person.session.client(), game));
  TableMirror table("");
  for (const protocol::Notice& notice : notices) WH_TRY(table.apply(notice));
  if (!table.started()) return fail("bad-host", "the host sent no game");
  const bool witnessed = person.shuffle_hashes.contains(game);
  const std::string hash = WH_TRY(
      gcg::verify_draws(reading.record, *table.rules(),
                        witnessed ? person.shuffle_hashes[game] : table.info().shuffle_hash));
  say(witnessed ? "Every draw follows from the hash that you were shown before the end."
                : "Every draw follows from this hash. Compare it with the one shown at the start:");
  if (!witnessed) say(hash);
  return {};
}

Result<> analyse_game(LineUser& person, std::string_view operand) {
  const int game = WH_TRY(number_in(operand, "a game, which games lists"));
  const std::optional<protocol::Analysis> analysis = WH_TRY(person.analysis_of(game, true));
  if (analysis) {
    Output::print(analysis_as_text(*analysis));
  } else {
    say(fmt::format("The host is analysing game {}. It will be shown here when it is done.", game));
  }
  return {};
}

Result<> show_game(LineUser& person, std::string_view operands) {
  const int game = WH_TRY(number_in(text::take_token(operands), "a game, then a name"));
  WH_TRY(person.ask(request::Show{.game = game, .to = std::string(operands)}));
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
       [](LineUser& p, std::string_view) { return step_to(p, p.replay_turn + 1); }},
      {"back", "", "one turn back",
       [](LineUser& p, std::string_view) { return step_to(p, p.replay_turn - 1); }},
      {"analyze analyse", "N", "the best moves and the mistakes in a finished game", analyse_game},
      {"show", "N NAME", "show a finished game to somebody", show_game},
      {"export", "N [FILE]", "save it as GCG", export_game},
      {"verify", "N", "check its draws against the shuffle hash", verify_game},
  };
  // NOLINTEND(modernize-use-designated-initializers)
}

}  // namespace wordhall::cli
