#include "engine/formats/preset.hpp"

#include "engine/base/choice.hpp"
#include "engine/base/corpus.hpp"
#include "engine/base/json.hpp"
#include "engine/base/overloaded.hpp"
#include "engine/base/text.hpp"
#include "engine/boggle/dice.hpp"
#include "engine/tiles/language.hpp"

namespace wordhall {
namespace {

constexpr int kPresetVersion = 1;
constexpr int kMostHandicaps = 32;
constexpr Choices<EndRacks, 3> kEndRacks{{"transfer", "double", "ignore"}};
constexpr Choices<WordCheck, 5> kWordChecks{
    {"speller", "approve", "poll", "takeback", "challenge"}};
constexpr Choices<ChallengeJudge, 2> kJudges{{"dictionary", "poll"}};
constexpr Choices<ChallengePenalty, 3> kPenalties{{"none", "points", "turn"}};
constexpr Choices<Start, 4> kStarts{{"full", "owner", "agreed", "answered"}};
constexpr Choices<Leaver, 3> kLeavers{{"keeps_seat", "removed", "ends_game"}};
constexpr Choices<ClockKind, 3> kClocks{{"none", "turn", "game"}};

// Every plain setting with its limits, listed once for reading and for writing.
template <class AnyRules, class Visit>
void for_each_setting(AnyRules& rules, Visit visit) {
  constexpr int kMonth = 31 * 24 * 3600;
  visit("game", rules.game, kGameKinds);
  visit("min_players", rules.min_players, 1, kMaxPlayers);
  visit("max_players", rules.max_players, 1, kMaxPlayers);
  visit("rack_size", rules.rack_size, 2, kLargestRack);
  visit("bingo_bonus", rules.bingo_bonus, 0, 1000);
  visit("exchanges", rules.exchanges);
  visit("exchange_minimum", rules.exchange_minimum, 1, TileSet::kMaxTiles);
  visit("pass_redraws", rules.pass_redraws);
  visit("scoreless_rounds", rules.scoreless_rounds, 0, 100);
  visit("end_racks", rules.end_racks, kEndRacks);
  visit("word_check", rules.word_check, kWordChecks);
  visit("challenge_judge", rules.challenge_judge, kJudges);
  visit("challenge_penalty", rules.challenge_penalty, kPenalties);
  visit("challenge_points", rules.challenge_points, 0, 1000);
  visit("grid_size", rules.grid_size, boggle::kSmallestRoll, boggle::kLargestRoll);
  visit("min_length", rules.boggle.min_length, 3, 6);
  visit("wrap", rules.boggle.wrap);
  visit("dice", rules.dice, boggle::kDice);
  visit("scoring", rules.boggle.scoring, boggle::kScorings);
  auto& table = rules.table;
  visit("challenge_seconds", table.challenge_seconds, 1, kMonth);
  visit("poll_seconds", table.poll_seconds, 1, kMonth);
  visit("clock", table.clock, kClocks);
  visit("clock_seconds", table.clock_seconds, 1, kMonth);
  visit("increment_seconds", table.increment_seconds, 0, kMonth);
  visit("overtime_seconds", table.overtime_seconds, 0, 24 * 3600);
  visit("overtime_penalty", table.overtime_penalty, 0, 1000);
  visit("timeout_submits", table.timeout_submits);
  visit("start", table.start, kStarts);
  visit("owner_ends", table.owner_ends);
  visit("leaver", table.leaver, kLeavers);
  visit("grace_seconds", table.grace_seconds, 1, kMonth);
  visit("slow", table.slow);
  visit("rated", table.rated);
  visit("hints", table.hints);
  visit("undo", table.undo);
  visit("familiar_words", table.familiar_words);
  visit("rating_handicaps", table.rating_handicaps);
  visit("pondering", table.pondering);
}

// Likewise for the keys that follow a nickname and a dot, as in "ann.handicap".
template <class AnyHandicap, class Visit>
void for_each_handicap_key(AnyHandicap& handicap, Visit visit) {
  visit("handicap", handicap.points, 0, Handicap::kMostPoints);
  visit("extra_seconds", handicap.extra_seconds, 0, 24 * 3600);
  visit("hints", handicap.hints);
  visit("lenient", handicap.lenient);
}

Result<> read_handicap_key(const Json& preset, const std::string& key, TableRules& table,
                           UnknownKeys unknown) {
  const std::size_t dot = key.rfind('.');
  Handicap handicap = table.handicap_of(text::printable(key.substr(0, dot)));
  std::optional<Result<>> outcome;
  for_each_handicap_key(handicap, [&](std::string_view name, auto& value, auto... limits) {
    if (name != key.substr(dot + 1)) return;
    const auto keep = [&](auto read) { value = read; };
    if constexpr (sizeof...(limits) == 0) {
      outcome = json::boolean(preset, key.c_str()).map(keep);
    } else {
      outcome = json::integer(preset, key.c_str(), limits...).map(keep);
    }
  });
  if (!outcome && unknown == UnknownKeys::kIgnore) return {};
  if (!outcome || dot == 0)
    return fail("", "{} is unknown; a nickname takes .handicap, .extra_seconds, .hints or .lenient",
                text::quote(key));
  table.set_handicap(handicap);
  if (table.handicaps.size() > kMostHandicaps)
    return fail("", "at most {} players have handicaps", kMostHandicaps);
  return *outcome;
}

// Returns the rest of the preset.
Result<Json> take_handicaps(const Json& preset, TableRules& table, UnknownKeys unknown) {
  if (!preset.is_object()) return preset;
  Json rest = Json::object();
  for (const auto& [key, value] : preset.items()) {
    if (key.find('.') == std::string::npos) {
      rest[key] = value;
    } else {
      WH_TRY(read_handicap_key(preset, key, table, unknown));
    }
  }
  return rest;
}

Result<> check_handicaps(const Rules& rules) {
  for (const Handicap& handicap : rules.table.handicaps) {
    if (handicap.lenient && rules.game != GameKind::kCrossword)
      return fail("", "only a crossword game has a lenient word check");
    if (handicap.extra_seconds > 0 && rules.game == GameKind::kBoggle)
      return fail("", "in Boggle all share one clock, so nobody has extra_seconds");
  }
  return {};
}

Result<> read_settings(const Json& preset, Rules& rules) {
  Result<> outcome;
  const auto keep = [&](auto& setting, const auto& read) {
    if (read) setting = *read;
    if (!read && outcome) outcome = tl::unexpected(read.error());
  };
  for_each_setting(
      rules,
      Overloaded{[&](const char* key, bool& flag) { keep(flag, json::boolean(preset, key)); },
                 [&](const char* key, int& number, int low, int high) {
                   keep(number, json::integer(preset, key, low, high));
                 },
                 [&](const char* key, auto& choice, const auto& choices) {
                   keep(choice, json::string(preset, key).and_then([&](const std::string& name) {
                     return choices.parse(key, name);
                   }));
                 }});
  return outcome;
}

Result<> check_boggle(const Rules& rules) {
  const TableRules& table = rules.table;
  if (table.clock == ClockKind::kTurn || table.increment_seconds > 0 ||
      table.overtime_seconds > 0) {
    return fail("", "in Boggle, clock is game or none, with no increment or overtime");
  }
  if (rules.word_check != WordCheck::kSpeller) return fail("", "in Boggle, word_check is speller");
  return {};
}

Result<> check_consistency(const Rules& rules) {
  const bool letters = rules.game == GameKind::kLetters;
  const int most = rules.game == GameKind::kCrossword ? kMaxCrosswordPlayers : kMaxPlayers;
  if (rules.max_players < rules.min_players || rules.max_players > most) {
    return fail("", "max_players must be from min_players, {}, to {}", rules.min_players, most);
  }
  if (rules.table.hints && rules.table.rated)
    return fail("", "hints are for unrated tables; set rated=false too");
  if (rules.game == GameKind::kBoggle) return check_boggle(rules);
  if (letters && rules.word_check != WordCheck::kSpeller &&
      rules.word_check != WordCheck::kApprove) {
    return fail("", "in the game of letters, word_check is approve or speller");
  }
  if (!letters && rules.tiles.counts().total() < rules.max_players * rules.rack_size) {
    return fail("", "{} tiles cannot fill {} racks of {}; add tiles or lower max_players",
                rules.tiles.counts().total(), rules.max_players, rules.rack_size);
  }
  if (rules.scoreless_rounds == 0 && rules.table.clock != ClockKind::kNone &&
      rules.table.leaver == Leaver::kKeepsSeat) {
    return fail("",
                "with a clock, set scoreless_rounds or leaver, or a deserted game would never end");
  }
  if (rules.scoreless_rounds == 0 && rules.table.clock == ClockKind::kGame &&
      rules.table.overtime_seconds == 0) {
    return fail(
        "",
        "with a game clock, set scoreless_rounds or overtime_seconds, or the game might never end");
  }
  return {};
}

template <class Part>
Result<Part> named_or_inline(const Json& preset, const char* key, UnknownKeys unknown) {
  const Json& value = preset.at(key);
  if (value.is_string()) {
    auto part = located(key, Part::builtin(value.get<std::string>()));
    if (!part)
      part.error().message += fmt::format("; for your own, set {} to a file ending in .json", key);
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

Result<Rules> read_rules(const Json& whole, const TileSet& usual_tiles, UnknownKeys unknown) {
  Json preset = WH_TRY(corpus::load("rules", kDefaultPreset));
  std::vector<std::string_view> keys = {"name", "board", "tiles"};
  Rules rules;
  const Json given = WH_TRY(take_handicaps(whole, rules.table, unknown));
  for_each_setting(rules, [&](const char* key, const auto&...) { keys.emplace_back(key); });
  WH_TRY(json::check_format(given, kPresetVersion, unknown, keys));
  preset["name"] = "custom";
  preset.update(given);

  rules.name = text::printable(WH_TRY(json::string(preset, "name")));
  rules.layout = WH_TRY(named_or_inline<BoardLayout>(preset, "board", unknown));
  if (!preset.contains("tiles"))
    preset["tiles"] = suited_tiles(usual_tiles.name(), rules.layout, usual_tiles.to_json());
  rules.tiles = WH_TRY(named_or_inline<TileSet>(preset, "tiles", unknown));
  preset.emplace("exchange_minimum", usual_exchange_minimum(rules.tiles));
  WH_TRY(read_settings(preset, rules));
  if (rules.table.is_uneven() || rules.table.undo || rules.table.familiar_words)
    rules.table.rated = false;
  WH_TRY(check_consistency(rules));
  WH_TRY(check_handicaps(rules));
  return rules;
}

// Tiles of the user's own making suit a lexicon as well as its usual ones.
std::string tiles_named_by(const Variant& variant, const TileSet& usual_tiles) {
  if (!variant.tiles.empty()) return text::lower(variant.tiles);
  const Language* language = language_of_lexicon(variant.lexicon);
  const bool is_built_in = language_named(usual_tiles.name()) != nullptr;
  return language != nullptr && is_built_in ? language->tiles : "";
}

}  // namespace

int usual_exchange_minimum(const TileSet& tiles) {
  const Language* language = language_named(tiles.name());
  return language != nullptr ? language->exchange_minimum.value_or(kUsualRack) : kUsualRack;
}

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

  if (variant.rack_size) preset.emplace("rack_size", *variant.rack_size);
  if (!variant.own_board.empty())
    preset.emplace("board", WH_TRY(json::parse_object(variant.own_board)));

  std::string board = variant.board;
  if (board.empty() && game_type.ends_with("_super")) board = "super";
  if (board.empty() && variant.rows) {
    if (const auto layout = BoardLayout::builtin_of_size(*variant.rows)) board = layout->name();
  }
  if (!board.empty()) preset.emplace("board", board);

  const std::string tiles = tiles_named_by(variant, usual_tiles);
  if (!variant.own_tiles.empty()) {
    preset.emplace("tiles", WH_TRY(json::parse_object(variant.own_tiles)));
  } else if (!tiles.empty() && tiles != text::lower(usual_tiles.name())) {
    preset.emplace("tiles",
                   suited_tiles(tiles, BoardLayout::builtin(board).value_or(BoardLayout()), tiles));
  }
  return {};
}

Json to_json(const Rules& rules) {
  Json preset = {{"version", kPresetVersion}, {"name", rules.name}};
  for_each_setting(rules,
                   Overloaded{[&](const char* key, bool flag) { preset[key] = flag; },
                              [&](const char* key, int number, int, int) { preset[key] = number; },
                              [&](const char* key, auto choice, const auto& choices) {
                                preset[key] = choices.name(choice);
                              }});
  for (const Handicap& handicap : rules.table.handicaps) {
    for_each_handicap_key(handicap, [&](const char* key, auto value, auto... /*limits*/) {
      preset[handicap.player + '.' + key] = value;
    });
  }
  preset["board"] = rules.layout.to_json();
  preset["tiles"] = rules.tiles.to_json();
  return preset;
}

std::string identity_of(const Rules& rules) {
  // Those of release 0.1.0. Never add to them: stored digests depend on it.
  constexpr std::string_view kFirstKeys =
      "version name game min_players max_players rack_size bingo_bonus exchanges exchange_minimum "
      "pass_redraws scoreless_rounds end_racks word_check challenge_judge challenge_penalty "
      "challenge_points grid_size min_length wrap challenge_seconds poll_seconds clock "
      "clock_seconds increment_seconds overtime_seconds overtime_penalty timeout_submits start "
      "owner_ends leaver grace_seconds slow rated hints board tiles";
  const std::vector<std::string_view> first_keys = text::tokens(kFirstKeys);
  Json usual = corpus::load("rules", kDefaultPreset).value();
  usual.update(corpus::load("rules", rules.name).value_or(Json::object()));
  Json preset = to_json(rules);
  for (const auto& [key, value] : usual.items()) {
    if (std::ranges::count(first_keys, key) == 0 && preset.value(key, Json()) == value)
      preset.erase(key);
  }
  return json::line(preset);
}

}  // namespace wordhall
