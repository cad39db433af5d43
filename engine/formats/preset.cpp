#include "engine/formats/preset.hpp"

#include "engine/base/choice.hpp"
#include "engine/base/corpus.hpp"
#include "engine/base/json.hpp"
#include "engine/base/text.hpp"

namespace wordhall {
namespace {

constexpr int kPresetVersion = 1;
constexpr Choices<EndRacks, 3> kEndRacks{{"transfer", "double", "ignore"}};
constexpr Choices<WordCheck, 1> kWordChecks{{"speller"}};

template <class Part>
Result<Part> named_or_inline(const Json& preset, const char* key, UnknownKeys unknown) {
  const Json& value = preset.at(key);
  if (value.is_string()) {
    auto part = located(key, Part::builtin(value.get<std::string>()));
    if (!part) part.error().message += fmt::format("; for your own, use --set {}=FILE.json", key);
    return part;
  }
  const Json* object = WH_TRY(json::child(preset, key));
  return located(key, Part::from_json(*object, unknown));
}

// A language may have a set of its own for a board, as english has english_super.
Json suited_tiles(const std::string& language, const BoardLayout& layout, const Json& otherwise) {
  const std::string suited = language + '_' + layout.name();
  return corpus::load("tiles", suited) ? Json(suited) : otherwise;
}

Result<Rules> read_rules(const Json& given, const TileSet& usual_tiles, UnknownKeys unknown) {
  WH_TRY(json::check_format(
      given, kPresetVersion, unknown,
      {"name", "board", "tiles", "min_players", "max_players", "rack_size", "bingo_bonus",
       "exchange_minimum", "scoreless_rounds", "end_racks", "word_check"}));
  Json preset = WH_TRY(corpus::load("rules", kDefaultPreset));
  preset["name"] = "custom";
  preset.update(given);

  Rules rules;
  rules.name = text::printable(WH_TRY(json::string(preset, "name")));
  rules.layout = WH_TRY(named_or_inline<BoardLayout>(preset, "board", unknown));
  if (!preset.contains("tiles"))
    preset["tiles"] = suited_tiles(usual_tiles.name(), rules.layout, usual_tiles.to_json());
  rules.tiles = WH_TRY(named_or_inline<TileSet>(preset, "tiles", unknown));
  rules.min_players = WH_TRY(json::integer(preset, "min_players", 1, kMaxPlayers));
  rules.max_players = WH_TRY(json::integer(preset, "max_players", rules.min_players, kMaxPlayers));
  rules.rack_size = WH_TRY(json::integer(preset, "rack_size", 2, kMaxRackSize));
  rules.bingo_bonus = WH_TRY(json::integer(preset, "bingo_bonus", 0, 1000));
  rules.exchange_minimum = WH_TRY(json::integer(preset, "exchange_minimum", 1, TileSet::kMaxTiles));
  rules.scoreless_rounds = WH_TRY(json::integer(preset, "scoreless_rounds", 1, 100));
  rules.end_racks = WH_TRY(kEndRacks.parse("end_racks", WH_TRY(json::string(preset, "end_racks"))));
  rules.word_check =
      WH_TRY(kWordChecks.parse("word_check", WH_TRY(json::string(preset, "word_check"))));
  if (rules.tiles.counts().total() < rules.max_players * rules.rack_size) {
    return fail("", "{} tiles cannot fill {} racks of {}; add tiles or lower max_players",
                rules.tiles.counts().total(), rules.max_players, rules.rack_size);
  }
  return rules;
}

}  // namespace

Result<Rules> rules_from_json(const Json& preset, const TileSet& usual_tiles, UnknownKeys unknown) {
  return coded("bad-rules", read_rules(preset, usual_tiles, unknown));
}

Result<Rules> builtin_rules(std::string_view name, const TileSet& usual_tiles) {
  return rules_from_json(WH_TRY(corpus::load("rules", name)), usual_tiles);
}

Result<> adopt_variant(Json& preset, const Variant& variant, const TileSet& usual_tiles) {
  const std::string game_type = text::lower(variant.game_type);
  if (game_type.starts_with("wordsmog")) {
    return fail("bad-rules", "WordSmog, where any anagram counts, is not supported");
  }
  if (variant.bingo_bonus) preset.emplace("bingo_bonus", *variant.bingo_bonus);
  if (variant.exchange_minimum) preset.emplace("exchange_minimum", *variant.exchange_minimum);

  std::string board = variant.board;
  if (board.empty() && game_type.ends_with("_super")) board = "super";
  if (board.empty() && variant.rows) {
    if (const auto layout = BoardLayout::builtin_of_size(*variant.rows)) board = layout->name();
  }
  if (!board.empty()) preset.emplace("board", board);

  const std::string tiles = text::lower(variant.tiles);
  if (!tiles.empty() && tiles != text::lower(usual_tiles.name())) {
    preset.emplace("tiles",
                   suited_tiles(tiles, BoardLayout::builtin(board).value_or(BoardLayout()), tiles));
  }
  return {};
}

Json to_json(const Rules& rules) {
  return {{"version", kPresetVersion},
          {"name", rules.name},
          {"min_players", rules.min_players},
          {"max_players", rules.max_players},
          {"rack_size", rules.rack_size},
          {"bingo_bonus", rules.bingo_bonus},
          {"exchange_minimum", rules.exchange_minimum},
          {"scoreless_rounds", rules.scoreless_rounds},
          {"end_racks", kEndRacks.name(rules.end_racks)},
          {"word_check", kWordChecks.name(rules.word_check)},
          {"board", rules.layout.to_json()},
          {"tiles", rules.tiles.to_json()}};
}

}  // namespace wordhall
