#include "engine/crossword/view.hpp"

#include "engine/base/overloaded.hpp"

namespace wordhall {

TileCounts View::unseen(const TileSet& tiles) const {
  TileCounts counts = table.board.rest_of(tiles.counts());
  counts.remove(rack);
  return counts;
}

namespace crossword {
namespace {

void hand_on_turn(PublicState& table) {
  table.review.reset();
  table.to_move = seat_after(table.seats, table.to_move);
}

void end_turn(PublicState& table, bool played) {
  table.scoreless_turns = played ? 0 : table.scoreless_turns + 1;
  ++table.turns_taken;
  hand_on_turn(table);
}

void draw(PublicState& table, Seat seat, int count) {
  table[seat].rack_size += count;
  table.bag_size -= count;
}

}  // namespace

void evolve(const Rules& rules, PublicState& table, const Event& event) {
  match(
      event,
      [&](const event::Started& e) {
        table = {.bag_size = rules.tiles.counts().total()};
        table.seats = opening_standings(rules.table, e.players);
      },
      [&](const event::Dealt& e) { draw(table, e.seat, e.drawn.count); },
      [&](const event::Played& e) {
        table.board.place(e.play);
        table[e.seat].score += e.score;
        table[e.seat].rack_size -= std::popcount(e.play.fresh);
        draw(table, e.seat, e.drawn.count);
        end_turn(table, true);
      },
      [&](const event::Exchanged&) { end_turn(table, false); },
      [&](const event::Passed& e) {
        if (e.cause == PassCause::kPenalty) --table[e.seat].turns_owed;
        end_turn(table, false);
      },
      [&](const event::Resigned& e) {
        mark_resigned(rules.table, table.seats, e);
        if (table.to_move == e.seat) hand_on_turn(table);
      },
      [&](const event::Offered& e) { table.review = e.review; },
      [&](const event::Asked& e) {
        if (!table.review) return;
        table.review->question = e.question;
        table.review->challenger = e.challenger;
      },
      [&](const event::Withdrawn& e) {
        table.review.reset();
        if (e.turn_lost) end_turn(table, false);
      },
      [&](const event::Penalised& e) {
        table[e.seat].score += e.points;
        if (e.loses_turn) ++table[e.seat].turns_owed;
      },
      [&](const event::RackScored& e) { table[e.seat].score += e.points; },
      [&](const event::Ended& e) {
        table.review.reset();
        table.ending = e;
      });
}

void evolve(const Rules& rules, View& view, const Event& event) {
  evolve(rules, view.table, event);
  if (view.seat) evolve(*view.seat, view.rack, event);
}

void evolve(Seat seat, Rack& rack, const Event& event) {
  const auto replace = [&](Seat mover, const Rack& given, const Concealed& drawn) {
    if (mover != seat) return;
    rack = rack.without(given);
    rack.add(drawn.faces.value_or(Rack()));
  };
  match(
      event, [&](const event::Started&) { rack = {}; },
      [&](const event::Dealt& e) { replace(e.seat, {}, e.drawn); },
      [&](const event::Played& e) { replace(e.seat, e.play.tiles_used(), e.drawn); },
      [&](const event::Exchanged& e) {
        replace(e.seat, e.returned.faces.value_or(Rack()), e.drawn);
      },
      [](const auto&) {});
}

}  // namespace crossword
}  // namespace wordhall
