#include "engine/crossword/clues.hpp"

#include "engine/base/overloaded.hpp"
#include "engine/base/text.hpp"

namespace wordhall {
namespace {

Seat seat_before_mover(const PublicState& table) {
  const auto seats = table.active_seats();
  const auto* found = std::ranges::find_if(
      seats, [&](Seat seat) { return seat_after(table.seats, seat) == table.to_move; });
  return found == seats.end() ? table.to_move : *found;
}

}  // namespace

void ClueKeeper::observe(const Rules& rules, const crossword::Event& event) {
  match(
      event, [&](const event::Started&) { *this = {}; },
      [&](const event::Offered& e) { offered_ = e.review.play; },
      [&](const event::Played& e) {
        const Rack used = e.play.tiles_used();
        shown_[index(e.seat)] = shown_[index(e.seat)].without(used);
        note_move(e.seat,
                  {.play = e.play, .score = e.score, .kept = rules.rack_size - used.size()});
      },
      [&](const event::Exchanged& e) {
        shown_[index(e.seat)] = {};
        note_move(e.seat,
                  {.exchanged = e.returned.count, .kept = rules.rack_size - e.returned.count});
      },
      [&](const event::Passed& e) { note_move(e.seat, {}); },
      [&](const event::Withdrawn& e) {
        if (offered_) note_shown(e.seat, offered_->tiles_used());
        if (e.turn_lost) note_move(e.seat, {.withdrawn = offered_});
      },
      [](const auto&) {});
}

void ClueKeeper::note_shown(Seat seat, const Rack& tiles) {
  Rack& shown = shown_[index(seat)];
  const Rack more = tiles.without(shown);
  // Only a false record shows more than a rack holds.
  if (shown.size() + more.size() <= kLargestRack) shown.add(more);
}

void ClueKeeper::note_move(Seat seat, const LastMove& move) {
  last_ = move;
  last_mover_ = seat;
}

Clues ClueKeeper::for_mover(const PublicState& table) const {
  const Seat before = seat_before_mover(table);
  if (before == table.to_move) return {};
  return {.last = last_mover_ == before ? last_ : LastMove(), .shown = shown_[index(before)]};
}

Result<> check_could_be_held(const Rules& rules, const View& view, const Rack& tiles) {
  const Seat before = seat_before_mover(view.table);
  const int held = before == view.table.to_move ? 0 : view.table[before].rack_size;
  if (tiles.size() > held)
    return fail("bad-position", "the opponent holds {}", text::counted(held, "tile"));
  const TileCounts unseen = view.unseen(rules.tiles);
  for (const Letter tile : tiles) {
    if (unseen[tile] >= tiles.count(tile)) continue;
    return fail("bad-position", "the opponent cannot hold {}: the unseen tiles have {} of {}",
                rules.alphabet().write(tiles), std::max(unseen[tile], 0),
                rules.alphabet().label(tile));
  }
  return {};
}

}  // namespace wordhall
