#pragma once

#include "protocol/host/requests/caller.hpp"

// What a user who has said hello may ask. A handler that fails has changed nothing.

namespace wordhall::protocol {

// lobby.cpp
Result<reply::Welcome> handle(const Caller& caller, const request::Hello& request);
Result<reply::Done> handle(const Caller& caller, const request::Ping& request);
Result<reply::Users> handle(const Caller& caller, const request::Users& request);
Result<reply::Tables> handle(const Caller& caller, const request::Tables& request);
Result<reply::Done> handle(const Caller& caller, const request::SetOpen& request);
Result<reply::Done> handle(const Caller& caller, const request::Chat& request);
Result<reply::Leaderboard> handle(const Caller& caller, const request::Leaderboard& request);
Result<reply::DictionaryPiece> handle(const Caller& caller, const request::Dictionary& request);

// seating.cpp
Result<reply::Done> handle(const Caller& caller, const request::Create& request);
Result<reply::Done> handle(const Caller& caller, const request::Arrange& request);
Result<reply::Done> handle(const Caller& caller, const request::Propose& request);
Result<reply::Done> handle(const Caller& caller, const request::Sit& request);
Result<reply::Done> handle(const Caller& caller, const request::Watch& request);
Result<reply::Done> handle(const Caller& caller, const request::Accept& request);
Result<reply::Done> handle(const Caller& caller, const request::Decline& request);
Result<reply::Done> handle(const Caller& caller, const request::Leave& request);
Result<reply::Done> handle(const Caller& caller, const request::Invite& request);
Result<reply::Done> handle(const Caller& caller, const request::Agree& request);
Result<reply::Done> handle(const Caller& caller, const request::AddBot& request);
Result<reply::Done> handle(const Caller& caller, const request::Start& request);
Result<reply::WholeRules> handle(const Caller& caller, const request::ReadRules& request);

// playing.cpp
Result<reply::Done> handle(const Caller& caller, const request::Move& request);
Result<reply::Done> handle(const Caller& caller, const request::Lay& request);
Result<reply::Done> handle(const Caller& caller, const request::Resign& request);
Result<reply::Done> handle(const Caller& caller, const request::CallPoll& request);
Result<reply::Done> handle(const Caller& caller, const request::Vote& request);
Result<reply::Done> handle(const Caller& caller, const request::End& request);

// A request that takes long is answered in two further steps, so that no move waits for it: this
// runs on another thread, with a connection to the store of its own, and what it returns runs back
// on the hall's.
using FinishLookup = std::function<Result<Reply>(HallState&)>;
using Lookup = std::function<Result<FinishLookup>(Database&)>;

inline FinishLookup reply_with(Reply reply) {
  return [answer = std::move(reply)](HallState&) mutable { return std::move(answer); };
}

// helping.cpp
Result<reply::Snapshot> handle(const Caller& caller, const request::Snapshot& request);
Result<reply::Preview> handle(const Caller& caller, const request::Preview& request);
Result<reply::WordCheck> handle(const Caller& caller, const request::CheckWord& request);
Result<Lookup> handle(const Caller& caller, const request::Hint& request);

// reviewing.cpp
Result<Lookup> handle(const Caller& caller, const request::Review& request);
Result<Lookup> handle(const Caller& caller, const request::Solve& request);

// archive.cpp and analysis.cpp
Result<Lookup> handle(const Caller& caller, const request::History& request);
Result<Lookup> handle(const Caller& caller, const request::Replay& request);
Result<Lookup> handle(const Caller& caller, const request::Export& request);
Result<Lookup> handle(const Caller& caller, const request::Show& request);
Result<Lookup> handle(const Caller& caller, const request::Analyze& request);

// studying.cpp
Result<reply::Done> handle(const Caller& caller, const request::Upload& request);
Result<Lookup> handle(const Caller& caller, const request::Study& request);
Result<Lookup> handle(const Caller& caller, const request::Think& request);
Result<reply::Done> handle(const Caller& caller, const request::StopThinking& request);
Result<Lookup> handle(const Caller& caller, const request::Gather& request);

// words.cpp and daily.cpp
Result<Lookup> handle(const Caller& caller, const request::Define& request);
Result<Lookup> handle(const Caller& caller, const request::FindWords& request);
Result<Lookup> handle(const Caller& caller, const request::AddCards& request);
Result<Lookup> handle(const Caller& caller, const request::NextCard& request);
Result<reply::Done> handle(const Caller& caller, const request::GradeCard& request);
Result<Lookup> handle(const Caller& caller, const request::FindPuzzle& request);
Result<Lookup> handle(const Caller& caller, const request::PlayDaily& request);

// event_viewing.cpp and event_changing.cpp
Result<reply::EventState> handle(const Caller& caller, const request::ShowEvent& request);
Result<reply::ScoreCards> handle(const Caller& caller, const request::ShowCards& request);
Result<Lookup> handle(const Caller& caller, const request::ShowSeason& request);
Result<reply::Judgement> handle(const Caller& caller, const request::Judge& request);
Result<Lookup> handle(const Caller& caller, const request::ClaimPlayer& request);
Result<Lookup> handle(const Caller& caller, const request::ReportScore& request);
Result<Lookup> handle(const Caller& caller, const request::Direct& request);
Result<Lookup> handle(const Caller& caller, const request::ShowLog& request);

}  // namespace wordhall::protocol
