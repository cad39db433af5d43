#pragma once

#include <optional>
#include <string>

#include "engine/base/random.hpp"
#include "engine/crossword/rules.hpp"
#include "engine/formats/gcg.hpp"

// Proof that a host dealt fairly. It publishes a hash of the shuffle's secret before the first draw
// and the secret after the last move, and the secret then accounts for every rack.
namespace wordhall::gcg {

// SHA-256 of the secret's 64 hexadecimal digits.
std::string commitment_to(const Secret& shuffle);

void attach_secret(Record& record, const Secret& shuffle);

// Returns the hash of the record's secret. Fails with the code "unfair" if a rack does not follow
// from the secret, or the hash is not the one given.
Result<std::string> verify_draws(const Record& record, const Rules& rules,
                                 const std::optional<std::string>& published_hash);

}  // namespace wordhall::gcg
