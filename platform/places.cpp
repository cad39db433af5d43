#include "platform/places.hpp"

#include <cstdlib>

#include "engine/base/text.hpp"

namespace wordhall {
namespace {

constexpr const char* kRunningProgram = "/proc/self/exe";

Result<Path> user_folder(const char* variable, const char* below_home) {
  Path base = environment(variable);
  if (!base.is_absolute()) base = Path(environment("HOME")) / below_home;
  if (!base.is_absolute()) return fail("cannot-write", "neither {} nor HOME is set", variable);
  return base / "wordhall";
}

Result<Path> made(const Path& folder) {
  WH_TRY(prepare_private_folder(folder));
  return folder;
}

}  // namespace

std::string environment(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

Path executable_path() {
  // The real name is better while it lasts, since `ps` shows it.
  std::error_code ignored;
  const Path named = std::filesystem::read_symlink(kRunningProgram, ignored);
  return std::filesystem::equivalent(named, kRunningProgram, ignored) ? named : kRunningProgram;
}

Result<Path> cache_folder() { return user_folder("XDG_CACHE_HOME", ".cache").and_then(made); }

Result<Path> data_folder() { return user_folder("XDG_DATA_HOME", ".local/share").and_then(made); }

Result<Path> config_folder() { return user_folder("XDG_CONFIG_HOME", ".config"); }

std::optional<Path> system_file(std::string_view name) {
  const std::string folders = environment("XDG_DATA_DIRS") + ":/usr/local/share:/usr/share";
  for (const Path folder : text::split(folders, ':')) {
    std::error_code ignored;
    if (folder.is_absolute() && std::filesystem::exists(folder / name, ignored))
      return folder / name;
  }
  return {};
}

Result<Path> shipped_file(std::string_view name) {
  const Path home = std::filesystem::read_symlink(kRunningProgram).parent_path();
  const Path built = home / "share/wordhall" / name;
  for (const Path& path : {built, home / WORDHALL_DATA_FROM_BIN / name}) {
    std::error_code ignored;
    if (std::filesystem::exists(path, ignored)) return path;
  }
  return fail("cannot-read", "{} is missing", built.string());
}

}  // namespace wordhall
