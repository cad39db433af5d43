#include "cli/common/setup.hpp"

#include "bots/training/course.hpp"
#include "cli/common/output.hpp"
#include "engine/base/corpus.hpp"
#include "engine/base/json.hpp"
#include "engine/base/text.hpp"
#include "engine/formats/cgp.hpp"
#include "engine/formats/klv.hpp"
#include "engine/formats/preset.hpp"
#include "platform/dictionary_files.hpp"

namespace wordhall::cli {
namespace {

Result<Json> load_named(std::string_view folder, const std::string& name_or_path) {
  return names_file(name_or_path) ? read_json_file(name_or_path)
                                  : corpus::load(folder, name_or_path);
}

// Replaces a preset's board and tile file names, which are relative to `folder`, by their content.
Result<> inline_files(Json& preset, const Path& folder) {
  for (const char* key : {"board", "tiles"}) {
    const Json name = preset.value(key, Json());
    if (!name.is_string() || !names_file(name.get<std::string>())) continue;
    preset[key] = WH_TRY(read_json_file(folder / name.get<std::string>()));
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
  std::string key = text::lower(text::trim(setting.substr(0, equals)));
  std::ranges::replace(key, '-', '_');
  const std::string_view value = text::trim(setting.substr(equals + 1));
  const auto number = text::to_int(value);
  preset[key] = number ? Json(*number) : Json(value);
  if (const std::string word = text::lower(value); word == "true" || word == "false")
    preset[key] = word == "true";
  return inline_files(preset, {});
}

Result<Json> load_preset(const std::string& name_or_path) {
  Json preset = WH_TRY(load_named("rules", name_or_path));
  WH_TRY(inline_files(preset, Path(name_or_path).parent_path()));
  return preset;
}

Result<> check_crossword(const Rules& rules) {
  if (rules.game == GameKind::kCrossword) return {};
  return fail("usage", "this command is for crossword rules, unlike {}", rules.name);
}

Result<TileSet> load_tiles(const std::string& name_or_path) {
  const Json tiles = WH_TRY(load_named("tiles", name_or_path.empty() ? "english" : name_or_path));
  return located(name_or_path, TileSet::from_json(tiles));
}

Result<Json> Setup::chosen_preset() const {
  Json preset = Json::object();
  if (!flags_.rules.empty()) preset = WH_TRY(load_preset(flags_.rules));
  if (!flags_.tiles.empty()) preset["tiles"] = WH_TRY(load_tiles(flags_.tiles)).to_json();
  for (const std::string& setting : flags_.settings) WH_TRY(apply_setting(preset, setting));
  if (flags_.rules.empty()) preset.emplace("name", kDefaultPreset);
  return preset;
}

Result<std::shared_ptr<const Rules>> Setup::rules(const Variant& variant) {
  if (last_rules_.second && last_rules_.first == variant) return last_rules_.second;
  const TileSet tiles = WH_TRY(usual_tiles());
  Json preset = WH_TRY(chosen_preset());
  WH_TRY(adopt_variant(preset, variant, tiles));
  const std::string place = names_file(flags_.rules) ? flags_.rules : "rules";
  last_rules_ = {variant, std::make_shared<const Rules>(
                              WH_TRY(located(place, rules_from_json(preset, tiles))))};
  return last_rules_.second;
}

Result<Path> Setup::dictionary_path() const {
  return flags_.dictionary.empty() ? default_dictionary_path() : Path(flags_.dictionary);
}

// A compiled dictionary opens at once. A list has to wait until its tiles are known.
Result<> Setup::open_dictionary() {
  if (dictionary_file_) return {};
  const Path path = WH_TRY(dictionary_path());
  const Blob file = placed(WH_TRY(read_file(path, kMaxDictionaryBytes)));
  if (is_compiled_dictionary(path, file))
    lexicon_ = WH_TRY(located(path.string(), Lexicon::open(file)));
  dictionary_file_ = file;
  return {};
}

Result<TileSet> Setup::usual_tiles() {
  WH_TRY(open_dictionary());
  if (flags_.tiles.empty() && lexicon_ && !compiled_here_) return lexicon_->tiles();
  return load_tiles(flags_.tiles);
}

Result<Lexicon> Setup::lexicon() { return lexicon(WH_TRY(usual_tiles())); }

Result<Lexicon> Setup::lexicon(const TileSet& tiles) {
  WH_TRY(open_dictionary());
  if (lexicon_ && lexicon_->alphabet().same_letters(tiles.alphabet())) return *lexicon_;
  if (lexicon_ && !compiled_here_) {
    return fail("wrong-tiles",
                "the dictionary {} is for {} tiles, not {}; name another with --dict",
                lexicon_->name(), lexicon_->tiles().name(), tiles.name());
  }
  const Path path = WH_TRY(dictionary_path());
  Lexicon compiled = WH_TRY(compile_cached(path, dictionary_file_.value_or(Blob()), tiles, remark));
  if (use_ == Use::kLongSearch) compiled = WH_TRY(Lexicon::open(placed(Blob({}, compiled.file()))));
  lexicon_ = compiled;
  compiled_here_ = true;
  return compiled;
}

Result<Values> Setup::values(const TileSet& tiles, const Lexicon& lexicon) const {
  const auto place = [&](const Blob& file) { return flags_.leaves.empty() ? placed(file) : file; };
  return with_given_values(builtin_values(tiles, lexicon, place), tiles);
}

Result<> Setup::check_values(const TileSet& tiles) const {
  WH_TRY(with_given_values({}, tiles));
  return {};
}

Result<Values> Setup::with_given_values(Values values, const TileSet& tiles) const {
  if (flags_.leaves.empty()) return values;
  const Blob file = placed(WH_TRY(read_file(flags_.leaves, kMaxLeavesBytes)));
  values.is_builtin = false;
  values.leaves = std::make_shared<const KlvLeaves>(
      WH_TRY(located(flags_.leaves, KlvLeaves::open(file, tiles))));
  const Path model = training::model_path(flags_.leaves);
  if (std::error_code ignored; !std::filesystem::exists(model, ignored)) return values;
  const Json saved = WH_TRY(read_json_file(model));
  // Other programs keep their own notes under such names.
  if (!saved.contains("course")) return values;
  if (const auto trained = json::string(saved, "tiles"); trained && *trained != tiles.name()) {
    remark(fmt::format("{} was trained for {} tiles, not {}; `wordhall train` makes better values",
                       flags_.leaves, *trained, tiles.name()));
  }
  values.model = WH_TRY(located(model.string(), PositionModel::from_json(saved)));
  return values;
}

Result<Setup::Puzzle> Setup::read_position(std::string_view cgp) {
  Puzzle puzzle{.rules = WH_TRY(rules(WH_TRY(cgp_variant(cgp))))};
  WH_TRY(check_crossword(*puzzle.rules));
  puzzle.position = WH_TRY(parse_cgp(cgp, *puzzle.rules));
  return puzzle;
}

Result<Setup::Game> Setup::read_record(const std::string& path, const std::string& encoding) {
  if (path.starts_with('#') && !std::filesystem::exists(path)) {
    return fail("usage", "- reads file names; to pipe in a record, name /dev/stdin instead");
  }
  const Blob file = WH_TRY(read_file(path, kMaxRecordBytes));
  auto [record, warnings] = WH_TRY(located(path, gcg::read(file.bytes(), encoding)));
  auto its_rules = WH_TRY(located(path, rules(record.variant)));
  return Game{
      .record = std::move(record), .warnings = std::move(warnings), .rules = std::move(its_rules)};
}

Result<Lexicon> Setup::lexicon_for_record(const Rules& rules) {
  Lexicon found = WH_TRY(lexicon(rules.tiles));
  if (!flags_.dictionary.empty() || rules.tiles.name().starts_with(found.tiles().name()))
    return found;
  return fail("wrong-tiles", "the game has {} tiles; name its dictionary with --dict",
              rules.tiles.name());
}

}  // namespace wordhall::cli
