#include "cli/common/output.hpp"
#include "cli/display/lobby_view.hpp"
#include "cli/display/table_view.hpp"
#include "cli/play/line_command.hpp"
#include "cli/play/typed_move.hpp"
#include "engine/formats/notation.hpp"

namespace wordhall::cli {
namespace {

using Operands = std::string_view;

Result<const protocol::TableMirror*> started_table(const LineVisitor& visitor) {
  const auto* table = WH_TRY(visitor.table());
  if (!table->started()) return fail("not-started", "the game has not started");
  return table;
}

Result<> show_board(LineVisitor& visitor, Operands /*none*/) {
  const auto* table = WH_TRY(started_table(visitor));
  Output::print(draw_table(*table, visitor.colour));
  say(what_is_awaited(*table));
  return {};
}

Result<> show_unseen(LineVisitor& visitor, Operands /*none*/) {
  const auto* table = WH_TRY(started_table(visitor));
  if (table->rules()->game != GameKind::kCrossword)
    return fail("not-allowed", "this game has no bag");
  const TileSet& tiles = table->rules()->tiles;
  const TileCounts unseen = table->view().unseen(tiles);
  std::string line = fmt::format("Unseen ({}):", unseen.total());
  for (const Letter tile : tiles.faces()) {
    if (unseen[tile] > 0) line += fmt::format(" {}{}", tiles.alphabet().label(tile), unseen[tile]);
  }
  say(line);
  return {};
}

Result<> show_settings(LineVisitor& visitor, Operands /*none*/) {
  const auto* table = WH_TRY(visitor.table());
  say(fmt::format("Table {}. Owner: {}. Dictionary: {}.", table->info().id,
                  table->info().owner.empty() ? "none" : table->info().owner,
                  table->info().dictionary.name));
  Output::print(list_settings(*table->rules()));
  return {};
}

Result<> lay(LineVisitor& visitor, Operands typed) {
  const auto* table = WH_TRY(started_table(visitor));
  const Move move = WH_TRY(read_typed_move(typed, *table->rules(), table->view(), true));
  WH_TRY(visitor.tell_table("lay", {{"move", to_string(move, table->rules()->alphabet())}}));
  say("That will be played if your time runs out and it is legal.");
  return {};
}

Result<> call_poll(LineVisitor& visitor, const char* subject) {
  return visitor.tell_table("poll", {{"subject", subject}});
}

Result<> chat_here(LineVisitor& visitor, Operands text) {
  if (visitor.table()) return visitor.tell_table("chat", {{"text", text}});
  WH_TRY(visitor.ask("chat", {{"text", text}}));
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
       [](LineVisitor& v, Operands) { return v.vote(true); }},
      {"no challenge", "", "vote against it; or type challenge",
       [](LineVisitor& v, Operands) { return v.vote(false); }},
      {"say chat", "TEXT", "chat at your table, or else in the lobby", chat_here},
      {"board rack score", "", "show the board, scores, clocks and your rack", show_board},
      {"unseen", "", "show the tiles in the bag and on other racks", show_unseen},
      {"settings rules", "", "show the rules in force", show_settings},
      {"lay", "MOVE", "what to play if time runs out, where allowed", lay},
      {"pause", "", "ask the others to stop the clocks",
       [](LineVisitor& v, Operands) { return call_poll(v, "pause"); }},
      {"resume", "", "ask to go on",
       [](LineVisitor& v, Operands) { return call_poll(v, "resume"); }},
      {"adjourn", "", "ask to put the game away; sit N restores it",
       [](LineVisitor& v, Operands) { return call_poll(v, "adjourn"); }},
      {"abort", "", "ask to end it with no result",
       [](LineVisitor& v, Operands) { return call_poll(v, "abort"); }},
      {"resign", "", "give up this game",
       [](LineVisitor& v, Operands) { return v.tell_table("resign"); }},
      {"end", "", "as the owner of a house game, end it",
       [](LineVisitor& v, Operands) { return v.tell_table("end"); }},
  };
  // NOLINTEND(modernize-use-designated-initializers)
}

}  // namespace wordhall::cli
