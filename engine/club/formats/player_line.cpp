#include "engine/club/formats/player_line.hpp"

#include "engine/club/names.hpp"

namespace wordhall::club {

std::string name_before_numbers(std::string name) {
  std::ranges::replace(name, ';', ',');
  if (name.starts_with('*') || name.starts_with('#')) name.insert(0, " ");
  return text::to_int(text::tokens(name).back()) ? name + '.' : name;
}

Result<NamedNumbers> split_name(std::string_view line) {
  std::vector<std::string_view> words = text::tokens(line);
  auto first_number = words.end();
  while (first_number != words.begin() && text::to_int(*std::prev(first_number))) --first_number;
  NamedNumbers split{.numbers = {first_number, words.end()}};
  words.erase(first_number, words.end());
  if (!words.empty() && words.back().ends_with('.') &&
      text::to_int(words.back().substr(0, words.back().size() - 1)))
    words.back().remove_suffix(1);
  split.name = WH_TRY(check_name(fmt::to_string(fmt::join(words, " "))));
  return split;
}

Result<> add_division(Event& event, std::vector<Player> players) {
  const int earlier = event.players.empty() ? 0 : event.players.rbegin()->first;
  if (event.players.size() + players.size() > kMaxEntrants)
    return fail("too-many-players", "an event has at most {} players", kMaxEntrants);
  for (int id = earlier; Player & player : players) {
    for (auto& [round, line] : player.card) {
      if (line.opponent < 0 || line.opponent > std::ssize(players))
        return fail("bad-event", "in round {}, {} meets number {}, but there are {}", round,
                    player.name, line.opponent, text::counted(std::ssize(players), "player"));
      if (line.opponent > 0) line.opponent += earlier;
    }
    event.players[++id] = std::move(player);
  }
  return check_consistent(event);
}

std::map<int, int> numbers_in(const Event& event, const std::string& division) {
  std::map<int, int> numbers = {{0, 0}};
  for (const int id : event.ids_in(division)) numbers.emplace(id, static_cast<int>(numbers.size()));
  return numbers;
}

}  // namespace wordhall::club
