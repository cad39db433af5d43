#pragma once

#include "protocol/host/hall/hall_settings.hpp"
#include "protocol/host/store/database.hpp"

namespace wordhall::cli {

// An unfinished game in the store of `play`.
struct SavedGame {
  int id = 0;
  protocol::TableListing listing;
  Rules rules;
  Lexicon lexicon;
  protocol::HallSettings::Match match;  // One with the same company.

  [[nodiscard]] int friends() const {
    return match.seats - 1 - static_cast<int>(match.bot_levels.size());
  }
  // Whether that hall's match would be a game of the same kind.
  [[nodiscard]] bool fits(const protocol::HallSettings& hall) const;
  // Its preset, with what sets the game apart from others of that preset.
  [[nodiscard]] std::string variant() const;
  [[nodiscard]] Json to_json() const;
};

// Those in which the patron of the hall's match still plays, newest first. A damaged one is
// named and passed over.
Result<std::vector<SavedGame>> saved_games(protocol::Database& database,
                                           const protocol::HallSettings& hall);

}  // namespace wordhall::cli
