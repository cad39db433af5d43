#pragma once

#include <string>

#include "engine/lexicon/lexicon.hpp"

namespace wordhall {

// What stored work knows its dictionary by. It is the fingerprint, but every edition of the default
// dictionary has that of the first, so that correcting it strands no unfinished work.
std::string lasting_fingerprint(const Lexicon& lexicon);

}  // namespace wordhall
