#include "cli/reports/form_report.hpp"

#include "cli/common/output.hpp"
#include "cli/display/columns.hpp"
#include "engine/base/json.hpp"

namespace wordhall::cli {
namespace {

double to_hundredths(double value) { return (std::round(value * 100) / 100) + 0.0; }

Json form_figures(const protocol::Analysis::Summary& summary) {
  Json json = summary.to_json();
  const std::optional<double> lost = equity_lost_a_turn(summary);
  json["equity_lost_a_turn"] = lost ? Json(to_hundredths(*lost)) : Json();
  return json;
}

std::vector<std::string> form_row(const std::string& label, const std::string& result,
                                  const protocol::Analysis::Summary& sum) {
  const std::optional<double> lost = equity_lost_a_turn(sum);
  return {text::printable(label),
          result,
          fmt::format("{} of {}", sum.judged, sum.turns),
          lost ? fmt::format("{:.2f}", *lost) : "-",
          fmt::format("{}/{}/{}", sum.grades[1], sum.grades[2], sum.grades[3]),
          std::to_string(sum.missed_bingos),
          std::to_string(sum.phonies)};
}

std::string trend_in_words(const PlayerForm& form) {
  const std::optional<PlayerForm::Trend> trend = form.trend();
  if (!trend) return "";
  // A few games say little, whatever their slope.
  const double errors_needed = 2 + (10.0 / static_cast<double>(form.games.size() - 2));
  std::string_view verdict = trend->change < 0 ? "is improving" : "is getting worse";
  if (std::abs(trend->change) <= errors_needed * trend->error) verdict = "shows no clear trend";
  return fmt::format("{} {}: the equity lost a turn changes by {:+.2f} ±{:.2f} a game.\n",
                     form.name, verdict, trend->change, trend->error);
}

}  // namespace

std::string forms_as_json(std::span<const PlayerForm> forms) {
  std::string lines;
  for (const PlayerForm& form : forms) {
    Json json = {{"player", form.name}, {"games", form.games.size()}};
    json.update(form_figures(form.total()));
    const std::optional<PlayerForm::Trend> trend = form.trend();
    json["trend"] = trend ? Json{{"change", to_hundredths(trend->change)},
                                 {"error", to_hundredths(trend->error)}}
                          : Json();
    for (const auto& [file, summary, lead] : form.games) {
      Json game = {{"file", file}, {"spread", lead}};
      game.update(form_figures(summary));
      json["by_game"].push_back(std::move(game));
    }
    lines += json_line(json);
  }
  return lines;
}

std::string forms_as_text(std::span<const PlayerForm> forms) {
  Cells cells = {{forms.size() == 1 ? "Game" : "Player", "Result", "Judged", "Lost a turn",
                  "Mistakes", "Bingos missed", "Phonies"}};
  std::string trends;
  for (const PlayerForm& form : forms) {
    for (const auto& [file, summary, lead] :
         std::span(form.games).first(forms.size() == 1 ? form.games.size() : 0))
      cells.push_back(form_row(file, fmt::format("{:+}", lead), summary));
    const auto wins =
        std::ranges::count_if(form.games, [](const auto& game) { return game.lead > 0; });
    cells.push_back(
        form_row(form.name, fmt::format("won {} of {}", wins, form.games.size()), form.total()));
    trends += trend_in_words(form);
  }
  return fmt::format("{}\nThe loss is in equity, and mistakes are small/medium/large.\n{}",
                     aligned(cells), trends);
}

}  // namespace wordhall::cli
