#pragma once

#include <map>

#include "protocol/host/store/database.hpp"
#include "protocol/messages/stored.hpp"

namespace wordhall::protocol {

// By game and nickname.
using DailyAttempts = std::map<std::pair<GameKind, std::string>, DailyAttempt>;

// Days count from 1970, in UTC.
DailyAttempts load_daily_attempts(Database& database, std::int64_t day);
void save_daily_attempt(Database& database, std::int64_t day, GameKind game,
                        const DailyAttempt& attempt);

}  // namespace wordhall::protocol
