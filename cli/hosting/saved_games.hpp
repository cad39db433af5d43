#pragma once

#include "protocol/host/hall_settings.hpp"
#include "protocol/store/records.hpp"

namespace wordhall::cli {

// An unfinished game in the store of `play`.
struct SavedGame {
  int id = 0;
  Json listing;  // As in the list of tables.
  Rules rules;
  Lexicon lexicon;
  protocol::HallSettings::Match match;  // One with the same company.

  [[nodiscard]] int friends() const {
    return match.seats - 1 - static_cast<int>(match.bot_levels.size());
  }
  // Whether that hall's match would be a game of the same kind.
  [[nodiscard]] bool fits(const protocol::HallSettings& hall) const;
  [[nodiscard]] Json to_json() const;
};

// Those in which the patron of the hall's match still plays, newest first.
Result<std::vector<SavedGame>> saved_games(const protocol::Records& records,
                                           const protocol::HallSettings& hall);

}  // namespace wordhall::cli
