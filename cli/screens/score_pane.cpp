#include "cli/screens/score_pane.hpp"

#include "cli/display/columns.hpp"
#include "cli/display/lobby_view.hpp"
#include "cli/display/table_view.hpp"

namespace wordhall::cli {
namespace {

std::string clipped(std::string_view words, int width) {
  std::u32string characters = text::characters(words);
  while (!characters.empty() && text::width(text::utf8(characters)) > width) characters.pop_back();
  return pad(text::utf8(characters), width);
}

void draw_panel(tui::Canvas& canvas, tui::Rect& place, std::string_view heading,
                const tui::Lines& lines) {
  tui::draw_heading(canvas, place, heading);
  const tui::Lines rows = tui::wrapped(lines, place.width);
  tui::write_lines(canvas, place.take_top(static_cast<int>(rows.size())), rows);
}

std::string standing_of(const protocol::TableMirror& table, int seat) {
  const Standing& standing = table.players().seats[seat];
  if (is_removed(table.outcome(), table.info().players[seat])) return "left";
  if (standing.resigned) return fmt::format("{} (out)", standing.score);
  const auto* game = table.game_as<protocol::BoggleView>();
  if (game == nullptr || table.has_ended()) return std::to_string(standing.score);
  const boggle::Searcher& searcher = game->round().searchers[seat];
  return text::counted(searcher.words_found, "word") + (searcher.finished ? ", done" : "");
}

}  // namespace

void draw_players(tui::Canvas& canvas, tui::Rect& place, const protocol::TableMirror& table,
                  const std::string& viewer) {
  constexpr std::int64_t kShortOfTime = 15'000;
  const Scoreboard& state = table.players();
  const std::vector<std::int64_t> clocks =
      table.takes_turns() ? table.clocks() : std::vector<std::int64_t>();
  for (int seat = 0; seat < state.seats.size(); ++seat) {
    const bool to_move = !state.ending && table.takes_turns() && index(state.to_move) == seat;
    const tui::Ink ink = to_move ? tui::Ink::kAccent : tui::Ink::kText;
    tui::Rect row = place.take_top(1);
    if (!clocks.empty())
      canvas.write_right(row.take_right(7), clock_face(clocks[seat]),
                         clocks[seat] < kShortOfTime ? tui::Ink::kBad : ink);
    const std::string standing = standing_of(table, seat);
    canvas.write_right(row.take_right(text::width(standing) + 1), standing, tui::Ink::kStrong);
    const bool own = table.info().players[seat] == viewer;
    canvas.write(row,
                 fmt::format("{} {}{}", to_move ? ">" : " ", table.info().players[seat],
                             own ? " (you)" : ""),
                 ink);
  }
}

void draw_unseen(tui::Canvas& canvas, tui::Rect& place, const protocol::CrosswordView& game) {
  const TileSet& tiles = game.rules().tiles;
  const TileCounts unseen = game.view().unseen(tiles);
  std::string counts;
  for (const Letter tile : tiles.faces()) {
    if (unseen[tile] > 0)
      counts += fmt::format("{}{} ", tiles.alphabet().label(tile), unseen[tile]);
  }
  draw_panel(canvas, place,
             fmt::format("Unseen {}, in the bag {}", unseen.total(), game.view().table.bag_size),
             tui::lines_of(counts));
}

void draw_rules(tui::Canvas& canvas, tui::Rect& place, const protocol::TableMirror& table) {
  draw_panel(
      canvas, place, "Settings",
      tui::lines_of(fmt::format("{} Words: {}.", fmt::join(explain_rules(*table.rules()), " "),
                                table.info().dictionary.name)));
}

void draw_score_sheet(tui::Canvas& canvas, tui::Rect place, const Journal& journal,
                      tui::ScrollView& view) {
  tui::draw_heading(canvas, place, "Moves");
  const bool has_totals = place.width >= 40;
  int nick_width = 0;
  for (const std::string& nick : journal.table.info().players)
    nick_width = std::max(nick_width, std::min(text::width(nick), place.width / 3));
  tui::Lines lines;
  lines.reserve(journal.score_sheet.size());
  for (const ScoreLine& entry : journal.score_sheet) {
    const std::string points =
        fmt::format("{:>+4}", entry.points) + (has_totals ? fmt::format("{:>5}", entry.total) : "");
    const int room = place.width - nick_width - text::width(points) - 2;
    lines.push_back(
        {.text = clipped(entry.nick, nick_width) + ' ' + pad(entry.what, room) + points});
  }
  view.draw(canvas, place, lines);
}

std::string title_of(const protocol::TableMirror& table) {
  const TableRules& rules = table.rules()->table;
  return fmt::format("Table {}: {}, {}, {}", table.info().id, table.rules()->name,
                     table.info().dictionary.name, rules.rated ? "rated" : "unrated");
}

}  // namespace wordhall::cli
