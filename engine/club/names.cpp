#include "engine/club/names.hpp"

#include <functional>
#include <set>

namespace wordhall::club {
namespace {

std::string plain_name(std::string_view name) {
  std::string plain = text::comparison_key(text::without_accents(name));
  std::erase(plain, '\'');
  std::ranges::replace_if(
      plain, [](char sign) { return sign == ',' || sign == '-' || sign == '_' || sign == '.'; },
      ' ');
  return fmt::to_string(fmt::join(text::tokens(plain), " "));
}

// Each typed word fits a word of its own in the name.
bool words_fit(std::string_view name, std::string_view typed, bool whole) {
  std::vector<std::string_view> words = text::tokens(name);
  for (const std::string_view part : text::tokens(typed)) {
    const auto word = std::ranges::find_if(words, [&](std::string_view candidate) {
      return whole ? candidate == part : candidate.starts_with(part);
    });
    if (word == words.end()) return false;
    words.erase(word);
  }
  return true;
}

}  // namespace

Result<std::string> check_name(std::string_view typed) {
  constexpr std::size_t kLongest = 60;
  const std::u32string name =
      text::characters(fmt::to_string(fmt::join(text::tokens(text::printable(typed)), " ")));
  if (std::ranges::none_of(name, text::is_letter) || name.size() > kLongest)
    return fail("bad-name", "{} cannot be a name, which has a letter and at most {} characters",
                text::quote(typed), kLongest);
  return text::utf8(name);
}

void respell_members(Season& season, std::span<const std::string> names) {
  const auto words_of = [](std::string_view name) {
    const std::string plain = plain_name(name);
    std::vector<std::string_view> words = text::tokens(plain);
    std::ranges::sort(words);
    return fmt::to_string(fmt::join(words, " "));
  };
  std::set<std::string> present;
  for (const std::string& name : names) present.insert(text::comparison_key(name));
  std::multimap<std::string, std::string> absent;
  for (const auto& [key, member] : season) {
    if (!present.contains(key)) absent.emplace(words_of(member.name), key);
  }
  for (const std::string& name : names) {
    const std::string key = text::comparison_key(name);
    if (season.contains(key) || absent.count(words_of(name)) != 1) continue;
    Member& member = season[key] = season.extract(absent.extract(words_of(name)).mapped()).mapped();
    member.name = name;
  }
}

Result<int> find_player(const Event& event, std::string_view typed) {
  const std::string exact = text::comparison_key(text::trim(typed));
  const std::string wanted = plain_name(typed);
  const auto closeness = [&](const Player& player) {
    const std::string name = plain_name(player.name);
    if (text::comparison_key(player.name) == exact) return 4;
    if (name == wanted) return 3;
    if (words_fit(name, wanted, true)) return 2;
    return name.find(wanted) != std::string::npos || words_fit(name, wanted, false) ? 1 : 0;
  };
  std::map<int, std::vector<int>, std::greater<>> matches;
  for (const auto& [id, player] : event.players) matches[closeness(player)].push_back(id);
  matches.erase(0);
  if (matches.empty() || wanted.empty())
    return fail("no-such-player", "no player is called {}; see the list of players",
                text::quote(typed));
  const std::vector<int>& best = matches.begin()->second;
  if (best.size() == 1) return best.front();
  constexpr std::size_t kShown = 5;
  std::vector<std::string> names(std::min(best.size(), kShown));
  for (std::size_t i = 0; i < names.size(); ++i) names[i] = event.name_of(best[i]);
  return fail("ambiguous-name", "{} could be {}{}; give more of the name", text::quote(typed),
              fmt::join(names, " or "), best.size() > kShown ? " or others" : "");
}

Result<std::string> find_division(const Event& event, std::string_view typed) {
  const std::vector<std::string> divisions = event.divisions();
  const auto found =
      std::ranges::find(divisions, text::comparison_key(text::trim(typed)), text::comparison_key);
  if (found != divisions.end()) return *found;
  return fail("no-such-division", "there is no division {}; the event has {}", text::quote(typed),
              fmt::join(divisions, ", "));
}

std::string nick_of(const Player& player) {
  if (!player.nick.empty()) return player.nick;
  std::string nick = player.name;
  std::ranges::replace(nick, ' ', '_');
  return nick;
}

std::optional<int> player_nicknamed(const Event& event, std::string_view nick) {
  const std::string key = text::comparison_key(nick);
  std::optional<int> by_name;
  for (const auto& [id, player] : event.players) {
    if (text::comparison_key(nick_of(player)) != key) continue;
    if (!player.nick.empty()) return id;
    by_name = id;
  }
  return by_name;
}

}  // namespace wordhall::club
