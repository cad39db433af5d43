#include "cli/common/event_defaults.hpp"

#include <fmt/chrono.h>

#include "cli/common/preferences.hpp"

namespace wordhall::cli {

club::Author author_now(const std::string& name) {
  const std::string own = name.empty() ? Preferences::load().value_or(Preferences()).name : name;
  return {.name = own.empty() ? "director" : own, .time = std::time(nullptr)};
}

club::Settings fresh_settings(const Path& path, club::Settings settings) {
  std::ignore = settings.set("title", path.stem().string());
  settings.date = fmt::format("{:%F}", fmt::localtime(std::time(nullptr)));
  return settings;
}

}  // namespace wordhall::cli
