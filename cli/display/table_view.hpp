#pragma once

#include <string>

#include "protocol/client/table_mirror.hpp"

// Where a game stands, in words.
namespace wordhall::cli {

std::string draw_table(const protocol::TableMirror& table, bool colour,
                       const std::string& whose = "Your");

// Of a game that is under way: a move, a vote or a resumption.
std::string what_is_awaited(const protocol::TableMirror& table);

// Likewise, leaving aside any question to this player.
std::string who_is_awaited(const protocol::TableMirror& table);
std::string why_it_ended(const protocol::TableMirror& table);

// "24:05", or for a long time "47h30".
std::string clock_face(std::int64_t millis);

std::string question_of(const protocol::Poll& poll);
// That question, and how to answer it in a line.
std::string ask_about(const protocol::Poll& poll);

// "ann wins. Final scores: ann 412, bob 388."
std::string result_of(const protocol::Outcome& outcome);

}  // namespace wordhall::cli
