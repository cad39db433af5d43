#include "cli/common/preferences.hpp"

#include "bots/levels/strategy.hpp"
#include "cli/common/setup.hpp"
#include "engine/base/json.hpp"
#include "engine/boggle/dice.hpp"
#include "platform/places.hpp"

namespace wordhall::cli {
namespace {

constexpr int kPreferencesVersion = 1;

template <class AnyPreferences, class Visit>
void for_each_preference(AnyPreferences& preferences, Visit visit) {
  visit("name", preferences.name);
  visit("host", preferences.address.host);
  visit("port", preferences.address.port, 1, UINT16_MAX);
  visit("language", preferences.language);
  visit("country", preferences.country);
  visit("dict", preferences.dictionary);
  visit("tiles", preferences.tiles);
  visit("rules", preferences.rules);
  visit("set", preferences.settings);
  visit("level", preferences.level);
  auto& boggle = preferences.boggle;
  visit("boggle_size", boggle.size, boggle::kSmallestRoll, boggle::kLargestRoll);
  visit("boggle_min_length", boggle.options.min_length, 3, 6);
  visit("boggle_wrap", boggle.options.wrap);
  visit("boggle_dice", boggle.dice, boggle::kDice);
  visit("boggle_scoring", boggle.options.scoring, boggle::kScorings);
  visit("boggle_seconds", boggle.seconds, 0, kLongestBoggleSeconds);
  visit("boggle_shading", boggle.shading);
  visit("boggle_familiar", boggle.familiar);
}

Result<> read_preferences(const Json& file, Preferences& preferences) {
  std::vector<std::string_view> keys;
  Result<> outcome;
  for_each_preference(preferences, [&]<class Value>(const char* key, Value& value, auto... limits) {
    keys.emplace_back(key);
    if (!file.contains(key) || !outcome) return;
    const auto keep = [&](const auto& read) { value = static_cast<Value>(read); };
    if constexpr (std::is_enum_v<Value>) {
      outcome =
          json::string(file, key)
              .and_then([&](const std::string& name) { return (limits.parse(key, name), ...); })
              .map(keep);
    } else if constexpr (sizeof...(limits) > 0) {
      outcome = json::integer(file, key, limits...).map(keep);
    } else if constexpr (std::is_same_v<Value, bool>) {
      outcome = json::boolean(file, key).map(keep);
    } else if constexpr (std::is_same_v<Value, std::string>) {
      outcome = json::string(file, key).map(keep);
    } else {
      outcome = json::strings(file, key).map(keep);
    }
  });
  WH_TRY(json::check_format(file, kPreferencesVersion, UnknownKeys::kRefuse, keys));
  return outcome;
}

Result<Path> preferences_path() { return WH_TRY(config_folder()) / "settings.json"; }

}  // namespace

Result<Preferences> Preferences::load() {
  Preferences preferences{.name = environment("USER")};
  if (const std::string locale = environment("LANG");
      locale.size() >= 5 && locale[2] == '_') {  // en_GB.UTF-8
    preferences.language = locale.substr(0, 2);
    preferences.country = locale.substr(3, 2);
  }
  const auto path = preferences_path();
  if (std::error_code ignored; !path || !std::filesystem::exists(*path, ignored))
    return preferences;
  const Result<> read = read_json_file(*path).and_then([&](const Json& file) {
    return located(path->string(), read_preferences(file, preferences));
  });
  if (!read) return fail("bad-settings", "{}; mend that file or delete it", read.error().message);
  return preferences;
}

Result<Path> Preferences::save() const {
  Preferences saved = *this;
  if (!name.empty()) saved.name = WH_TRY(protocol::check_nick(name));
  saved.level = kLevels.name(WH_TRY(kLevels.parse("the level", level)));
  WH_TRY(Setup({.dictionary = dictionary, .tiles = tiles, .rules = rules, .settings = settings})
             .rules());
  // They will be used from other folders.
  saved.dictionary = lasting_dictionary_name(dictionary);
  if (names_file(tiles)) saved.tiles = std::filesystem::absolute(tiles);
  if (names_file(rules)) saved.rules = std::filesystem::absolute(rules);
  for (std::string& setting : saved.settings) {
    const std::size_t value = setting.find('=') + 1;
    if (names_file(setting.substr(value)))
      setting =
          setting.substr(0, value) + std::filesystem::absolute(setting.substr(value)).string();
  }

  Json file = {{"version", kPreferencesVersion}};
  for_each_preference(saved, [&]<class Value>(const char* key, const Value& value,
                                              [[maybe_unused]] auto... limits) {
    if constexpr (std::is_enum_v<Value>) {
      file[key] = (limits.name(value), ...);
    } else {
      file[key] = value;
    }
  });
  Path path = WH_TRY(preferences_path());
  WH_TRY(prepare_private_folder(path.parent_path()));
  WH_TRY(write_file(path, file.dump(2, ' ', false, Json::error_handler_t::replace) + '\n'));
  return path;
}

}  // namespace wordhall::cli
