#include "protocol/host/hall/hall_state.hpp"

#include "protocol/host/store/game_rows.hpp"

namespace wordhall::protocol {

HallState::HallState(HallSettings its_settings, const std::shared_ptr<Database>& database,
                     std::shared_ptr<Database> for_reading)
    : settings(std::move(its_settings)),
      users(load_accounts(*database)),
      bans(load_bans(*database)),
      tables(last_game_id(*database)),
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

}  // namespace wordhall::protocol
