#pragma once

#include <string>

#include "protocol/client/session.hpp"

// The hall's notices in words, for the host's screen and the players'.
namespace wordhall::cli {

// Whole lines, or nothing if the notice needs no comment.
std::string narrate(const protocol::Session::Update& update, bool colour);

// A line of the score sheet.
struct LedgerEntry {
  Seat seat{};
  std::string what;
  int points = 0;
};
std::optional<LedgerEntry> ledger_entry(const Event& event, const protocol::TableMirror& table);

}  // namespace wordhall::cli
