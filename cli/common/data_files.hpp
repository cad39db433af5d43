#pragma once

#include <string>

#include "engine/evaluation/values.hpp"
#include "platform/files.hpp"

// What the flags --tiles, --rules, --set, --leaves and --net name.
namespace wordhall::cli {

// Built-in names have neither sign.
inline bool names_file(std::string_view name) {
  return name.find_first_of("./") != std::string_view::npos;
}

// A built-in name or a file; English if it is empty.
Result<TileSet> load_tiles(const std::string& name_or_path);

// Likewise. Board and tile files that it names are read into it, as they are by `apply_setting`.
Result<Json> load_preset(const std::string& name_or_path);
// `setting` is KEY=VALUE.
Result<> apply_setting(Json& preset, std::string_view setting);

// The leaves of that file, with the model beside it or else `usual_model`.
Result<Values> values_from(const Path& path, const Blob& file, const TileSet& tiles,
                           const PositionModel& usual_model);
// Null if it is "none".
Result<std::shared_ptr<const ValueNet>> load_net(const std::string& path);

}  // namespace wordhall::cli
