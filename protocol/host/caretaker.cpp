#include "protocol/host/caretaker.hpp"

namespace wordhall::protocol {

void Caretaker::advance() {
  // Little and often, since every reply waits for the store.
  constexpr int kSecondsBetween = 10;
  constexpr int kMostGamesForgotten = 200;
  constexpr int kSecondsToRetry = 300;
  const auto [now, date] = floor_.moment();
  if (now < next_round_) return;
  next_round_ = now + from_seconds(kSecondsBetween);

  const auto days_ago = [today = date](std::int64_t days) { return today - (days * 24 * 3600); };
  const HallSettings& settings = floor_.settings();
  floor_.users().forget_replies_to_those_gone_since(now - from_seconds(kSecondsToRetry));
  if (settings.idle_days) end_games_idle_since(days_ago(*settings.idle_days));
  if (!settings.keep_days) return;
  store_.submit([oldest = days_ago(*settings.keep_days)](Records& records) {
    records.forget_games_finished_before(oldest, kMostGamesForgotten);
  });
}

void Caretaker::end_games_idle_since(std::int64_t date) {
  for (const Table* table : floor_.tables()) {
    if (table->sitting() == nullptr || table->settings().last_active > date) continue;
    floor_.abandon(table->settings().id);
  }
  floor_.settle();
}

}  // namespace wordhall::protocol
