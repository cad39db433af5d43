#include "protocol/messages/undoing.hpp"

#include "engine/base/overloaded.hpp"

namespace wordhall::protocol {

std::set<int> undone_events(std::span<const TableEvent> log) {
  std::set<int> numbers;
  for (const TableEvent& event : log) {
    const auto* undone = event.as<notice::Undone>();
    if (undone == nullptr) continue;
    for (int number = undone->from; number <= event.seq; ++number) numbers.insert(number);
  }
  return numbers;
}

std::optional<int> start_of_last_move(std::span<const TableEvent> log, Seat seat) {
  const std::set<int> undone = undone_events(log);
  std::optional<int> start;
  std::optional<int> offer;  // With which the move under way began.
  for (const TableEvent& event : log) {
    if (undone.contains(event.seq)) continue;
    const auto note_move = [&](const auto& move) {
      const int begun = std::exchange(offer, std::nullopt).value_or(event.seq);
      if (move.by.seat == seat) start = begun;
    };
    match(
        event.body, [&](const notice::Offered&) { offer = event.seq; },
        [&](const notice::Played& e) { note_move(e); },
        [&](const notice::Exchanged& e) { note_move(e); },
        [&](const notice::Lettered& e) { note_move(e); },
        [&](const notice::Passed& e) {
          if (e.cause != PassCause::kPenalty) note_move(e);
        },
        [&](const notice::Withdrawn& e) {
          if (e.turn_lost) note_move(e);
          offer.reset();
        },
        [&](const notice::Resigned&) { start = offer = std::nullopt; }, [](const auto&) {});
  }
  return start;
}

}  // namespace wordhall::protocol
