#pragma once

#include "engine/letters/events.hpp"

namespace wordhall {

// Of the crossword game or of letters.
using Event =
    std::variant<event::Started, event::Dealt, event::Played, event::Exchanged, event::Passed,
                 event::Resigned, event::Offered, event::Asked, event::Withdrawn, event::Penalised,
                 event::Lettered, event::Judged, event::RackScored, event::Ended>;

Event seen_by(std::optional<Seat> viewer, Event event);

}  // namespace wordhall
