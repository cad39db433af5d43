#include "cli/play/replay.hpp"

#include "cli/display/narrator.hpp"
#include "engine/base/json.hpp"

namespace wordhall::cli {
namespace {

Result<ReplayPosition> replay_as(const std::string& nick, std::span<const Json> notices, int turn,
                                 bool colour) {
  constexpr std::array<std::string_view, 10> kPartOfTurnBefore = {
      "table",    "started", "dealt",     "rolled",      "found",
      "finished", "tallied", "penalised", "rack-scored", "ended"};
  ReplayPosition position{.table = protocol::TableMirror(nick)};
  int turn_told = -1;
  for (const Json& message : notices) {
    const int turns = position.table.view().table.turns_taken;
    if (std::ranges::count(kPartOfTurnBefore, message.value("event", "")) == 0) {
      if (turns >= turn) break;
      if (std::exchange(turn_told, turns) != turns) position.story.clear();
    }
    const protocol::Notice notice = WH_TRY(position.table.apply(message));
    position.story +=
        narrate({.message = message, .notice = notice, .table = &position.table}, colour);
  }
  position.table.stop_clocks();
  return position;
}

}  // namespace

Result<ReplayPosition> position_after(std::span<const Json> notices, int turn, bool colour) {
  ReplayPosition onlookers = WH_TRY(replay_as("", notices, turn, colour));
  const protocol::TableMirror& table = onlookers.table;
  if (!table.started() || table.view().table.ending) return onlookers;
  return replay_as(table.nick_of(table.view().table.to_move), notices, turn, colour);
}

}  // namespace wordhall::cli
