#include "bots/tournament/standings.hpp"

#include <algorithm>

namespace wordhall::tournament {
namespace {

int half_points_of(const GameResult& game, int seat) {
  if (!game.winner) return 1;
  return game.winner == seat ? 2 : 0;
}

void add_game(Record& record, const GameResult& game, int seat) {
  const int halves = half_points_of(game, seat);
  ++*std::array{&record.losses, &record.draws, &record.wins}[halves];
  record.half_points += halves;
  record.milliseconds += game.milliseconds[seat];
  if (game.forfeit) {
    record.forfeits += game.forfeit->seat == seat ? 1 : 0;
    return;
  }
  record.spread += std::int64_t{game.scores[seat]} - game.scores[1 - seat];
  record.bingos += game.bingos[seat];
  ++record.games_by_score[game.scores[seat]];
}

}  // namespace

std::int64_t Record::games_played_out() const {
  std::int64_t total = 0;
  for (const auto& [score, count] : games_by_score) total += count;
  return total;
}

double Record::mean_score() const {
  double points = 0;
  for (const auto& [score, count] : games_by_score) points += static_cast<double>(score * count);
  return points / static_cast<double>(std::max<std::int64_t>(games_played_out(), 1));
}

void Standings::add(const GameResult& first, const GameResult& second) {
  games += 2;
  for (const GameResult* game : {&first, &second}) {
    for (const int seat : {0, 1}) add_game(records[game->pairing.players[seat]], *game, seat);
    if (game->forfeit && first_forfeits.size() < kForfeitsKept) first_forfeits.push_back(*game);
  }
  const auto [a, b] = first.pairing.players;
  const int halves = half_points_of(first, 0) + half_points_of(second, 1);
  ++meetings[a][b].by_half_points[halves];
  ++meetings[b][a].by_half_points[4 - halves];
}

std::vector<int> Standings::ranking() const {
  std::vector<competition::Merit> merits(records.size());
  std::ranges::transform(records, merits.begin(), &Record::merit);
  std::vector<int> players(records.size());
  std::ranges::transform(competition::placings(merits), players.begin(),
                         &competition::Placing::player);
  return players;
}

std::vector<Elo> Standings::ratings() const {
  return records.size() == 2 ? std::vector{elo_of(meetings[0][1]), elo_of(meetings[1][0])}
                             : ratings_of(meetings);
}

}  // namespace wordhall::tournament
