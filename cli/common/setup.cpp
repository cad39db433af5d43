#include "cli/common/setup.hpp"

#include "bots/evaluation/net_evaluator.hpp"
#include "cli/common/output.hpp"
#include "cli/common/tile_notices.hpp"
#include "engine/base/json.hpp"
#include "engine/base/text.hpp"
#include "engine/formats/cgp.hpp"
#include "engine/formats/gcg_decisions.hpp"
#include "engine/formats/preset.hpp"
#include "platform/dictionary_files.hpp"

namespace wordhall::cli {
namespace {

bool variant_names_tiles(const Variant& variant) {
  return !variant.tiles.empty() || !variant.own_tiles.empty() ||
         language_of_lexicon(variant.lexicon) != nullptr;
}

// Other programs do not say so.
bool has_largest_racks(const gcg::Record& record, const Rules& rules) {
  const auto largest = std::ranges::count_if(record.turns, [&](const gcg::Turn& turn) {
    return rules.alphabet().read_rack(turn.rack).value_or(Rack()).size() == kLargestRack;
  });
  return largest > 2 && 2 * largest > std::ssize(record.turns);
}

}  // namespace

Result<> check_crossword(const Rules& rules) {
  if (rules.game == GameKind::kCrossword) return {};
  return fail("usage", "this command is for crossword rules, unlike {}", rules.name);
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
  if (const Json named = preset.value("tiles", Json());
      !flags_name_tiles() && named.is_string() && !TileSet::builtin(named.get<std::string>())) {
    return fail("bad-rules", "the tiles {} are not built in; name their file with --tiles",
                text::quote(named.get<std::string>()));
  }
  const std::string place = names_file(flags_.rules) ? flags_.rules : "rules";
  last_rules_ = {variant, std::make_shared<const Rules>(
                              WH_TRY(located(place, rules_from_json(preset, tiles))))};
  return last_rules_.second;
}

void Setup::tell(const std::string& notice) {
  if (!notice.empty() && !is_quiet_ && told_.insert(notice).second) remark(notice);
}

// A compiled dictionary opens at once. A list has to wait until its tiles are known.
Result<> Setup::open_dictionary() {
  if (dictionary_file_) return {};
  source_ = WH_TRY(DictionarySource::find(flags_.dictionary));
  const Blob file = placed(WH_TRY(read_file(source_.path, kMaxDictionaryBytes)));
  is_compiled_ = is_compiled_dictionary(source_.path, file);
  if (is_compiled_) lexicon_ = WH_TRY(located(source_.path.string(), Lexicon::open(file)));
  dictionary_file_ = file;
  return {};
}

Result<TileSet> Setup::usual_tiles() {
  WH_TRY(open_dictionary());
  if (!flags_.tiles.empty()) return load_tiles(flags_.tiles);
  if (lexicon_ && is_compiled_) return lexicon_->tiles();
  return load_tiles(source_.language != nullptr ? source_.language->tiles : "");
}

Result<Lexicon> Setup::lexicon() { return lexicon(WH_TRY(usual_tiles())); }

Result<Lexicon> Setup::lexicon(const TileSet& tiles) {
  WH_TRY(open_dictionary());
  if (!lexicon_ || !lexicon_->alphabet().same_letters(tiles.alphabet())) {
    if (lexicon_ && is_compiled_) {
      const Language* language = language_named(tiles.name());
      return fail("wrong-tiles",
                  "the dictionary {} is for {} tiles, not {}; name another with --dict{}",
                  lexicon_->name(), lexicon_->tiles().name(), tiles.name(),
                  language != nullptr ? ", as in --dict " + language->name : "");
    }
    lexicon_ = WH_TRY(compile_list(tiles));
  }
  Lexicon found = lexicon_.value_or(Lexicon());
  if (std::exchange(tiles_checked_, tiles.name()) != tiles.name())
    tell(mismatch_of(tiles, found, source_));
  if (!asked_lexicon_.empty() && !are_same_lexicon(asked_lexicon_, found.name())) {
    tell(fmt::format(
        "the position asks for the lexicon {}, but {} is in use; name that list with --dict",
        text::quote(asked_lexicon_), found.name()));
  }
  return found;
}

Result<Lexicon> Setup::compile_list(const TileSet& tiles) {
  Lexicon compiled =
      WH_TRY(compile_cached(source_, dictionary_file_.value_or(Blob()), tiles, remark));
  if (use_ == Use::kLongSearch) compiled = WH_TRY(Lexicon::open(placed(Blob({}, compiled.file()))));
  if (!flags_name_tiles() && source_.system_list == nullptr && !is_english(compiled) &&
      !variant_names_tiles(last_rules_.first)) {
    tell(tiles_taken_for(source_, tiles));
  }
  return compiled;
}

bool Setup::flags_name_tiles() const {
  return !flags_.tiles.empty() || chosen_preset().value_or(Json::object()).contains("tiles");
}

Result<Values> Setup::values(const TileSet& tiles, const Lexicon& lexicon) const {
  Values values;
  if (flags_.leaves.empty()) {
    values = builtin_values(tiles, lexicon, [&](const Blob& file) { return placed(file); });
  } else {
    const Blob file = placed(WH_TRY(read_file(flags_.leaves, kMaxLeavesBytes)));
    values = WH_TRY(values_from(flags_.leaves, file, tiles, builtin_model(lexicon)));
  }
  if (!flags_.net.empty()) values.net = WH_TRY(load_net(flags_.net));
  return values;
}

void Setup::tell_if_no_net(const Values& values, const Rules& rules, int players) {
  if (!values.net && !flags_.net.empty()) return;  // It was asked to do without.
  if (const auto notice = no_net_notice(values, rules, players))
    tell(*notice + (players == 2 ? "; --net takes one of your own (docs/strength.md)" : ""));
}

Result<Setup::Puzzle> Setup::read_position(std::string_view cgp) {
  const Variant variant = WH_TRY(cgp_variant(cgp));
  Puzzle puzzle{.rules = WH_TRY(rules(variant))};
  WH_TRY(check_crossword(*puzzle.rules));
  const Result<Position> position = parse_cgp(cgp, *puzzle.rules);
  if (!position && position.error().message.find("of this tile set") != std::string::npos) {
    return fail(position.error().code, "{}; the tiles are {}, and --tiles names others",
                position.error().message, puzzle.rules->tiles.name());
  }
  puzzle.position = WH_TRY(position);
  asked_lexicon_ = variant.lexicon;
  if (!variant.lexicon.empty()) tell_if_assumed(variant, *puzzle.rules, "the position");
  return puzzle;
}

void Setup::tell_if_assumed(const Variant& variant, const Rules& rules, std::string_view what) {
  const bool dictionary_says =
      !flags_.dictionary.empty() && (is_compiled_ || source_.language != nullptr);
  if (variant_names_tiles(variant) || dictionary_says || flags_name_tiles()) return;
  tell(fmt::format(
      "{} does not say which tiles it has, so {} ones are assumed; --tiles names others", what,
      rules.tiles.name()));
}

Result<Setup::Game> Setup::read_record(const std::string& path, const std::string& encoding) {
  if (path.starts_with('#') && !std::filesystem::exists(path)) {
    return fail("usage", "- reads file names; to pipe in a record, name /dev/stdin instead");
  }
  const Blob file = WH_TRY(read_file(path, kMaxRecordBytes));
  auto [record, warnings] = WH_TRY(located(path, gcg::read(file.bytes(), encoding)));
  Variant variant = WH_TRY(located(path, gcg::variant_of(record)));
  auto its_rules = WH_TRY(located(path, rules(variant)));
  if (!variant.rack_size && has_largest_racks(record, *its_rules)) {
    variant.rack_size = kLargestRack;
    its_rules = WH_TRY(located(path, rules(variant)));
  }
  for (const gcg::Turn& turn : record.turns) {
    if (turn.kind != gcg::Kind::kPlay) continue;
    WH_TRY(coded("bad-gcg", located(fmt::format("{}: line {}", path, turn.line),
                                    check_letters(turn.tiles, its_rules->tiles))));
  }
  tell_if_assumed(variant, *its_rules, "a record");
  return Game{.record = std::move(record),
              .warnings = std::move(warnings),
              .rules = std::move(its_rules),
              .file = file};
}

Result<Lexicon> Setup::lexicon_for_record(const Rules& rules) {
  WH_TRY(open_dictionary());
  if (flags_.dictionary.empty() && lexicon_ &&
      !rules.tiles.name().starts_with(lexicon_->tiles().name())) {
    return fail("wrong-tiles", "the game has {} tiles; name its dictionary with --dict",
                rules.tiles.name());
  }
  return lexicon(rules.tiles);
}

}  // namespace wordhall::cli
