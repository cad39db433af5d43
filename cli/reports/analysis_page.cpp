#include "cli/reports/analysis_page.hpp"

#include "cli/display/analysis_view.hpp"
#include "cli/reports/html.hpp"
#include "engine/base/json.hpp"
#include "engine/crossword/placement.hpp"
#include "engine/formats/notation.hpp"
#include "protocol/games/common/tiles.hpp"
#include "web/files.hpp"

namespace wordhall::cli {
namespace {

using protocol::Analysis;

// web/src/analysis.tsx draws on it.
std::string board_markup(const Rules& rules) {
  return fmt::format(R"(<section id="board" data-layout="{}" data-set="{}"></section>)",
                     html::escaped(json::line(rules.layout.to_json())),
                     html::escaped(json::line(rules.tiles.to_json())));
}

std::string fresh_tiles(const Rules& rules, const Board& board, std::string_view notation) {
  const Move move = parse_move(notation, rules.alphabet()).value_or(Pass{});
  Json tiles = Json::object();
  if (const auto* placement = std::get_if<Placement>(&move)) {
    const Play play = lay_out(rules.layout, board, *placement).value_or(Play());
    for (const auto& [square, tile] : protocol::tiles_of(play, rules.alphabet()))
      tiles[square] = tile;
  }
  return html::escaped(json::line(tiles));
}

std::string turn_markup(const Rules& rules, const Board& board, const Analysis& analysis,
                        std::size_t number) {
  const Analysis::Turn& turn = analysis.turns[number];
  const std::string tiles = fresh_tiles(rules, board, turn.played.move);
  std::vector<std::string> rows = {""};
  for (const Analysis::Choice& choice : turn.best)
    rows.push_back(fmt::format(R"(data-tiles="{}")", fresh_tiles(rules, board, choice.move)));
  rows.push_back(fmt::format(R"(data-tiles="{}")", tiles));
  return fmt::format(
      "<section class=\"turn\" data-tiles=\"{}\" "
      "data-stays=\"{}\">\n<h3>{}</h3>\n<p>{}</p>\n<p>{}</p>\n{}</section>\n",
      tiles, turn.has(Analysis::Mark::kWithdrawn) ? "{}" : tiles,
      html::escaped(fmt::format("{}. {}: {}", number + 1, analysis.players[turn.player].name,
                                move_made(turn))),
      html::escaped(fmt::format("Rack {}, score {}, {} in the bag.",
                                turn.rack.empty() ? "unknown" : turn.rack,
                                fmt::join(turn.scores, "–"), turn.bag)),
      html::escaped(fmt::to_string(fmt::join(comments_on(turn), " "))),
      turn.best.empty() ? "" : html::table(choice_cells(turn), rows));
}

// With two players, one line shows the first one's chance. With more, each has a line.
std::string chances_plot(const Analysis& analysis) {
  constexpr double kWidth = 960;
  const bool is_duel = analysis.players.size() == 2;
  const html::Axis x{
      .low = 0,
      .high = static_cast<double>(std::max<std::size_t>(analysis.turns.size(), 8) + 1),
      .from = 46,
      .to = kWidth - 10};
  const html::Axis y{.low = 0, .high = 1, .from = 190, .to = 10};
  std::string marks = html::horizontal_scale(x, y.to, y.from, "Turn");
  for (const double chance : {0.0, 0.25, 0.5, 0.75, 1.0}) {
    marks += fmt::format(
        R"(<line class="grid" x1="{0}" x2="{1}" y1="{2}" y2="{2}"/><text x="40" y="{3}" text-anchor="end">{4}%</text>)",
        x.from, x.to, y(chance), y(chance) + 4, chance * 100);
  }
  std::vector<std::string> lines(analysis.players.size());
  std::string dots;
  for (int number = 0; const Analysis::Turn& turn : analysis.turns) {
    const double at = x(++number);
    if (!turn.judged) continue;
    const auto height = [&](double chance) {
      return y(is_duel && turn.player == 1 ? 1 - chance : chance);
    };
    lines[is_duel ? 0 : turn.player] += fmt::format("{:.1f},{:.1f} ", at, height(turn.played.win));
    dots += fmt::format(
        R"(<line x1="{0:.1f}" x2="{0:.1f}" y1="{1:.1f}" y2="{2:.1f}" stroke="{3}" stroke-width="4" opacity=".5"/>)"
        R"(<circle data-turn="{4}" cx="{0:.1f}" cy="{1:.1f}" r="6" fill="{3}"><title>{5}</title></circle>)",
        at, height(turn.played.win), height(turn.played.win + turn.win_lost),
        html::colour(turn.player), number - 1,
        html::escaped(fmt::format("{}: {}, {}", analysis.players[turn.player].name,
                                  turn.played.move, percent(turn.played.win))));
  }
  for (const std::string& points : lines)
    marks += fmt::format(R"(<polyline points="{}" fill="none" stroke="#888" stroke-width="2"/>)",
                         points);
  return html::svg(kWidth, 232, "Winning chances after each turn", marks + dots);
}

}  // namespace

std::string analysis_page(const Rules& rules, const gcg::Replay& replay, const Analysis& analysis) {
  std::vector<std::string> results;
  std::vector<std::string> key;
  for (const Analysis::Player& player : analysis.players) {
    key.push_back(fmt::format(R"(<span style="color: {}">●</span> {})", html::colour(key.size()),
                              html::escaped(player.name)));
    results.push_back(fmt::format("{} {}", player.name, player.score));
  }
  std::string body = fmt::format(
      "<style>{}{}</style>\n{}<h2>{}</h2>\n<p>{}. A bar reaches to the chance that the best move "
      "had.</p>\n{}",
      web::file("board.css").content, web::file("analysis.css").content,
      html::table(summary_cells(analysis)),
      results.size() == 2 ? html::escaped(analysis.players[0].name + "’s chance of winning")
                          : "Chances of winning",
      fmt::join(key, " "), chances_plot(analysis));
  body += fmt::format(R"(<div class="stepper">{}<div>
<nav><button data-step="Home">First</button> <button data-step="ArrowLeft">← Earlier</button>
<button data-step="ArrowRight">Later →</button> <button data-step="End">Last</button></nav>
)",
                      board_markup(rules));
  for (std::size_t turn = 0; turn < analysis.turns.size(); ++turn)
    body += turn_markup(rules, replay.decisions[turn].view.table.board, analysis, turn);
  body += fmt::format(
      "<p>Click a move to see it on the board. * was played. Gain is the expected change in the "
      "lead. Words are by {}.</p>\n</div></div>\n",
      html::escaped(analysis.dictionary));
  for (const std::string& warning : analysis.warnings)
    body += fmt::format("<p>Warning: {}</p>\n", html::escaped(warning));
  if (!analysis.turns.empty())
    body += fmt::format("<script>{}</script>\n", web::file("analysis.js").content);
  return html::page(fmt::to_string(fmt::join(results, ", ")), body);
}

}  // namespace wordhall::cli
