#include "engine/formats/gcg_for_magpie.hpp"

#include <algorithm>
#include <array>

#include <fmt/ranges.h>

#include "engine/base/text.hpp"
#include "engine/formats/cgp_equipment.hpp"
#include "engine/formats/gcg_retelling.hpp"
#include "engine/tiles/language.hpp"

namespace wordhall::gcg {
namespace {

// It finds the tiles and the words by these beginnings, and by no others.
bool magpie_knows_lexicon(std::string_view name) {
  constexpr std::array<std::string_view, 13> kBeginnings = {
      "csw", "nwl", "ospd", "osw", "twl",  "america", "cel",
      "rd",  "nsf", "disc", "fra", "osps", "dsw"};
  const std::string given = text::lower(name);
  return name.find(' ') == std::string_view::npos &&
         std::ranges::any_of(kBeginnings, [&](std::string_view beginning) {
           return given.starts_with(beginning) && name.starts_with(text::upper(name.substr(0, 1)));
         });
}

bool magpie_has_tiles(std::string_view name) {
  constexpr std::array<std::string_view, 7> kNames = {
      "english", "english_super", "catalan", "dutch", "french", "german", "polish"};
  return std::ranges::count(kNames, name) > 0;
}

// It looks for pragmas and moves anywhere in a line, even within a note.
bool defuse(std::string& text) {
  constexpr std::array<std::string_view, 12> kSigns = {
      "#player", "#title",   "#description", "#id",   "#rack",  "#character",
      "#note",   "#lexicon", "#game",        "#tile", "#board", ">"};
  const std::size_t before = text.size();
  for (const std::string_view sign : kSigns) {
    for (std::size_t at = 0; (at = text.find(sign, at)) != std::string::npos; ++at) {
      if (at + 1 < text.size() && text[at + 1] != ' ') text.insert(at + 1, " ");
    }
  }
  return text.size() != before;
}

Result<> check_playable(const Record& record, const Rules& rules) {
  const auto refuse = [](const std::string& why) {
    return fail("cannot-convert", "MAGPIE {}", why);
  };
  if (record.players.size() != 2)
    return refuse(
        fmt::format("takes games of two players, and this has {}", record.players.size()));
  if (!record.start.empty()) return refuse("begins each game on an empty board");
  if (rules.rack_size != kUsualRack)
    return refuse(fmt::format("has racks of 7 tiles, and this game's have {}", rules.rack_size));
  if (!equipment_of(rules.layout).definition.empty() ||
      !rules.layout.record_name().ends_with("CrosswordGame"))
    return refuse("comes with only the standard and super boards");
  return {};
}

void convert_header(const Rules& rules, std::string_view lexicon, Conversion& conversion) {
  Record& record = conversion.record;
  const auto tell = [&](std::string change) { conversion.changes.push_back(std::move(change)); };
  const Language* language = language_of_lexicon(rules.tiles.name());
  const bool has_lists = language != nullptr && !language->lexicons.empty();
  if (!lexicon.empty() && lexicon != record.lexicon) {
    record.lexicon = lexicon;
    tell(fmt::format("The lexicon is given as {}.", text::quote(lexicon)));
    if (const Language* other = language_of_lexicon(lexicon); other != nullptr && other != language)
      tell(fmt::format("Those words are {}, but the tiles are {}.", other->name,
                       rules.tiles.name()));
  } else if (lexicon.empty() && !record.lexicon.empty() && !magpie_knows_lexicon(record.lexicon)) {
    tell(
        fmt::format("The #lexicon line is left out, since MAGPIE has no list called {}. Start it "
                    "with -lex and a list for these tiles{}.",
                    text::quote(std::exchange(record.lexicon, "")),
                    has_lists ? ", such as an edition of " + language->lexicons.front() : ""));
  }
  const std::string tiles = equipment_of(rules.tiles).name;
  record.variant = {.tiles = tiles, .board = rules.layout.record_name()};
  if (!magpie_has_tiles(tiles))
    tell(fmt::format("MAGPIE needs a file for these tiles: letterdistributions/{}.csv.", tiles));
  if (rules.layout.rows() != 15)
    tell(
        fmt::format("MAGPIE must be built with BOARD_DIM={} for this board.", rules.layout.rows()));
  if (!record.id.empty() && text::tokens(record.id).size() < 2) {
    record.id.clear();
    tell("The #id line is left out, since it names no authority.");
  }
  if (record.players[0].name == record.players[1].name) {
    for (Player& player : record.players) player.name = player.nick;
    tell("The players had the same name, so their nicknames stand for it.");
  }
  if (!record.turns.empty() && record.turns[0].nick != record.players[0].nick) {
    std::swap(record.players[0], record.players[1]);
    tell("The player who moves first is now #player1.");
  }
  bool defused = defuse(record.title);
  defused |= defuse(record.description);
  for (Player& player : record.players) defused |= defuse(player.name);
  for (Turn& turn : record.turns) defused |= defuse(turn.note);
  if (defused)
    tell("A space follows each # or > in the text that MAGPIE would take for a line of its own.");
}

}  // namespace

Result<Conversion> for_magpie(const Record& record, const Rules& rules, std::string_view lexicon) {
  WH_TRY(check_playable(record, rules));
  Conversion conversion{.record = record};
  conversion.record.last_racks.clear();
  conversion.record.other_lines.clear();
  convert_header(rules, lexicon, conversion);
  WH_TRY(retell_by_tournament_rules(conversion.record, rules, conversion.changes));
  return conversion;
}

}  // namespace wordhall::gcg
