#pragma once

#include <string>

#include "protocol/client/table_mirror.hpp"

// A table's notices in words, for the host's screen and the players'.
namespace wordhall::cli {

// Whole lines, or nothing if the notice needs no comment. `table` has already applied it.
std::string narrate(const protocol::Notice& notice, const protocol::TableMirror& table,
                    bool colour);

std::string draw_table(const protocol::TableMirror& table, bool colour);

// "ann wins. Final scores: ann 412, bob 388."
std::string result_of(const protocol::TableMirror& table);

}  // namespace wordhall::cli
