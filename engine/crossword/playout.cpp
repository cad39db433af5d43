#include "engine/crossword/playout.hpp"

#include "engine/base/overloaded.hpp"
#include "engine/crossword/ending.hpp"
#include "engine/crossword/fitting.hpp"

namespace wordhall {

Pile Pile::of(const TileSet& set, const TileCounts& counts) {
  Pile pile;
  for (const Letter tile : set.faces()) {
    for (int copy = 0; copy < counts[tile]; ++copy) pile.tiles[pile.size++] = tile;
  }
  return pile;
}

void Pile::shuffle_front(int count, QuickRandom& random) {
  for (int i = 0; i < std::min(count, size); ++i)
    std::swap(tiles[i], tiles[i + random.below(size - i)]);
}

Rack Pile::front(int count) const {
  Rack rack;
  for (const Letter tile : std::span(tiles).first(std::min(count, size))) rack.add(tile);
  return rack;
}

Playout::Playout(const Rules& rules, QuickRandom random)
    : rules_(&rules),
      view_{.seat = Seat{}},
      first_{},
      bag_(Pile::of(rules.tiles, rules.tiles.counts())),
      random_(random) {
  bag_.shuffle_front(bag_.size, random_);
  crossword::evolve(rules, view_.table, event::Started{.players = 2});
  for (const Seat seat : {Seat{0}, Seat{1}}) {
    racks_[index(seat)] = draw(seat, rules.rack_size);
    crossword::evolve(rules, view_.table,
                      event::Dealt{.seat = seat, .drawn = Concealed::of(racks_[index(seat)])});
  }
  view_.rack = racks_[0];
}

Playout::Playout(const Rules& rules, const View& view, const Rack& last_kept, QuickRandom random)
    : rules_(&rules), view_(view), first_(view.table.to_move), random_(random) {
  TileCounts unseen = view.unseen(rules.tiles);
  unseen.remove(last_kept);
  bag_ = Pile::of(rules.tiles, unseen);
  bag_.shuffle_front(bag_.size, random_);
  deal(last_kept);
}

Playout::Playout(const Rules& rules, const View& view, const Pile& unseen)
    : rules_(&rules), view_(view), first_(view.table.to_move), bag_(unseen), random_(0, 0) {
  deal({});
}

void Playout::deal(const Rack& last_kept) {
  racks_[index(first_)] = view_.rack;
  const int seats = table().seats.size();
  Rack known = last_kept;
  for (int back = 1; back < seats; ++back) {
    const auto seat = static_cast<Seat>((index(first_) + seats - back) % seats);
    Rack& rack = racks_[index(seat)];
    if (!table()[seat].resigned) rack = std::exchange(known, {});
    rack.add(draw(seat, table()[seat].rack_size - rack.size()));
  }
  racks_[index(first_)].add(draw(first_, table()[first_].rack_size - view_.rack.size()));
}

Pile Playout::bag() const {
  Pile left{.size = bag_.size - front_};
  std::copy_n(bag_.tiles.begin() + front_, left.size, left.tiles.begin());
  return left;
}

Rack Playout::draw(Seat seat, int count) {
  Rack drawn;
  while (drawn.size() < count && front_ < bag_.size)
    drawn.add(bag_.tiles[seat == first_ ? front_++ : --bag_.size]);
  return drawn;
}

// Into the places that the seat has just drawn from.
void Playout::put_back(Seat seat, const Rack& tiles) {
  for (const Letter tile : tiles) {
    Letter& place = bag_.tiles[seat == first_ ? --front_ : bag_.size++] = tile;
    std::swap(place, bag_.tiles[front_ + random_.below(bag_.size - front_)]);
  }
}

void Playout::play(const Move& move, int score) {
  const Seat seat = table().to_move;
  Rack& rack = racks_[index(seat)];
  const Rack leave = leaves_[index(seat)] = leave_after(table().board, rack, move);
  const Rack drawn = draw(seat, rack.size() - leave.size());
  rack = leave;
  rack.add(drawn);
  const crossword::Event event = match(
      move,
      [&](const Placement& placement) -> crossword::Event {
        return event::Played{.seat = seat,
                             .play = fit(table().board, placement),
                             .score = score,
                             .drawn = {.count = drawn.size()}};
      },
      [&](const Exchange& exchange) -> crossword::Event {
        put_back(seat, exchange.tiles);
        return event::Exchanged{.seat = seat};
      },
      [&](Pass) -> crossword::Event { return event::Passed{.seat = seat}; });
  crossword::evolve(*rules_, view_.table, event);
  ++turns_played_;
  end_if_due();
  view_.seat = table().to_move;
  view_.rack = racks_[index(table().to_move)];
}

void Playout::end_if_due() {
  // Even where the rules never end a game for want of plays, nobody would go on.
  constexpr int kMostScorelessTurns = 24;
  std::optional<EndReason> reason = crossword::reason_to_end(*rules_, table(), Move());
  if (!reason && table().scoreless_turns >= kMostScorelessTurns) reason = EndReason::kScoreless;
  if (!reason) return;
  std::vector<crossword::Event> events;
  crossword::append_ending(*rules_, table(), racks_, {}, *reason, events);
  for (const crossword::Event& event : events) crossword::evolve(*rules_, view_.table, event);
}

}  // namespace wordhall
