#include "engine/club/event.hpp"

#include <set>

#include "engine/game/handicap.hpp"

namespace wordhall::club {

const Line* Player::line(int round) const {
  const auto found = card.find(round);
  return found == card.end() ? nullptr : &found->second;
}

std::vector<std::string> Event::divisions(const std::optional<std::string>& only) const {
  if (only) return {*only};
  std::vector<std::string> names;
  for (const auto& [id, player] : players) {
    if (std::ranges::count(names, player.division) == 0) names.push_back(player.division);
  }
  return names;
}

std::vector<int> Event::ids_in(std::string_view division) const {
  std::vector<int> ids;
  for (const auto& [id, player] : players) {
    if (player.division == division) ids.push_back(id);
  }
  return ids;
}

int Event::rounds_paired(std::optional<std::string_view> division) const {
  int rounds = 0;
  for (const auto& [id, player] : players) {
    if (player.card.empty() || (division && player.division != division)) continue;
    rounds = std::max(rounds, player.card.rbegin()->first);
  }
  return rounds;
}

int Event::current_round() const {
  int current = rounds_paired();
  for (const auto& [id, player] : players) {
    for (const auto& [round, entry] : player.card) {
      if (entry.kind == Kind::kGame && !entry.score) current = std::min(current, round);
    }
  }
  return current;
}

std::vector<Game> Event::games_in(int round) const {
  std::vector<Game> games;
  for (const auto& [id, player] : players) {
    const Line* own = player.line(round);
    if (own == nullptr || own->opponent < id) continue;
    Game& game = games.emplace_back(
        Game{.round = round, .board = own->board, .first = id, .second = own->opponent});
    if (own->starts == Starts::kSecond) std::swap(game.first, game.second);
  }
  std::ranges::stable_sort(games, {}, &Game::board);
  // An imported file may have no boards.
  for (int position = 1; Game & game : games) {
    if (game.board == 0) game.board = position;
    ++position;
  }
  return games;
}

std::vector<int> Event::byes_in(int round) const {
  std::vector<int> ids;
  for (const auto& [id, player] : players) {
    const Line* own = player.line(round);
    if (own != nullptr && own->kind == Kind::kBye) ids.push_back(id);
  }
  return ids;
}

bool Event::is_finished(int id, int round) const {
  const Line& own = line(id, round);
  return own.score && (own.kind != Kind::kGame || line(own.opponent, round).score);
}

int Event::handicap(int id, int opponent) const {
  const int own = players.at(id).rating;
  const int other = players.at(opponent).rating;
  return settings.handicaps && own > 0 && other > 0 ? handicap_between(own, other) : 0;
}

Result<> check_consistent(const Event& event) {
  std::set<std::string> names;
  std::set<std::string> nicks;
  for (const auto& [id, player] : event.players) {
    if (!names.insert(player.division + '\n' + text::comparison_key(player.name)).second)
      return fail("repeated-name", "two players are called {}; add to one name", player.name);
    if (!player.nick.empty() && !nicks.insert(player.nick).second)
      return fail("repeated-name", "two players have the nickname {}", player.nick);
    for (const auto& [round, own] : player.card) {
      if (own.opponent == 0 && own.kind != Kind::kGame) continue;
      const auto other = event.players.find(own.opponent);
      const Line* theirs = other == event.players.end() ? nullptr : other->second.line(round);
      if (own.opponent == id || theirs == nullptr || theirs->opponent != id ||
          theirs->kind != own.kind || other->second.division != player.division) {
        return fail("bad-event", "in round {}, the opponent of {} is not paired with them", round,
                    player.name);
      }
    }
  }
  return {};
}

}  // namespace wordhall::club
