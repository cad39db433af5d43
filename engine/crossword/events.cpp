#include "engine/crossword/events.hpp"

#include "engine/base/overloaded.hpp"

namespace wordhall::crossword {

Event seen_by(std::optional<Seat> viewer, Event event) {
  const auto conceal = [&](Seat holder, Concealed& tiles) {
    if (viewer != holder) tiles.faces.reset();
  };
  // No catch-all case: a new kind of event must say here what it hides.
  match(
      event, [](event::Started& e) { e.shuffle.reset(); },
      [&](event::Dealt& e) { conceal(e.seat, e.drawn); },
      [&](event::Played& e) { conceal(e.seat, e.drawn); },
      [&](event::Exchanged& e) {
        conceal(e.seat, e.returned);
        conceal(e.seat, e.drawn);
      },
      [](event::Passed&) {}, [](event::Resigned&) {}, [](event::Offered&) {}, [](event::Asked&) {},
      [](event::Withdrawn&) {}, [](event::Penalised&) {}, [](event::RackScored&) {},
      [](event::Ended&) {});
  return event;
}

}  // namespace wordhall::crossword
