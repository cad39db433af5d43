#include "engine/competition/ratings.hpp"

#include <algorithm>
#include <cmath>

namespace wordhall::competition {
namespace {

// One player's games.
struct Card {
  std::vector<int> opponents;
  std::vector<double> results;
  double wins = 0;

  [[nodiscard]] int games() const { return static_cast<int>(opponents.size()); }
};

std::vector<Card> cards_for(std::size_t players, std::span<const RatedGame> games, int from_round,
                            int to_round) {
  std::vector<Card> cards(players);
  for (const RatedGame& game : games) {
    if (game.round < from_round || game.round >= to_round) continue;
    for (const int side : {0, 1}) {
      Card& card = cards[game.players[side]];
      card.opponents.push_back(game.players[1 - side]);
      card.wins += card.results.emplace_back(side == 0 ? game.result : 1 - game.result);
    }
  }
  return cards;
}

std::vector<Rating> glicko_after(std::vector<Rating> before, const std::vector<Card>& cards) {
  std::vector<Rating> after = before;
  for (Rating& rating : before) {
    if (rating.value == 0) rating = {};
  }
  for (std::size_t player = 0; player < cards.size(); ++player) {
    const Card& card = cards[player];
    if (card.games() == 0) continue;
    std::vector<Encounter> encounters(card.games());
    for (int game = 0; game < card.games(); ++game)
      encounters[game] = {.opponent = before[card.opponents[game]], .result = card.results[game]};
    after[player] = rated_after(before[player], encounters);
    after[player].games = before[player].games + card.games();
  }
  return after;
}

double expected_wins(double rating, const Card& card, const std::vector<Rating>& ratings) {
  double wins = 0;
  for (const int opponent : card.opponents)
    wins += 1 / (1 + std::exp(0.0031879 * (ratings[opponent].value - rating)));
  return wins;
}

// Each win beyond expectation is worth less in a higher band, and a change may cross into another.
double naspa_change(const Rating& before, double excess_wins) {
  constexpr std::array<double, 4> kBounds = {-1e9, 1800, 2000, 1e9};
  constexpr std::array<double, 3> kFactors = {20, 16, 10};
  const double scale = before.games < 50 ? 1.5 : 1;
  double rating = before.value;
  for (int step = 0; step < 3; ++step) {
    const int band = excess_wins > 0 ? step : 2 - step;
    if (rating < kBounds[band] || rating > kBounds[band + 1]) continue;
    const double factor = scale * kFactors[band];
    const double reached =
        std::clamp(rating + (factor * excess_wins), kBounds[band], kBounds[band + 1]);
    excess_wins -= (reached - rating) / factor;
    rating = reached;
  }
  return rating - before.value;
}

// The rating at which these wins were to be expected. A perfect score would have none.
double performance(const Card& card, const std::vector<Rating>& ratings) {
  constexpr double kLowest = 500;
  const double wins = std::clamp(card.wins, 0.05 * card.games(), 0.95 * card.games());
  double low = kLowest;
  double high = kLowest;
  for (const int opponent : card.opponents)
    high = std::max(high, ratings[opponent].value + (400 * card.wins / card.games()));
  while (high - low > 0.01) {
    const double middle = (low + high) / 2;
    (expected_wins(middle, card, ratings) < wins ? low : high) = middle;
  }
  return low;
}

// Newcomers may have met each other, so their ratings are found together.
void rate_newcomers(std::vector<Rating>& ratings, const std::vector<Card>& cards,
                    const std::vector<bool>& is_new) {
  constexpr int kPasses = 25;
  double sum = 0;
  int rated = 0;
  for (const Rating& rating : ratings) {
    sum += rating.value;
    rated += rating.value > 0 ? 1 : 0;
  }
  for (std::size_t player = 0; player < cards.size(); ++player) {
    if (is_new[player]) ratings[player].value = rated > 0 ? sum / rated : 1000;
  }
  for (int pass = 0; pass < (rated > 0 ? kPasses : 1); ++pass) {
    const std::vector<Rating> guessed = ratings;
    for (std::size_t player = 0; player < cards.size(); ++player) {
      if (is_new[player]) ratings[player].value = performance(cards[player], guessed);
    }
  }
}

void rate_naspa_part(Formula formula, std::vector<Rating>& ratings,
                     const std::vector<Card>& cards) {
  std::vector<bool> is_new(cards.size());
  for (std::size_t player = 0; player < cards.size(); ++player)
    is_new[player] = ratings[player].value == 0 && cards[player].games() > 0;
  rate_newcomers(ratings, cards, is_new);

  std::vector<double> changes(cards.size());
  for (std::size_t player = 0; player < cards.size(); ++player) {
    if (is_new[player]) continue;
    const Card& card = cards[player];
    const double change = naspa_change(
        ratings[player], card.wins - expected_wins(ratings[player].value, card, ratings));
    const bool is_club = formula == Formula::kNaspaClub;
    const double bonus = is_club ? 0 : std::max(0.0, change - (5 * card.games()));
    changes[player] += (is_club ? change / 3 : change) + bonus;
    for (const int opponent : card.opponents)
      changes[opponent] += is_new[opponent] ? 0 : bonus / 20;
  }
  for (std::size_t player = 0; player < cards.size(); ++player) {
    if (cards[player].games() == 0) continue;
    ratings[player].value = std::max(1.0, std::round(ratings[player].value + changes[player]));
    ratings[player].games += cards[player].games();
  }
}

}  // namespace

std::vector<Rating> ratings_after(Formula formula, std::vector<Rating> ratings,
                                  std::span<const RatedGame> games) {
  if (games.empty()) return ratings;
  const int rounds = std::ranges::max(games, {}, &RatedGame::round).round + 1;
  if (formula == Formula::kGlicko)
    return glicko_after(ratings, cards_for(ratings.size(), games, 0, rounds));
  constexpr int kLongestPart = 16;
  const int parts = (rounds + kLongestPart - 1) / kLongestPart;
  const int length = (rounds + parts - 1) / parts;
  for (int from = 0; from < rounds; from += length)
    rate_naspa_part(formula, ratings, cards_for(ratings.size(), games, from, from + length));
  return ratings;
}

}  // namespace wordhall::competition
