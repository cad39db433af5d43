#pragma once

#include <string>

#include "protocol/client/session.hpp"

// The hall's notices in words, for the host's screen and the players'.
namespace wordhall::cli {

// Whole lines, or nothing if the notice needs no comment.
std::string narrate(const protocol::Session::Update& update, bool colour);

std::string draw_table(const protocol::TableMirror& table, bool colour,
                       const std::string& whose = "Your");

// Of a game that is under way: a move, a vote or a resumption.
std::string what_is_awaited(const protocol::TableMirror& table);

// What a poll asks of a voter, and how to answer.
std::string ask_about(const protocol::Poll& poll);

// "ann wins. Final scores: ann 412, bob 388."
std::string result_of(const protocol::Outcome& outcome);

}  // namespace wordhall::cli
