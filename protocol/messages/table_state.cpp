#include "protocol/messages/table_state.hpp"

#include "engine/base/overloaded.hpp"

namespace wordhall::protocol {
namespace {

Result<> check_seats(std::span<const Seat> seats, int players) {
  if (std::ranges::all_of(seats, [&](Seat seat) { return index(seat) < players; })) return {};
  return fail("bad-field", "the game has only {} seats", players);
}

Result<> check_place_in_game(const TableState& state, const TableEvent& event) {
  if (event.seq != state.events + 1)
    return fail("bad-field", "event {} is missing", state.events + 1);
  if (state.has_ended) return fail("bad-field", "event {} comes after the end", event.seq);
  const auto* started = event.as<notice::Started>();
  if ((started != nullptr) != (state.events == 0))
    return fail("bad-field", "a game starts with its first event, and only then");
  const auto players = started != nullptr ? std::ssize(started->players) : state.players;
  if (players < 1 || players > kMaxPlayers)
    return fail("bad-field", "a game cannot have {} players", players);
  if (event.clocks && std::ssize(*event.clocks) != players)
    return fail("bad-field", "\"clocks\" must have a time for each player");
  const SeatedPlayer* by = player_of(event.body);
  return by == nullptr ? Result<>() : check_seats({&by->seat, 1}, state.players);
}

}  // namespace

std::optional<std::vector<std::string>> TableState::removed(
    const TableRules& rules, std::span<const std::string> nicks) const {
  if (rules.leaver != Leaver::kRemoved || leavers.empty()) return {};
  std::vector<std::string> names;
  names.reserve(leavers.size());
  for (const Seat seat : leavers) names.push_back(nicks[index(seat)]);
  return names;
}

Result<> TableState::evolve(const TableEvent& event) {
  WH_TRY(check_place_in_game(*this, event));
  const auto open_poll = [&](int number) -> Result<Poll*> {
    if (!polls.contains(number)) return fail("bad-field", "poll {} is not open", number);
    return &polls[number];
  };
  WH_TRY(match(
      event.body,
      [&](const notice::Started& e) -> Result<> {
        players = static_cast<int>(e.players.size());
        return {};
      },
      [&](const notice::PollOpened& e) -> Result<> {
        WH_TRY(check_seats(e.voters, players));
        polls[e.poll] = {
            .number = e.poll, .subject = e.subject, .words = e.words, .waiting_for = e.voters};
        return {};
      },
      [&](const notice::Voted& e) -> Result<> {
        std::erase(WH_TRY(open_poll(e.poll))->waiting_for, e.by.seat);
        return {};
      },
      [&](const notice::PollClosed& e) -> Result<> {
        WH_TRY(open_poll(e.poll));
        polls.erase(e.poll);
        return {};
      },
      [&](const notice::PhaseChanged& e) -> Result<> {
        if (e.phase == Phase::kWaiting) return fail("bad-field", "the game has started");
        phase = e.phase;
        return {};
      },
      [&](const notice::Undone& e) -> Result<> {
        if (e.from >= event.seq) return fail("bad-field", "event {} is yet to come", e.from);
        return {};
      },
      [&](const notice::Resigned& e) -> Result<> {
        if (e.reason == EndReason::kLeft) leavers.push_back(e.by.seat);
        return {};
      },
      [&](const notice::Ended& e) -> Result<> {
        WH_TRY(check_seats(e.winning_seats, players));
        polls.clear();
        has_ended = true;
        return {};
      },
      [](const auto&) { return Result<>(); }));
  events = event.seq;
  if (event.clocks) clocks = *event.clocks;
  return {};
}

}  // namespace wordhall::protocol
