#include "cli/display/game_display.hpp"

#include "cli/display/board_view.hpp"
#include "cli/display/boggle_words.hpp"
#include "cli/display/table_view.hpp"
#include "protocol/client/board_position.hpp"

namespace wordhall::cli {
namespace {

using protocol::TableMirror;

constexpr std::string_view kBoggleSettings = "grid_size min_length wrap dice scoring";

std::vector<std::string> explain_board_game(std::string_view name, const Rules& rules) {
  constexpr std::array kChecks = {"The host checks the words.", "The others vote on the words.",
                                  "Doubted words go to a vote.",
                                  "Doubted words can be taken back, or go to a vote.",
                                  "A play stands unless it is challenged."};
  return {fmt::format("{} on {}x{}, {} tiles.", name, rules.layout.rows(), rules.layout.columns(),
                      rules.tiles.name()),
          kChecks[static_cast<std::size_t>(rules.word_check)]};
}

std::string board_with_scores(const TableMirror& table, bool colour) {
  const auto position = protocol::board_position(table).value_or(protocol::BoardPosition());
  return fmt::format("\n{}Scores: {}.",
                     draw_board(*table.rules(), position.board,
                                position.offered ? position.offered : position.last_play, colour),
                     scores_of(table.outcome()));
}

constexpr GameDisplay kCrosswordDisplay{
    .has_tiles = true,
    .unused_settings = kBoggleSettings,
    .explain = [](const Rules& rules) { return explain_board_game("Crossword", rules); },
    .how_to_move =
        [](const Rules& rules) {
          return fmt::format("Your turn: 8D WORD (across), D8 WORD (down), {}pass{}, or help.",
                             rules.exchanges ? "-ABC (exchange), " : "",
                             rules.pass_redraws ? " for new tiles" : "");
        },
    .draw =
        [](const TableMirror& table, bool colour, const std::string& whose) {
          const View& view = std::get<protocol::CrosswordView>(table.game()).view();
          std::string page = fmt::format("{} In the bag: {}.\n", board_with_scores(table, colour),
                                         view.table.bag_size);
          if (view.seat)
            page += whose + " rack: " + draw_rack(table.rules()->tiles, view.rack, colour) + '\n';
          return page;
        }};

constexpr GameDisplay kLettersDisplay{
    .unused_settings = kBoggleSettings,
    .explain = [](const Rules& rules) { return explain_board_game("Letters", rules); },
    .how_to_move =
        [](const Rules&) {
          return std::string("Your turn: a square and a letter, such as H8 A; pass; or help.");
        },
    .draw = [](const TableMirror& table, bool colour,
               const std::string&) { return board_with_scores(table, colour) + '\n'; }};

constexpr GameDisplay kBoggleDisplay{
    .unused_settings =
        "board rack_size bingo_bonus exchanges exchange_minimum pass_redraws scoreless_rounds "
        "end_racks word_check challenge_judge challenge_penalty challenge_points challenge_seconds "
        "increment_seconds overtime_seconds overtime_penalty timeout_submits",
    .explain =
        [](const Rules& rules) {
          return std::vector{fmt::format("Boggle on {0}x{0}. {1} Words that several find cancel.",
                                         rules.grid_size, describe(rules.boggle))};
        },
    .how_to_move =
        [](const Rules& rules) {
          return describe(rules.boggle) +
                 " Type one a line, and - to finish. Commands now begin with /, as in /help.";
        },
    .draw =
        [](const TableMirror& table, bool, const std::string&) {
          const auto& game = std::get<protocol::BoggleView>(table.game());
          return '\n' + draw_grid(game.round().puzzle.grid, game.alphabet());
        }};

}  // namespace

const GameDisplay& display_of(const Rules& rules) {
  switch (rules.game) {
    case GameKind::kCrossword: return kCrosswordDisplay;
    case GameKind::kLetters: return kLettersDisplay;
    case GameKind::kBoggle: return kBoggleDisplay;
  }
  throw std::logic_error("no such game");
}

}  // namespace wordhall::cli
