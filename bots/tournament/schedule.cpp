#include "bots/tournament/schedule.hpp"

#include "bots/tournament/swiss.hpp"

namespace wordhall::tournament {

Schedule::Schedule(Plan plan)
    : plan_(std::move(plan)),
      standings_(plan_.players.size()),
      next_to_play_(2L * (plan_.shard.number - 1)),
      next_to_count_(next_to_play_) {
  const int players = static_cast<int>(plan_.players.size());
  if (plan_.format == Format::kSwiss) {
    pair_round();
    return;
  }
  for (int first = 0; first < (plan_.format == Format::kGauntlet ? 1 : players); ++first) {
    for (int second = first + 1; second < players; ++second) meetings_.push_back({first, second});
  }
}

void Schedule::pair_round() {
  meetings_begun_.clear();
  bye_.reset();
  competition::Round round = pair_swiss_round(standings_, plan_.pairs);
  meetings_ = std::move(round.games);
  give_bye(round.bye);
}

// In place of any other of this round.
void Schedule::give_bye(std::optional<int> player) {
  for (const auto& [holder, count] :
       {std::pair(std::exchange(bye_, player), -1), std::pair(player, 1)}) {
    if (!holder) continue;
    standings_.records[*holder].byes += count;
    standings_.records[*holder].half_points += 4L * plan_.pairs * count;
  }
}

// A stored game stands, though it was paired by another version. The rest of its round is paired
// around it.
void Schedule::adopt(const Pairing& stored) {
  const std::size_t place = stored.game / 2 % std::ssize(meetings_);
  if (meetings_begun_.contains(place) || stored.players[0] == stored.players[1]) return;
  std::vector<int> taken;
  for (const std::size_t begun : meetings_begun_)
    taken.insert(taken.end(), meetings_[begun].begin(), meetings_[begun].end());
  if (std::ranges::find_first_of(taken, stored.players) != taken.end()) return;
  taken.insert(taken.end(), stored.players.begin(), stored.players.end());

  give_bye({});
  const competition::Round rest = pair_swiss_round(standings_, plan_.pairs, taken);
  give_bye(rest.bye);
  auto next_game = rest.games.begin();
  for (std::size_t other = 0; other < meetings_.size(); ++other) {
    if (other != place && !meetings_begun_.contains(other)) meetings_[other] = *next_game++;
  }
  meetings_[place] = {stored.players[stored.game % 2], stored.players[1 - (stored.game % 2)]};
}

std::int64_t Schedule::total_games() const {
  return 2 * ((total_pairs() + plan_.shard.of - plan_.shard.number) / plan_.shard.of);
}

std::optional<TestState> Schedule::test() const {
  return plan_.test ? std::optional(run_test(*plan_.test, standings_.meetings[0][1]))
                    : std::nullopt;
}

bool Schedule::is_complete() const {
  const std::optional<TestState> state = test();
  return standings_.games == total_games() || (state && state->is_decided());
}

// The meetings take turns, so that a run that is cut short has been fair to all.
std::optional<Pairing> Schedule::pairing_of(std::int64_t game) const {
  const std::int64_t pair = game / 2;
  if (pair >= total_pairs() || pair / pairs_in_round() != round_ ||
      pair % plan_.shard.of != plan_.shard.number - 1)
    return {};
  const auto [first, second] = meetings_[pair % std::ssize(meetings_)];
  return Pairing{.game = game,
                 .players = game % 2 == 0 ? std::array{first, second} : std::array{second, first}};
}

std::optional<Pairing> Schedule::next() {
  next_to_play_ = std::max(next_to_play_, next_to_count_);
  while (early_.contains(next_to_play_)) next_to_play_ = game_after(next_to_play_);
  const std::optional<Pairing> pairing = is_complete() ? std::nullopt : pairing_of(next_to_play_);
  if (pairing) next_to_play_ = game_after(next_to_play_);
  return pairing;
}

Result<std::vector<GameResult>> Schedule::add(GameResult result) {
  const std::int64_t game = result.pairing.game;
  if (game < next_to_count_ || early_.contains(game))
    return fail("repeated-game", "game {} has a result already", game + 1);
  const bool is_swiss = plan_.format == Format::kSwiss;
  if (const auto planned = pairing_of(game); is_swiss && planned && planned != result.pairing)
    adopt(result.pairing);
  if (pairing_of(game) != result.pairing)
    return fail("bad-results", "game {} is not in the schedule", game + 1);
  if (is_swiss) meetings_begun_.insert(game / 2 % std::ssize(meetings_));
  early_.emplace(game, std::move(result));

  std::vector<GameResult> counted;
  while (early_.contains(next_to_count_) && early_.contains(next_to_count_ + 1) && !is_complete()) {
    for (const int second : {0, 1})
      counted.push_back(std::move(early_.extract(next_to_count_ + second).mapped()));
    standings_.add(counted[counted.size() - 2], counted.back());
    next_to_count_ = game_after(next_to_count_ + 1);
    if (is_swiss && !is_complete() && next_to_count_ / 2 % pairs_in_round() == 0) {
      ++round_;
      pair_round();
    }
  }
  return counted;
}

}  // namespace wordhall::tournament
