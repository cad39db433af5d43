#include "protocol/host/hall/cleanup.hpp"

#include "protocol/host/hall/recording.hpp"
#include "protocol/host/store/game_rows.hpp"

namespace wordhall::protocol {
namespace {

void forget_devices_gone_since(HallState& hall, Millis time) {
  auto& departures = hall.departures;
  for (; !departures.empty() && departures.front().first <= time; departures.pop_front()) {
    if (User* user = hall.users.find(departures.front().second))
      user->departed.remove_if([&](const auto& device) { return device.left_at <= time; });
  }
}

// A rated game is lost by whoever stayed away, and any other is aborted.
void end_abandoned_game(HallState& hall, Table& table) {
  RunningGame& game = *table.game();
  if (!is_rated(hall, table)) {
    std::ignore = game.stop(EndReason::kAborted, hall.moment.now);
    return;
  }
  for (const Seat seat : game.players().active_seats()) {
    if (hall.users.at(table.players()[index(seat)].nick).is_online()) game.note_online(seat);
  }
  game.abandon(hall.moment.now);
}

}  // namespace

void clean_up(HallState& hall) {
  constexpr int kMostGamesForgotten = 200;
  constexpr int kSecondsToRetry = 300;
  const HallSettings& settings = hall.settings;
  const auto days_ago = [&](std::int64_t days) { return hall.moment.date - (days * 24 * 3600); };

  forget_devices_gone_since(hall, hall.moment.now - from_seconds(kSecondsToRetry));
  for (const Table* table : hall.tables.all()) {
    if (settings.idle_days && table->game() != nullptr &&
        table->settings().last_active <= days_ago(*settings.idle_days))
      end_abandoned_game(hall, hall.tables.change(table->id()));
  }
  if (!settings.keep_days) return;
  hall.store.submit([oldest = days_ago(*settings.keep_days)](Database& database) {
    forget_games_finished_before(database, oldest, kMostGamesForgotten);
  });
}

}  // namespace wordhall::protocol
