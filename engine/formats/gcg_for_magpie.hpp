#pragma once

#include <string>
#include <vector>

#include "engine/crossword/rules.hpp"
#include "engine/formats/gcg.hpp"

namespace wordhall::gcg {

struct Conversion {
  Record record;
  std::vector<std::string> changes;  // A sentence each.
};

// MAGPIE plays a record through by tournament rules, and refuses it at the first difference. This
// gives the nearest record that it loads. `lexicon`, if given, is its name for the word list.
Result<Conversion> for_magpie(const Record& record, const Rules& rules,
                              std::string_view lexicon = {});

}  // namespace wordhall::gcg
