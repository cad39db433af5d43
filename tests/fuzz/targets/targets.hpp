#pragma once

#include <string>
#include <vector>

#include "engine/crossword/rules.hpp"
#include "engine/lexicon/lexicon.hpp"

// A target for each parser. Any input may be refused, but none may crash, throw or hang, and what
// is accepted must be usable.
namespace wordhall::fuzz {

using Samples = std::vector<std::string>;

struct Target {
  std::string_view name;
  Result<> (*read)(std::string_view input);
  Samples (*samples)();  // All are accepted.
};

const std::vector<Target>& targets();
std::vector<Target> text_targets();
std::vector<Target> binary_targets();
std::vector<Target> protocol_targets();

const Rules& usual_rules();
const Lexicon& small_lexicon();

inline void require(bool holds, const char* what) {
  if (!holds) throw std::logic_error(what);
}

}  // namespace wordhall::fuzz
