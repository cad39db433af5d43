#include "engine/formats/cgp_last_move.hpp"

#include "engine/base/text.hpp"
#include "engine/crossword/placement.hpp"
#include "engine/crossword/scoring.hpp"
#include "engine/formats/notation.hpp"

namespace wordhall {
namespace {

std::string_view last_move_operand(std::string_view line) {
  while (!line.empty()) {
    const std::string_view token = text::take_token(line);
    if (token != "lm" && token != "-lm" && !token.ends_with(";lm")) continue;
    const std::string_view operand = text::take_token(line);
    return operand.substr(0, operand.find(';'));
  }
  return {};
}

void lift_all_joined_to(Square square, Board& board) {
  if (board[square].empty()) return;
  board.set(square, Tile());
  for (const Direction direction : {Direction::kAcross, Direction::kDown}) {
    for (const int step : {-1, 1}) lift_all_joined_to(square.moved(direction, step), board);
  }
}

bool could_have_preceded(const Play& play, Board before, const Rules& rules,
                         const Lexicon& lexicon) {
  for (const int position : play.fresh_positions()) {
    for (const Direction direction : {Direction::kAcross, Direction::kDown}) {
      for (const int step : {-1, 1}) {
        const Square beside = (play.word.at + position).moved(direction, step);
        if (before[beside].empty()) continue;
        const Word word =
            ScoredWord{.word = run_through(before, beside, before[beside], direction)}.letters();
        if (word.size() > 1 && !lexicon.contains(word)) return false;
      }
    }
  }
  if (before.tile_count() == 1 || !check_contact(rules.layout, before, play)) return false;
  lift_all_joined_to(rules.layout.start(), before);
  return before.empty();
}

Result<LastMove> play_that_led_to(const Board& board, const Placement& written, const Rules& rules,
                                  const Lexicon& lexicon) {
  Play play{.word = written};
  std::uint32_t spelled_out = 0;
  for (int position = 0; position < written.tiles.size(); ++position) {
    const Tile tile = play.word.tiles[position] = board[written.at + position];
    const Tile given = written.tiles[position];
    if (tile.empty() || (!given.empty() && given.letter() != tile.letter()))
      return fail("", "that word is not on the board");
    spelled_out |= given.empty() ? 0 : 1U << position;
  }
  LastMove last;
  for (play.fresh = spelled_out; play.fresh != 0; play.fresh = (play.fresh - 1) & spelled_out) {
    const int kept = rules.rack_size - std::popcount(play.fresh);
    if (kept < 0 || (last.play && kept >= last.kept)) continue;
    Board before = board;
    before.lift(play);
    if (could_have_preceded(play, before, rules, lexicon))
      last = {.play = play, .score = score_play(rules, before, play).total, .kept = kept};
  }
  return last;
}

Result<Clues> read_last_move(std::string_view operand, const Rules& rules, const Lexicon& lexicon,
                             const Board& board) {
  const bool is_phony = operand.starts_with("phony.");
  if (is_phony) operand.remove_prefix(operand.find('.') + 1);
  const auto exchange_of = [&](int count) {
    return Clues{.last = {.exchanged = count, .kept = rules.rack_size - count}};
  };
  if (operand.starts_with("ex.") || operand.starts_with('-')) {
    const int count = text::to_int(operand.substr(operand[0] == '-' ? 1 : 3)).value_or(0);
    if (count > 0) return exchange_of(count);
  }
  const Move move = WH_TRY(parse_move(operand, rules.alphabet(), Spelling::kExact));
  if (const auto* exchange = std::get_if<Exchange>(&move))
    return exchange_of(exchange->tiles.size());
  const auto* placement = std::get_if<Placement>(&move);
  if (placement == nullptr) return Clues();
  if (!is_phony) return Clues{.last = WH_TRY(play_that_led_to(board, *placement, rules, lexicon))};
  const auto phony = lay_out(rules.layout, board, *placement);
  if (!phony) return tl::unexpected(describe(phony.error(), rules.alphabet()));
  return Clues{.last = {.withdrawn = *phony}, .shown = phony->tiles_used()};
}

}  // namespace

std::string write_last_move(const LastMove& last, const Alphabet& alphabet) {
  const auto written = [&](const Play& play) {
    return text::lower(to_string(play.word.at)) + '.' +
           to_string(play.word.tiles, alphabet, Spelling::kExact);
  };
  if (last.play) return written(*last.play);
  if (last.withdrawn) return "phony." + written(*last.withdrawn);
  return last.exchanged > 0 ? fmt::format("ex.{}", last.exchanged) : "pass";
}

Result<Clues> clues_in_cgp(std::string_view line, const Rules& rules, const Lexicon& lexicon,
                           const Board& board) {
  const std::string_view operand = last_move_operand(line);
  if (operand.empty()) return Clues();
  return coded("bad-position", located("lm " + text::quote(operand),
                                       read_last_move(operand, rules, lexicon, board)));
}

}  // namespace wordhall
