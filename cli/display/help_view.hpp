#pragma once

#include "protocol/client/participant.hpp"

namespace wordhall::cli {

// "QI is a word."
std::string verdict_on_word(std::string_view typed, bool is_word);
// The best moves for the table's rack, in whole lines.
Result<std::string> hint_table(const protocol::Participant& person,
                               const protocol::TableMirror& table, int count);

}  // namespace wordhall::cli
