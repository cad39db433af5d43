#include "cli/reports/analysis_page.hpp"

#include "cli/display/analysis_view.hpp"
#include "cli/display/board_view.hpp"
#include "cli/reports/html.hpp"
#include "engine/crossword/placement.hpp"
#include "engine/formats/notation.hpp"

namespace wordhall::cli {
namespace {

using protocol::Analysis;

constexpr std::string_view kStepperStyle = R"(<style>
.stepper { display: flex; flex-wrap: wrap; gap: 1rem 2rem; align-items: start }
.stepper > div { flex: 1 1 20rem; min-width: 0 }
#board { display: grid; gap: 1px; flex: 1 1 22rem; max-width: 32rem; container-type: inline-size }
#board > * { aspect-ratio: 1; display: grid; place-items: center; font-size: calc(38cqw / var(--columns)); overflow: hidden }
#board b { background: #8882; font-weight: normal; color: #123 }
#board i { font-style: normal; opacity: .7 }
#board .p2L { background: #bfe0f5 } #board .p3L { background: #6db3e8 } #board .p4L { background: #b39ddb }
#board .p2W { background: #f6c6cf } #board .p3W { background: #f08a7d } #board .p4W { background: #e0a050 }
#board .tile { background: #f0dcb0; color: #111; font-weight: bold; font-size: calc(60cqw / var(--columns)) }
#board .blank { color: #b00 }
#board .fresh { background: #ffd21f; outline: 2px solid #111; outline-offset: -2px }
button { font: inherit; padding: .3rem .8rem }
h3 { margin: .8rem 0 .3rem }
.turn td, .turn th { padding: .3rem .5rem }
[data-tiles]:is(tr), [data-turn] { cursor: pointer }
tr.shown { background: #ffd21f55 }
circle.now { stroke: currentColor; stroke-width: 3 }
</style>
)";

// Tiles are listed as square:label, with a third part for a blank.
constexpr std::string_view kStepperScript = R"(<script>
const turns = [...document.querySelectorAll('.turn')];
const squares = [...document.querySelectorAll('#board b')];
const bare = squares.map(square => [square.className, square.textContent]);
let now = 0;
function lay(tiles, style) {
  for (const tile of tiles.split(' ').filter(Boolean)) {
    const [at, label, blank] = tile.split(':');
    squares[at].className = `tile ${style} ${blank ? 'blank' : ''}`;
    squares[at].textContent = label;
  }
}
function show(turn, choice) {
  now = Math.max(0, Math.min(turn, turns.length - 1));
  squares.forEach((square, i) => { [square.className, square.textContent] = bare[i]; });
  turns.slice(0, now).forEach(earlier => lay(earlier.dataset.stays, ''));
  lay((choice || turns[now]).dataset.tiles, 'fresh');
  turns.forEach((section, i) => { section.hidden = i !== now; });
  document.querySelectorAll('tr').forEach(row => row.classList.toggle('shown', row === choice));
  document.querySelectorAll('circle').forEach(dot => dot.classList.toggle('now', dot.dataset.turn == now));
  history.replaceState(null, '', `#${now + 1}`);
}
const steps = { Home: () => 0, ArrowLeft: () => now - 1, ArrowRight: () => now + 1, End: () => turns.length };
addEventListener('keydown', event => {
  if (!steps[event.key] || event.altKey) return;
  event.preventDefault();
  show(steps[event.key]());
});
addEventListener('click', ({ target }) => {
  const choice = target.closest('tr[data-tiles]');
  if (choice) show(now, choice);
  if (target.dataset.step) show(steps[target.dataset.step]());
  if (target.dataset.turn) show(+target.dataset.turn);
});
show((parseInt(location.hash.slice(1)) || 1) - 1);
</script>
)";

std::string board_markup(const BoardLayout& layout) {
  std::string markup = fmt::format(
      R"(<section id="board" aria-label="The board" style="--columns: {0}; grid-template-columns: repeat({0}, 1fr);"><i></i>)",
      layout.columns() + 1);
  for (int column = 0; column < layout.columns(); ++column)
    markup += fmt::format("<i>{}</i>", static_cast<char>('A' + column));
  for (int row = 0; row < layout.rows(); ++row) {
    markup += fmt::format("\n<i>{}</i>", row + 1);
    for (int column = 0; column < layout.columns(); ++column) {
      const Premium premium = layout[{row, column}];
      markup += premium == Premium()
                    ? "<b></b>"
                    : fmt::format(R"(<b class="p{0}">{0}</b>)", sign_of(premium, true));
    }
  }
  return markup + "</section>\n";
}

std::string fresh_tiles(const Rules& rules, const Board& board, std::string_view notation) {
  const Move move = parse_move(notation, rules.alphabet()).value_or(Pass{});
  const auto* placement = std::get_if<Placement>(&move);
  if (placement == nullptr) return "";
  const Play play = lay_out(rules.layout, board, *placement).value_or(Play());
  std::string tiles;
  for (const int i : play.fresh_positions()) {
    const Square square = play.word.at + i;
    const Tile tile = play.word.tiles[i];
    tiles += fmt::format("{}:{}{} ", (square.row * rules.layout.columns()) + square.column,
                         rules.alphabet().label(tile), tile.is_blank() ? ":blank" : "");
  }
  return html::escaped(tiles);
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
      tiles, turn.has(Analysis::Mark::kWithdrawn) ? "" : tiles,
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
      "{}{}<h2>{}</h2>\n<p>{}. A bar reaches to the chance that the best move had.</p>\n{}",
      kStepperStyle, html::table(summary_cells(analysis)),
      results.size() == 2 ? html::escaped(analysis.players[0].name + "’s chance of winning")
                          : "Chances of winning",
      fmt::join(key, " "), chances_plot(analysis));
  body += fmt::format(R"(<div class="stepper">{}<div>
<nav><button data-step="Home">First</button> <button data-step="ArrowLeft">← Earlier</button>
<button data-step="ArrowRight">Later →</button> <button data-step="End">Last</button></nav>
)",
                      board_markup(rules.layout));
  for (std::size_t turn = 0; turn < analysis.turns.size(); ++turn)
    body += turn_markup(rules, replay.decisions[turn].view.table.board, analysis, turn);
  body += fmt::format(
      "<p>Click a move to see it on the board. * was played. Gain is the expected change in the "
      "lead. Words are by {}.</p>\n</div></div>\n",
      html::escaped(analysis.dictionary));
  for (const std::string& warning : analysis.warnings)
    body += fmt::format("<p>Warning: {}</p>\n", html::escaped(warning));
  if (!analysis.turns.empty()) body += kStepperScript;
  return html::page(fmt::to_string(fmt::join(results, ", ")), body);
}

}  // namespace wordhall::cli
