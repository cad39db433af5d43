#include "cli/common/table_settings.hpp"

#include "cli/common/setup.hpp"
#include "engine/base/json.hpp"

namespace wordhall::cli {

Result<protocol::request::TableSettings> table_settings(std::span<const std::string_view> words) {
  protocol::request::TableSettings settings;
  Json changes = Json::object();
  for (const std::string_view word : words) {
    if (word == "private" || word == "public") {
      changes["private"] = word == "private";
    } else if (word == "family") {
      for (const std::string_view setting : kFamilySettings)
        WH_TRY(apply_setting(changes, setting));
    } else if (word.find('=') == std::string_view::npos) {
      settings.rules = {json::line(WH_TRY(load_preset(std::string(word))))};
    } else {
      WH_TRY(apply_setting(changes, word));
    }
  }
  // These two are the table's rather than the preset's.
  if (changes.contains("seats"))
    settings.seats = WH_TRY(json::integer(changes, "seats", 1, kMaxPlayers));
  if (changes.contains("private")) settings.is_private = WH_TRY(json::boolean(changes, "private"));
  changes.erase("seats");
  changes.erase("private");
  if (!changes.empty()) settings.set = {json::line(changes)};
  return settings;
}

}  // namespace wordhall::cli
