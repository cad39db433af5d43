#pragma once

#include <functional>

#include "engine/movegen/candidate.hpp"
#include "protocol/messages/games.hpp"

// The "no help" rules, which the host and its own clients apply alike.

namespace wordhall::protocol {

enum class Help : std::uint8_t { kWordCheck, kSearch };

// For a game that the user is playing. Any of their games counts, or a second table would be a way
// round the first.
Result<> check_help_allowed(Help help, const Rules& rules, std::string_view nick, int table);

// The best moves for a rack. Neither host nor client knows any strategy, so they are handed this.
using MoveFinder =
    std::function<std::vector<Candidate>(const Rules&, const Lexicon&, const View&, int count)>;

// The position as a MoveFinder can search it.
Result<const CrosswordView*> searchable(const AnyView& game, const Lexicon& lexicon);

}  // namespace wordhall::protocol
