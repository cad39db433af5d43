#pragma once

#include "engine/club/event.hpp"

namespace wordhall::club {

// With this night's results added. A member's rating counts before the one that the night lists.
Season season_after(Season season, const Event& night, competition::Formula formula);

inline Season season_after(const Event& night) {
  return season_after(night.carried, night, night.settings.ratings);
}

struct SeasonRow {
  int rank = 0;
  Member member;
  int rating = 0;
  int change = 0;  // Since `before`, if they had a rating then.
};

// By wins and then spread, of those who have played.
std::vector<SeasonRow> season_table(const Season& season, const Season& before);

// The members that the night began with: those carried, and its own players as it lists them.
Season members_before(const Event& night, Season season);

// The same settings and members. With `keeps_players`, the same players too.
Event next_night(const Event& night, bool keeps_players);

}  // namespace wordhall::club
