#include "platform/places.hpp"

#include <cstdlib>

namespace wordhall {
namespace {

Result<Path> user_folder(const char* variable, const char* below_home) {
  Path base = environment(variable);
  if (!base.is_absolute()) base = Path(environment("HOME")) / below_home;
  if (!base.is_absolute()) return fail("cannot-write", "neither {} nor HOME is set", variable);
  return base / "wordhall";
}

Result<Path> made(const Path& folder) {
  WH_TRY(prepare_folder(folder));
  return folder;
}

}  // namespace

std::string environment(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

Path executable_path() { return std::filesystem::read_symlink("/proc/self/exe"); }

Result<Path> cache_folder() { return user_folder("XDG_CACHE_HOME", ".cache").and_then(made); }

Result<Path> data_folder() { return user_folder("XDG_DATA_HOME", ".local/share").and_then(made); }

Result<Path> config_folder() { return user_folder("XDG_CONFIG_HOME", ".config"); }

Result<Path> shipped_file(std::string_view name) {
  const Path home = executable_path().parent_path();
  const Path built = home / "share/wordhall" / name;
  for (const Path& path : {built, home / WORDHALL_DATA_FROM_BIN / name}) {
    std::error_code ignored;
    if (std::filesystem::exists(path, ignored)) return path;
  }
  return fail("cannot-read", "{} is missing", built.string());
}

}  // namespace wordhall
