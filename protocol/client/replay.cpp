#include "protocol/client/replay.hpp"

#include "protocol/messages/undoing.hpp"

namespace wordhall::protocol {
namespace {

// The deal, and what is settled at the end, belong to the turn before.
bool may_begin_turn(const Update& update) {
  return !update.is<notice::Table, notice::Started, notice::Dealt, notice::Rolled, notice::Found,
                    notice::Finished, notice::Tallied, notice::Penalised, notice::RackScored,
                    notice::Ended>();
}

}  // namespace

Result<std::vector<Notice>> fetch_replay(Client& client, int game, int after) {
  std::vector<Notice> notices;
  for (int latest = after + 1; after < latest;) {
    const reply::Replay page = WH_TRY(client.ask(request::Replay{.game = game, .after = after}));
    if (notices.empty()) notices.emplace_back(page.setup);
    notices.insert(notices.end(), page.events.begin(), page.events.end());
    after += static_cast<int>(page.events.size());
    latest = page.events.empty() ? 0 : page.latest;
  }
  return notices;
}

Result<TableMirror> table_after_turn(std::span<const Notice> notices, int turn,
                                     const std::function<void(const Update&)>& on_last_turn) {
  std::vector<TableEvent> log;
  for (const Notice& notice : notices) {
    if (const auto* event = std::get_if<TableEvent>(&notice)) log.push_back(*event);
  }
  const std::set<int> undone = undone_events(log);
  const auto stands = [&](const Notice& notice) {
    const auto* event = std::get_if<TableEvent>(&notice);
    return event == nullptr || !undone.contains(event->seq);
  };

  // A spectator finds where that turn begins and ends, and who is to move after it.
  TableMirror spectator("");
  std::size_t first = 0;
  std::size_t end = 0;
  for (int turn_begun = -1; end < notices.size(); ++end) {
    if (may_begin_turn({.notice = notices[end]}) && stands(notices[end])) {
      const int turns = spectator.players().turns_taken;
      if (turns >= turn) break;
      if (std::exchange(turn_begun, turns) != turns) first = end;
    }
    WH_TRY(spectator.apply(notices[end]));
  }

  const bool has_mover = spectator.started() && !spectator.has_ended();
  TableMirror table(has_mover ? spectator.nick_of(spectator.players().to_move) : "");
  for (std::size_t place = 0; place < end; ++place) {
    WH_TRY(table.apply(notices[place]));
    if (on_last_turn && place >= first && stands(notices[place]))
      on_last_turn({.notice = notices[place], .table = &table});
  }
  table.stop_clocks();
  return table;
}

}  // namespace wordhall::protocol
