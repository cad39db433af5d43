#pragma once

#include "engine/base/json.hpp"
#include "engine/club/event.hpp"

// An event as named values, such as "player/3" and "line/3/1", each of which a change replaces
// whole. They are what its file holds (docs/formats.md).
namespace wordhall::club {

using Cells = std::map<std::string, Json>;

Cells cells_of(const Event& event);
Result<Event> event_in(const Cells& cells);

}  // namespace wordhall::club
