#pragma once

#include "protocol/client/participant.hpp"

// Several people at one keyboard, each with a connection of their own to the host's table.

namespace wordhall::protocol {

// Seats the others at the table at which `current` waits. Each accepts its settings, which all
// have seen.
void seat_together(Participant& current, std::span<Participant* const> people);

// Takes back the last move of `asker`. Those at the keyboard have settled it among themselves.
Result<> undo_together(Participant& asker, std::span<Participant* const> people);

// Whom the table at which `current` sits is waiting for, if that is another of them.
std::optional<std::size_t> next_at_keyboard(const Participant& current,
                                            std::span<Participant* const> people);

}  // namespace wordhall::protocol
