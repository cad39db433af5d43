#pragma once

#include "engine/base/json_fwd.hpp"
#include "protocol/client/participant.hpp"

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
// Such as "pause the game".
std::string request_in_words(protocol::PollSubject subject);
// That question, and how to answer it in a line.
std::string ask_about(const protocol::Poll& poll);

// Whether screens leave out that player's score.
bool is_removed(const protocol::Outcome& outcome, const std::string& nick);
// "ann 412, bob 388"
std::string scores_of(const protocol::Outcome& outcome);
// "ann wins. Final scores: ann 412, bob 388."
std::string result_of(const protocol::Outcome& outcome);
// The event that `host --json` and `bot --json` print.
Json game_over_json(const protocol::Outcome& outcome);

// Whole lines about the seats that wait for somebody who is going.
std::string seats_kept(const protocol::Participant& person);

}  // namespace wordhall::cli
