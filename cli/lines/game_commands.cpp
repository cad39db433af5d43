#include "cli/common/output.hpp"
#include "cli/display/lobby_view.hpp"
#include "cli/display/rule_changes.hpp"
#include "cli/display/table_view.hpp"
#include "cli/lines/line_command.hpp"

namespace wordhall::cli {
namespace {

using Operands = std::string_view;

Result<const protocol::TableMirror*> started_table(const LineUser& person) {
  const auto* table = WH_TRY(person.table());
  if (!table->started()) return fail("not-started", "the game has not started");
  return table;
}

Result<> show_board(LineUser& person, Operands /*none*/) {
  const auto* table = WH_TRY(started_table(person));
  Output::print(draw_table(*table, person.colour));
  say(what_is_awaited(*table));
  return {};
}

Result<> show_unseen(LineUser& person, Operands /*none*/) {
  const auto* table = WH_TRY(started_table(person));
  const auto* game = table->game_as<protocol::CrosswordView>();
  if (game == nullptr) return fail("not-allowed", "this game has no bag");
  const TileSet& tiles = table->rules()->tiles;
  const TileCounts unseen = game->view().unseen(tiles);
  std::string line = fmt::format("Unseen ({}):", unseen.total());
  for (const Letter tile : tiles.faces()) {
    if (unseen[tile] > 0) line += fmt::format(" {}{}", tiles.alphabet().label(tile), unseen[tile]);
  }
  say(line);
  return {};
}

Result<> show_settings(LineUser& person, Operands /*none*/) {
  const auto* table = WH_TRY(person.table());
  say(fmt::format("Table {}. Owner: {}. Dictionary: {}.", table->info().id,
                  table->info().owner.empty() ? "none" : table->info().owner,
                  table->info().dictionary.name));
  Output::print(list_settings(*table->rules()));
  for (const std::string& term : handicaps_in_words(table->rules()->table)) say(term);
  return {};
}

Result<> lay(LineUser& person, Operands typed) {
  const auto* table = WH_TRY(started_table(person));
  const std::string move = WH_TRY(table->read_typed(typed, true));
  WH_TRY(person.ask_at_table(request::Lay{.move = move}));
  say("That will be played if your time runs out and it is legal.");
  return {};
}

template <protocol::PollSubject Subject>
Result<> call_poll(LineUser& person, Operands /*none*/) {
  return person.ask_at_table(request::CallPoll{.subject = Subject});
}

Result<> chat_here(LineUser& person, Operands text) {
  const request::Chat chat{.text = std::string(text)};
  if (person.table()) return person.ask_at_table(chat);
  WH_TRY(person.ask(chat));
  return {};
}

}  // namespace

void say(std::string_view line) { Output::print(text::printable(line) + '\n'); }

Result<int> number_in(std::string_view operand, std::string_view what) {
  const auto number = text::to_int(operand);
  if (number && *number >= 0) return *number;
  return fail("usage", "give the number of {}", what);
}

std::vector<LineCommand> game_commands() {
  // NOLINTBEGIN(modernize-use-designated-initializers): a table.
  return {
      {"yes ok", "", "vote for it; or type ok to let a play stand",
       [](LineUser& p, Operands) { return p.vote(true); }},
      {"no challenge", "", "vote against it; or type challenge",
       [](LineUser& p, Operands) { return p.vote(false); }},
      {"say chat", "TEXT", "chat at your table, or else in the lobby", chat_here},
      {"board rack score", "", "show the board, scores, clocks and your rack", show_board},
      {"unseen", "", "show the tiles in the bag and on other racks", show_unseen},
      {"settings rules", "", "show the rules in force", show_settings},
      {"lay", "MOVE", "what to play if time runs out, where allowed", lay},
      {"pause", "", "ask the others to stop the clocks", call_poll<protocol::PollSubject::kPause>},
      {"resume", "", "ask to go on", call_poll<protocol::PollSubject::kResume>},
      {"adjourn", "", "ask to put the game away; sit N restores it",
       call_poll<protocol::PollSubject::kAdjourn>},
      {"abort", "", "ask to end it with no result", call_poll<protocol::PollSubject::kAbort>},
      {"undo", "", "ask to take back your last move, where allowed",
       call_poll<protocol::PollSubject::kUndo>},
      {"resign", "", "give up this game",
       [](LineUser& p, Operands) { return p.ask_at_table(request::Resign()); }},
      {"end", "", "as the owner of a house game, end it",
       [](LineUser& p, Operands) { return p.ask_at_table(request::End()); }},
  };
  // NOLINTEND(modernize-use-designated-initializers)
}

}  // namespace wordhall::cli
