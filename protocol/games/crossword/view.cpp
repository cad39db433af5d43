#include "protocol/games/crossword/view.hpp"

#include <algorithm>

#include "engine/crossword/scoring.hpp"
#include "engine/formats/cgp.hpp"
#include "engine/formats/notation.hpp"
#include "protocol/games/common/translation.hpp"
#include "protocol/games/crossword/laid_tiles.hpp"
#include "protocol/games/crossword/translation.hpp"

namespace wordhall::protocol {
namespace {

void use_blanks_only_where_needed(Placement& placement, const Board& board, const Rack& rack) {
  TileCounts held;
  held.add(rack);
  for (int position = 0; position < placement.tiles.size(); ++position) {
    Tile& tile = placement.tiles[position];
    if (tile.empty() || !board[placement.at + position].empty()) continue;
    if (held[tile.letter()] > 0 || held[kBlank] <= 0) tile = Tile(tile.letter());
    --held[tile.face()];
  }
}

}  // namespace

Result<> CrosswordView::apply(const Event& event) {
  last_event_ = WH_TRY(read_event(event, *rules_, view_));
  if (const auto* played = std::get_if<event::Played>(&last_event_)) last_play_ = played->play;
  crossword::evolve(*rules_, view_, last_event_);
  return {};
}

GameStatus CrosswordView::status() const { return status_of(*rules_, view_.table); }

BriefPosition CrosswordView::brief_position() const {
  BriefPosition position{.bag = view_.table.bag_size};
  if (view_.has_turn()) {
    position.rack = rules_->alphabet().write(view_.rack);
    position.board = to_cgp(view_.table.board, *rules_);
  }
  return position;
}

FullPosition CrosswordView::full_position() const {
  const Alphabet& alphabet = rules_->alphabet();
  const PublicState& table = view_.table;
  FullPosition position{.brief = {.bag = table.bag_size, .board = to_cgp(table.board, *rules_)}};
  position.tiles = tiles_on(table.board, alphabet);
  if (view_.seat) {
    position.brief.rack = alphabet.write(view_.rack);
    std::vector<std::string>& faces = position.rack_tiles.emplace();
    for (const Letter face : view_.rack) faces.push_back(alphabet.label(face));
  }

  ByName<int>& unseen = position.unseen.emplace();
  const TileCounts counts = view_.unseen(rules_->tiles);
  for (const Letter tile : rules_->tiles.faces()) {
    if (counts[tile] > 0) unseen.emplace_back(alphabet.label(tile), counts[tile]);
  }
  std::vector<int>& rack_sizes = position.rack_sizes.emplace();
  for (const Standing& standing : table.seats) rack_sizes.push_back(standing.rack_size);
  if (table.review) {
    position.offered = to_string(Move(table.review->play.word), alphabet);
    position.offered_tiles = tiles_of(table.review->play, alphabet);
  }
  if (!last_play_) return position;

  position.last_move = to_string(Move(last_play_->word), alphabet);
  std::vector<std::string>& squares = position.last_squares.emplace();
  for (const int place : last_play_->fresh_positions())
    squares.push_back(to_string(last_play_->word.at + place));
  return position;
}

Board CrosswordView::board_to_plan_on() const {
  Board board = view_.table.board;
  if (view_.table.review && view_.seat != view_.table.to_move)
    board.place(view_.table.review->play);
  return board;
}

Result<MovePreview> CrosswordView::preview(std::string_view notation) const {
  const Alphabet& alphabet = rules_->alphabet();
  const auto explained = [&](const Refusal& why) { return describe(why, alphabet); };
  const Move move = WH_TRY(parse_move(notation, alphabet));
  if (const auto* exchange = std::get_if<Exchange>(&move))
    WH_TRY(
        check_exchange(*rules_, view_.table.bag_size, view_.rack, *exchange).map_error(explained));
  const auto* placement = std::get_if<Placement>(&move);
  if (placement == nullptr) return MovePreview{.move = to_string(move, alphabet)};

  const Board board = board_to_plan_on();
  const Play play =
      WH_TRY(check_placement(*rules_, board, view_.rack, *placement).map_error(explained));
  const PlayScore score = score_play(*rules_, board, play);
  MovePreview preview{.move = to_string(Move(play.word), alphabet),
                      .score = score.total,
                      .tiles = tiles_of(play, alphabet)};
  std::vector<Word> words;
  for (const ScoredWord& formed : score.words) {
    words.push_back(formed.letters());
    preview.word_scores.push_back(formed.points);
  }
  preview.words = written(words, alphabet);
  return preview;
}

Result<std::string> CrosswordView::read_tiles(const TilesBySquare& tiles) const {
  const Move move =
      WH_TRY(placement_of(WH_TRY(read_laid_tiles(tiles, *rules_)), board_to_plan_on()));
  return to_string(move, rules_->alphabet());
}

bool CrosswordView::looks_like_move(std::string_view line) const {
  return parse_move(line, rules_->alphabet()).has_value();
}

Result<std::string> CrosswordView::read_typed(std::string_view line, bool at_keyboard) const {
  Move move = WH_TRY(parse_move(line, rules_->alphabet()));
  if (auto* placement = std::get_if<Placement>(&move)) {
    const auto is_capital = [](Tile tile) { return !tile.empty() && !tile.is_blank(); };
    if (std::none_of(placement->tiles.begin() + (at_keyboard ? 1 : 0), placement->tiles.end(),
                     is_capital))
      use_blanks_only_where_needed(*placement, board_to_plan_on(), view_.rack);
  }
  return to_string(move, rules_->alphabet());
}

}  // namespace wordhall::protocol
