#pragma once

#include <span>
#include <string>

#include "engine/base/choice.hpp"
#include "engine/base/json_fwd.hpp"
#include "engine/crossword/view.hpp"
#include "protocol/messages/outcome.hpp"

namespace wordhall::protocol {

inline constexpr Choices<EndReason, 9> kEndReasons{
    {"out", "scoreless", "resigned", "time", "left", "owner", "aborted", "full", "finished"}};
inline constexpr Choices<PassCause, 3> kPassCauses{{"choice", "timeout", "penalty"}};
inline constexpr Choices<Offence, 2> kOffences{{"challenge", "overtime"}};
inline constexpr Choices<Question, 5> kQuestions{
    {"approve", "check", "keep", "challenge", "judge"}};

// So that each reads back as the same tiles.
std::vector<std::string> written(std::span<const Word> words, const Alphabet& alphabet);

// While the game runs, only the scores are filled in.
Outcome outcome_of(const PublicState& table, std::span<const std::string> nicks);

// Writes whatever the event holds, so pass it through `seen_by` first. `nicks` are in seat order.
Json to_json(const Event& event, const Rules& rules, std::span<const std::string> nicks);

// Checks that the event can follow `view`, so that a faulty host cannot upset a client. Nothing for
// a kind of event that this version does not know.
Result<std::optional<Event>> event_from_json(const Json& json, const Rules& rules,
                                             const View& view);

}  // namespace wordhall::protocol
