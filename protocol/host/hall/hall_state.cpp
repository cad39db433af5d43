#include "protocol/host/hall/hall_state.hpp"

#include "protocol/host/store/game_rows.hpp"

namespace wordhall::protocol {

HallState::HallState(HallSettings its_settings, const std::shared_ptr<Database>& database,
                     std::shared_ptr<Database> for_reading)
    : settings(std::move(its_settings)),
      users(load_accounts(*database)),
      bans(load_bans(*database)),
      tables(last_game_id(*database)),
      daily_attempts(load_daily_attempts(*database, daily_day)),
      store(database, settings.wake),
      reading(std::move(for_reading)) {}

void HallState::log(const User& user, std::string_view deed) const {
  if (settings.log && !deed.empty()) settings.log(fmt::format("{} {}", user.nick, deed));
}

void HallState::warn_once(const std::string& warning) {
  if (settings.warn && warnings_given.insert(warning).second) settings.warn(warning);
}

void HallState::report_damage(const Error& damage) {
  warn_once(damage.message + "; it is set aside, and its rows are kept");
}

Result<> check_help_for(Help help, const HallState& hall, const User& user,
                        const Table* asked_about) {
  for (const int id : user.tables) {
    const Table& table = hall.tables.at(id);
    if (table.game() == nullptr || !table.seats_player(user.nick)) continue;
    if (&table == asked_about || table.game()->state().phase != Phase::kAdjourned)
      WH_TRY(check_help_allowed(help, table.rules(), user.nick, id));
  }
  return {};
}

}  // namespace wordhall::protocol
