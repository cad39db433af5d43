#include "cli/display/rule_changes.hpp"

#include <fmt/ranges.h>

#include "cli/display/game_display.hpp"
#include "cli/display/table_view.hpp"
#include "engine/base/json.hpp"
#include "engine/base/text.hpp"
#include "engine/formats/preset.hpp"

namespace wordhall::cli {
namespace {

// By a key with its value, or else by the key, with a place for the value.
constexpr auto kRuleSentences = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"game", "The game is {}."},
    {"board", "The board is {}."},
    {"tiles", "The tiles are {}."},
    {"min_players", "At least {} play."},
    {"max_players", "At most {} play."},
    {"rack_size", "A rack holds {} tiles."},
    {"bingo_bonus", "Playing a whole rack earns {} more points."},
    {"exchanges=true", "Tiles can be exchanged."},
    {"exchanges=false", "Tiles cannot be exchanged."},
    {"exchange_minimum", "An exchange needs {} in the bag."},
    {"pass_redraws=true", "A pass brings new tiles."},
    {"pass_redraws=false", "A pass keeps the rack."},
    {"scoreless_rounds=0", "Passing never ends the game."},
    {"scoreless_rounds", "The game ends when rounds without a play reach {}."},
    {"end_racks=transfer", "Each loses their last rack, and whoever goes out gains it."},
    {"end_racks=double", "Going out earns twice the other racks."},
    {"end_racks=ignore", "Tiles left at the end cost nothing."},
    {"word_check=speller", "The host checks the words."},
    {"word_check=approve", "The others vote on the words."},
    {"word_check=poll", "Doubted words go to a vote."},
    {"word_check=takeback", "Doubted words can be taken back, or go to a vote."},
    {"word_check=challenge", "A play stands unless it is challenged."},
    {"challenge_judge", "A challenge is settled by {}."},
    {"challenge_penalty=none", "A failed challenge costs nothing."},
    {"challenge_penalty=points", "A failed challenge costs points."},
    {"challenge_penalty=turn", "A failed challenge costs a turn."},
    {"challenge_points", "A failed challenge is worth {} points."},
    {"challenge_seconds", "There is {} in which to challenge."},
    {"poll_seconds", "There is {} in which to vote."},
    {"grid_size", "The grid is {0}x{0}."},
    {"min_length", "A word has at least {} letters."},
    {"wrap=true", "Words may wrap round the edges."},
    {"wrap=false", "Words may not wrap round the edges."},
    {"dice", "The dice are the {} set."},
    {"scoring=long_words", "Very long words score more."},
    {"scoring=standard", "Words score as usual."},
    {"clock=none", "There is no clock."},
    {"clock=turn", "Each turn is timed."},
    {"clock=game", "Each player has one clock for the whole game."},
    {"clock_seconds", "The clock starts at {}."},
    {"increment_seconds", "Each move adds {} to the clock."},
    {"overtime_seconds", "Overtime lasts {}."},
    {"overtime_penalty", "A minute of overtime costs {} points."},
    {"timeout_submits=true", "When time runs out, the tiles that are laid are played."},
    {"timeout_submits=false", "When time runs out, the turn is a pass."},
    {"start=full", "The game starts when the seats are full."},
    {"start=owner", "The owner starts the game."},
    {"start=agreed", "The game starts when all agree."},
    {"start=answered", "The game starts when all who are invited have answered."},
    {"owner_ends=true", "The owner can end the game."},
    {"owner_ends=false", "The owner cannot end the game."},
    {"leaver=keeps_seat", "Whoever leaves keeps their seat."},
    {"leaver=removed", "Whoever leaves is out for good."},
    {"leaver=ends_game", "The game ends if anybody leaves."},
    {"grace_seconds", "Staying away for {} counts as leaving."},
    {"slow=true", "Players need not be online together."},
    {"slow=false", "Players stay online together."},
    {"rated=true", "The game is rated."},
    {"rated=false", "The game is unrated."},
    {"hints=true", "Everyone may ask for hints."},
    {"hints=false", "There are no hints for all."},
    {"undo=true", "A move can be taken back if all agree."},
    {"undo=false", "No move can be taken back."},
    {"familiar_words=true", "Hints and bots keep to familiar, polite words."},
    {"familiar_words=false", "Hints and bots use any word."},
    {"rating_handicaps=true", "Weaker players start with points, by rating."},
    {"rating_handicaps=false", "Ratings give no points to start with."},
    {"pondering=true", "Bots may think on the others' time."},
    {"pondering=false", "Bots think only on their own time."},
});

std::string rule_in_words(const std::string& key, const Json& setting) {
  const Json& value = setting.is_object() ? setting.at("name") : setting;
  std::string shown = value.is_string() ? text::printable(value.get<std::string>()) : value.dump();
  const auto* known = std::ranges::find_if(kRuleSentences, [&](const auto& entry) {
    return entry.first == key + '=' + shown || entry.first == key;
  });
  if (key.ends_with("_seconds")) shown = clock_face(value.get<std::int64_t>() * 1000);
  return known == kRuleSentences.end() ? key + " is " + shown + '.'
                                       : fmt::format(fmt::runtime(known->second), shown);
}

}  // namespace

std::vector<std::string> handicaps_in_words(const TableRules& rules) {
  std::vector<std::string> sentences;
  for (const Handicap& handicap : rules.handicaps) {
    std::vector<std::string> parts;
    if (handicap.points > 0)
      parts.push_back("starts with " + text::counted(handicap.points, "point"));
    if (handicap.extra_seconds > 0 && rules.clock != ClockKind::kNone)
      parts.push_back(
          fmt::format("has {} more on the clock", clock_face(handicap.extra_seconds * 1000L)));
    if (handicap.hints) parts.emplace_back("may ask for hints");
    if (handicap.lenient) parts.emplace_back("may try any word that the others allow, at no risk");
    if (parts.size() > 1) parts.back().insert(0, "and ");
    if (!parts.empty())
      sentences.push_back(fmt::format("{} {}.", handicap.player, fmt::join(parts, ", ")));
  }
  return sentences;
}

std::string describe_changes(const Rules& rules, const Rules& before) {
  std::string page;
  const std::vector<std::string> handicaps = handicaps_in_words(rules.table);
  if (handicaps != handicaps_in_words(before.table)) {
    for (const std::string& sentence : handicaps) page += "  " + sentence + '\n';
    if (handicaps.empty()) page += "  Nobody has a handicap.\n";
  }
  const Json earlier = to_json(before);
  const Json now = to_json(rules);
  const std::vector<std::string_view> unused = text::tokens(display_of(rules).unused_settings);
  for (const auto& [key, value] : now.items()) {
    const bool is_own = key.find('.') == std::string::npos && key != "name";
    if (is_own && value != earlier.at(key) && std::ranges::count(unused, key) == 0)
      page += "  " + rule_in_words(key, value) + '\n';
  }
  return page;
}

std::string describe_proposal(const Rules& rules) {
  const Result<Rules> preset = builtin_rules(rules.name, rules.tiles);
  const Rules usual = preset ? *preset : builtin_rules(kDefaultPreset, rules.tiles).value_or(rules);
  const std::string changes = describe_changes(rules, usual);
  return fmt::format("The {} rules{}\n{}", usual.name, changes.empty() ? "." : ", but:", changes);
}

}  // namespace wordhall::cli
