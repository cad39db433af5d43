#include "cli/common/data_files.hpp"

#include "bots/training/course.hpp"
#include "cli/common/output.hpp"
#include "engine/base/corpus.hpp"
#include "engine/base/json.hpp"
#include "engine/base/text.hpp"
#include "engine/evaluation/fitted_leaves.hpp"
#include "engine/formats/equipment_text.hpp"
#include "engine/formats/klv.hpp"
#include "engine/formats/leave_list.hpp"
#include "engine/net/value_net.hpp"
#include "engine/tiles/language.hpp"

namespace wordhall::cli {
namespace {

bool looks_like_json(std::string_view text) { return text::trim(text).starts_with('{'); }

// `key` is "board" or "tiles".
Result<Json> read_equipment(std::string_view key, const Path& path) {
  const Blob file = WH_TRY(read_file(path, kMegabyte));
  const auto read = [&](const std::string& text) {
    if (looks_like_json(text) || path.extension() == ".json") return json::parse_object(text);
    return (key == "board" ? board_from_layout : tile_set_from_table)(text, path.stem().string());
  };
  return located(path.string(), text::decode(file.bytes()).and_then(read));
}

Result<std::shared_ptr<const Leaves>> read_leaves(const Blob& file, const TileSet& tiles) {
  // A KLV2 begins with a count that is far below 2 to the 24th.
  const bool is_binary = file.bytes().substr(0, 4).find('\0') != std::string_view::npos;
  if (is_binary) return std::make_shared<const KlvLeaves>(WH_TRY(KlvLeaves::open(file, tiles)));
  const std::string text = WH_TRY(coded("bad-leaves", text::decode(file.bytes())));
  if (!looks_like_json(text))
    return std::make_shared<const ListedLeaves>(WH_TRY(ListedLeaves::read(text, tiles)));
  const Json model = WH_TRY(coded("bad-leaves", json::parse_object(text)));
  if (!model.contains("leave_weights"))
    return fail("bad-leaves", "this JSON holds no leaves; name the KLV2 file beside it");
  return std::make_shared<const FittedLeaves>(WH_TRY(FittedLeaves::from_json(model, tiles)));
}

// Replaces a preset's board and tile file names, which are relative to `folder`, by their content.
Result<> inline_files(Json& preset, const Path& folder) {
  for (const char* key : {"board", "tiles"}) {
    const Json name = preset.value(key, Json());
    if (!name.is_string() || !names_file(name.get<std::string>())) continue;
    preset[key] = WH_TRY(read_equipment(key, folder / name.get<std::string>()));
  }
  return {};
}

}  // namespace

Result<> apply_setting(Json& preset, std::string_view setting) {
  const std::size_t equals = setting.find('=');
  if (equals == std::string_view::npos) {
    return fail("usage", "--set takes KEY=VALUE, such as bingo_bonus=35, not {}",
                text::quote(setting));
  }
  const std::string_view typed = text::trim(setting.substr(0, equals));
  const std::string_view nick = typed.substr(0, typed.rfind('.') + 1);
  std::string key = text::lower(typed.substr(nick.size()));
  std::ranges::replace(key, '-', '_');
  key.insert(0, nick);
  const std::string_view value = text::trim(setting.substr(equals + 1));
  const auto number = text::to_int(value);
  preset[key] = number ? Json(*number) : Json(value);
  if (const std::string word = text::lower(value); word == "true" || word == "false")
    preset[key] = word == "true";
  return inline_files(preset, {});
}

Result<Json> load_preset(const std::string& name_or_path) {
  Json preset = WH_TRY(names_file(name_or_path) ? read_json_file(name_or_path)
                                                : corpus::load("rules", name_or_path));
  WH_TRY(inline_files(preset, Path(name_or_path).parent_path()));
  return preset;
}

Result<TileSet> load_tiles(const std::string& name_or_path) {
  if (!names_file(name_or_path)) {
    const Language* language = language_named(name_or_path.empty() ? "english" : name_or_path);
    return TileSet::builtin(language != nullptr ? language->tiles : name_or_path);
  }
  const Json tiles = WH_TRY(read_equipment("tiles", name_or_path));
  return located(name_or_path, TileSet::from_json(tiles));
}

Result<Values> values_from(const Path& path, const Blob& file, const TileSet& tiles,
                           const PositionModel& usual_model) {
  Values values{.model = usual_model};
  values.leaves = WH_TRY(located(path.string(), read_leaves(file, tiles)));
  const Path model = training::model_path(path);
  if (std::error_code ignored; model == path || !std::filesystem::exists(model, ignored))
    return values;
  const Json saved = WH_TRY(read_json_file(model));
  // Other programs keep their own notes under such names.
  if (!saved.contains("course") || saved.contains("leave_weights")) return values;
  if (const auto trained = json::string(saved, "tiles"); trained && *trained != tiles.name()) {
    remark(fmt::format("{} was trained for {} tiles, not {}; `wordhall train` makes better values",
                       path.string(), *trained, tiles.name()));
  }
  values.model = WH_TRY(located(model.string(), PositionModel::from_json(saved)));
  return values;
}

Result<std::shared_ptr<const ValueNet>> load_net(const std::string& path) {
  if (text::lower(path) == "none") return nullptr;
  if (text::lower(Path(path).extension().string()) == ".klv2")
    return fail("bad-net", "{} holds leave values, not a value net; give it to --leaves", path);
  ValueNet net =
      WH_TRY(located(path, ValueNet::open(WH_TRY(read_file(path, ValueNet::kMaxBytes)))));
  WH_TRY(located(path, net.check_for_damage()));
  return std::make_shared<const ValueNet>(std::move(net));
}

}  // namespace wordhall::cli
