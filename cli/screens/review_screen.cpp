#include "cli/screens/review_screen.hpp"

#include "cli/display/analysis_view.hpp"
#include "cli/screens/score_pane.hpp"
#include "engine/crossword/placement.hpp"
#include "engine/formats/notation.hpp"
#include "protocol/client/board_position.hpp"

namespace wordhall::cli {
namespace {

constexpr std::string_view kReviewKeys = R"(Left, Right	the turn before, and the next
Home, End	the first turn, and the last
Up, Down	show one of the best plays on the board
a	have the host analyse the game, or sum it up
Esc	back
Equity is a play's score plus the worth of the tiles kept.
Once analysed, a play shows its chance of winning instead.
)";

constexpr double kMistake = 5;  // Points of equity.

protocol::BoardPosition position_of(const ReplayPosition& moment) {
  return protocol::board_position(moment.table).value_or(protocol::BoardPosition());
}

// A column for each player fits a narrow screen.
Cells transposed(const Cells& cells) {
  Cells turned(cells.front().size());
  for (const auto& row : cells) {
    for (std::size_t i = 0; i < row.size(); ++i) turned[i].push_back(row[i]);
  }
  return turned;
}

}  // namespace

Result<ReviewScreen> ReviewScreen::open(ScreenContext& context,
                                        std::vector<protocol::Notice> notices) {
  ReviewScreen screen(context, std::move(notices));
  screen.turns_ =
      WH_TRY(position_after(screen.notices_, INT_MAX, false)).table.players().turns_taken;
  if (screen.turns_ == 0) return fail("", "no move was made in that game");
  WH_TRY(screen.go_to(0));
  if (!context.host_closed) std::ignore = screen.fetch_analysis(false);
  return screen;
}

Result<> ReviewScreen::go_to(int turn) {
  constexpr int kShown = 10;
  turn_ = std::clamp(turn, 0, turns_ - 1);
  before_ = WH_TRY(position_after(notices_, turn_, false));
  after_ = WH_TRY(position_after(notices_, turn_ + 1, false));
  best_ = context_->person.best_moves(before_.table, kShown);
  choices_.selected = 0;
  return {};
}

Result<> ReviewScreen::fetch_analysis(bool start) {
  analysis_ = WH_TRY(context_->person.analysis_of(before_.table.info().id, start));
  choices_.selected = 0;
  return {};
}

const protocol::Analysis::Turn* ReviewScreen::verdict() const {
  return analysis_ && turn_ < std::ssize(analysis_->turns) ? &analysis_->turns[turn_] : nullptr;
}

std::optional<Move> ReviewScreen::selected_move() const {
  const std::size_t number = choices_.selected - 1;
  if (const auto* judged = verdict()) {
    if (number >= judged->best.size()) return {};
    return parse_move(judged->best[number].move, before_.table.rules()->alphabet())
        .value_or(Pass{});
  }
  if (!best_ || number >= best_->size()) return {};
  return (*best_)[number].move;
}

tui::Button ReviewScreen::analysis_button() {
  if (analysis_) {
    return {.key = 'a',
            .label = "Summary",
            .action = [this, cells = transposed(summary_cells(*analysis_))] {
              context_->dialogs.tell("The analysis", tui::lines_of(aligned(cells)));
            }};
  }
  const bool awaited = context_->person.awaited_analysis == before_.table.info().id;
  return {.key = 'a',
          .label = awaited ? "Analysing..." : "Analyse",
          .action =
              [this] {
                if (const Result<> asked = fetch_analysis(true); !asked)
                  context_->dialogs.tell("No analysis",
                                         tui::lines_of(as_sentence(asked.error().message)));
              },
          .useful = !awaited && before_.table.game_as<protocol::CrosswordView>() != nullptr};
}

BoardPicture ReviewScreen::picture() const {
  const Rules& rules = *before_.table.rules();
  BoardPicture shown{.board = position_of(before_).board, .focus = rules.layout.start()};
  const std::optional<Play> played = position_of(after_).last_play;
  if (choices_.selected == 0 && played && shown.board != position_of(after_).board)
    shown.show(*played, tui::Ink::kLastTile);
  const std::optional<Move> move = selected_move();
  const auto* placement = move ? std::get_if<Placement>(&*move) : nullptr;
  if (placement == nullptr) return shown;
  if (const auto play = lay_out(rules.layout, shown.board, *placement))
    shown.show(*play, tui::Ink::kLaidTile);
  return shown;
}

void ReviewScreen::draw(tui::Canvas& canvas) {
  const protocol::TableMirror& table = before_.table;
  const Rules& rules = *table.rules();
  const auto step = [this](int turn) { return [this, turn] { context_->attempt(go_to(turn)); }; };
  tui::Rect area = canvas.area();
  tui::draw_title(canvas, area, fmt::format("Review of game {}: {}", table.info().id, rules.name),
                  fmt::format("Turn {} of {}", turn_ + 1, turns_));
  tui::draw_buttons(
      canvas, area,
      {{.key = tui::key::kLeft, .label = "Earlier", .action = step(turn_ - 1), .useful = turn_ > 0},
       {.key = tui::key::kRight,
        .label = "Later",
        .action = step(turn_ + 1),
        .useful = turn_ + 1 < turns_},
       {.key = tui::key::kHome, .label = "First", .action = step(0)},
       {.key = tui::key::kEnd, .label = "Last", .action = step(turns_)},
       analysis_button(),
       {.key = tui::key::kEscape,
        .label = "Back",
        .action = [this] { context_->game_to_review = 0; }},
       keys_button(context_->dialogs, kReviewKeys)});
  const auto* game = table.game_as<protocol::CrosswordView>();
  const Rack rack = game != nullptr ? game->view().rack : Rack();
  const SquareSize size = BoardPane::square_size(rules.layout, area.width - 30, area.height - 3);
  tui::Rect left = area.take_left(BoardPane::width_of(rules.layout, size));
  area.take_left(1);
  draw_players(canvas, area, table, context_->person.nick());
  draw_choices(canvas, area);

  tui::Rect for_board = left;
  for_board.take_bottom(rack.empty() ? 0 : size.height + 1);
  pane_.draw(canvas, for_board, rules, size, picture());
  left.take_top(for_board.y - left.y + 1);
  left = left.take_top(size.height).middle(6 * rack.size(), size.height);
  for (const Letter tile : rack) {
    draw_tile(canvas, left.take_left(5), rules, Tile(tile), tui::Ink::kTile);
    left.take_left(1);
  }
}

void ReviewScreen::draw_choices(tui::Canvas& canvas, tui::Rect side) {
  const protocol::TableMirror& table = before_.table;
  side.width = std::min(side.width, 50);
  tui::draw_heading(canvas, side, table.nick_of(table.players().to_move) + "'s turn");
  // The story of the last turn goes on, after an empty line, with the final board.
  std::string story;
  for (const tui::Line& line : tui::lines_of(after_.story.substr(0, after_.story.find("\n\n")))) {
    story += fmt::format("{}\n", fmt::join(text::tokens(line.text), " "));
  }
  const tui::Lines told = tui::wrapped(tui::lines_of(story), side.width);
  tui::write_lines(canvas, side.take_top(static_cast<int>(told.size())), told);
  if (table.game_as<protocol::CrosswordView>() == nullptr) return;
  if (const auto* judged = verdict()) {
    draw_verdict(canvas, side, *judged);
    return;
  }

  tui::draw_heading(canvas, side, "Best plays");
  if (!best_) {
    tui::write_lines(canvas, side,
                     tui::lines_of(as_sentence(best_.error().message), tui::Ink::kFaint));
    return;
  }
  const std::optional<Play> played = position_of(after_).last_play;
  const int room = side.width - 12;
  tui::Lines rows = {
      {.text = pad("As played", room - 2) + "Score Equity", .ink = tui::Ink::kFaint}};
  for (const Candidate& move : *best_) {
    const bool was_played = played && move.move == Move(played->word);
    rows.push_back(
        {.text = fmt::format(
             "{}{:>3} {:>6.1f}",
             pad(to_string(move.move, table.rules()->alphabet()) + (was_played ? " *" : ""), room),
             move.score, move.equity.points()),
         .ink = was_played ? tui::Ink::kGood : tui::Ink::kText});
  }
  choices_.draw(canvas, side, rows, true);
}

void ReviewScreen::draw_verdict(tui::Canvas& canvas, tui::Rect side,
                                const protocol::Analysis::Turn& verdict) {
  const tui::Ink ink = verdict.equity_lost >= kMistake ? tui::Ink::kBad : tui::Ink::kGood;
  const tui::Lines said = tui::wrapped(
      tui::lines_of(fmt::to_string(fmt::join(comments_on(verdict), " ")), ink), side.width);
  tui::write_lines(canvas, side.take_top(static_cast<int>(said.size())), said);
  tui::draw_heading(canvas, side, "Best plays");
  const auto row = [&](const std::string& name, const protocol::Analysis::Choice& choice) {
    return fmt::format("{}{:>3} {:>6}", pad(name, side.width - 12), choice.score,
                       percent(choice.win));
  };
  tui::Lines rows = {{.text = verdict.judged ? row("As played", verdict.played) : "As played",
                      .ink = tui::Ink::kFaint}};
  for (const protocol::Analysis::Choice& choice : verdict.best) {
    const bool was_played = choice.move == verdict.played.move;
    rows.push_back({.text = row(choice.move + (was_played ? " *" : ""), choice),
                    .ink = was_played ? tui::Ink::kGood : tui::Ink::kText});
  }
  choices_.draw(canvas, side, rows, true);
}

}  // namespace wordhall::cli
