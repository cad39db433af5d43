#include "protocol/host/store/daily_rows.hpp"

#include "engine/formats/preset.hpp"
#include "protocol/host/store/query.hpp"
#include "protocol/messages/codec.hpp"

namespace wordhall::protocol {

DailyAttempts load_daily_attempts(Database& database, std::int64_t day) {
  DailyAttempts attempts;
  for (Query row(database, "SELECT game, body FROM dailies WHERE day = ?", day); row.next_row();) {
    const Result<GameKind> game = kGameKinds.parse("game", row.text(0));
    const Result<DailyAttempt> attempt = decode_stored<DailyAttempt>(row.text(1));
    if (game && attempt) attempts[{*game, attempt->result.name}] = *attempt;
  }
  return attempts;
}

void save_daily_attempt(Database& database, std::int64_t day, GameKind game,
                        const DailyAttempt& attempt) {
  Query(database, "REPLACE INTO dailies VALUES (?, ?, ?, ?)", day,
        std::string(kGameKinds.name(game)), attempt.result.name, encode_stored(attempt))
      .run();
}

}  // namespace wordhall::protocol
