#pragma once

#include <span>
#include <string>

#include "engine/crossword/events.hpp"
#include "engine/crossword/rules.hpp"
#include "engine/formats/gcg.hpp"

namespace wordhall::gcg {

// The record of a game from the host's events, racks and all. `nicks` are in seat order. Once the
// game has ended it holds the shuffle's secret too.
Record record_of(const Rules& rules, std::string_view lexicon, std::span<const std::string> nicks,
                 std::span<const crossword::Event> events);

}  // namespace wordhall::gcg
