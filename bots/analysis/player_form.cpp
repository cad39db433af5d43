#include "bots/analysis/player_form.hpp"

#include <cmath>

namespace wordhall {

std::optional<double> equity_lost_a_turn(const protocol::Analysis::Summary& summary) {
  if (summary.judged == 0) return {};
  return summary.equity_lost / summary.judged;
}

protocol::Analysis::Summary PlayerForm::total() const {
  protocol::Analysis::Summary sum;
  for (const Game& game : games) sum.add(game.summary);
  return sum;
}

std::optional<PlayerForm::Trend> PlayerForm::trend() const {
  std::vector<std::pair<double, double>> points;
  for (std::size_t number = 0; number < games.size(); ++number) {
    if (const auto lost = equity_lost_a_turn(games[number].summary))
      points.emplace_back(number, *lost);
  }
  if (points.size() < 3) return {};
  const auto count = static_cast<double>(points.size());
  const auto sum_of = [&](auto term) {
    double sum = 0;
    for (const auto& [game, lost] : points) sum += term(game, lost);
    return sum;
  };
  const double mean_game = sum_of([](double game, double) { return game; }) / count;
  const double mean_lost = sum_of([](double, double lost) { return lost; }) / count;
  const double spread = sum_of([&](double game, double) { return std::pow(game - mean_game, 2); });
  const double slope =
      sum_of([&](double game, double lost) { return (game - mean_game) * lost; }) / spread;
  const double unexplained = sum_of([&](double game, double lost) {
    return std::pow(lost - mean_lost - (slope * (game - mean_game)), 2);
  });
  return Trend{.change = slope, .error = std::sqrt(unexplained / (count - 2) / spread)};
}

void add_to_forms(std::vector<PlayerForm>& forms, const std::string& file,
                  const protocol::Analysis& analysis) {
  for (int seat = 0; seat < std::ssize(analysis.players); ++seat) {
    const auto& [name, score] = analysis.players[seat];
    const protocol::Analysis::Summary summary = analysis.summary_of(seat);
    if (summary.turns == 0) continue;
    std::optional<int> best_other;
    for (int other = 0; other < std::ssize(analysis.players); ++other) {
      const int theirs = analysis.players[other].score;
      if (other != seat) best_other = std::max(best_other.value_or(theirs), theirs);
    }
    const auto known =
        std::ranges::find(forms, text::comparison_key(name),
                          [](const PlayerForm& form) { return text::comparison_key(form.name); });
    PlayerForm& form = known == forms.end() ? forms.emplace_back(PlayerForm{.name = name}) : *known;
    form.games.push_back(
        {.file = file, .summary = summary, .lead = score - best_other.value_or(0)});
  }
}

}  // namespace wordhall
