#include "protocol/host/table/attendance.hpp"

#include <algorithm>
#include <iterator>

namespace wordhall::protocol {
namespace {

std::vector<Seat> seats_where(const Seats& seats, const SeatTest& holds) {
  std::vector<Seat> chosen;
  std::ranges::copy_if(seats, std::back_inserter(chosen), holds);
  return chosen;
}

}  // namespace

std::vector<Seat> absent_from_running_game(const Seats& active, std::span<const Attendance> seats,
                                           const SeatTest& is_awaited, bool is_slow) {
  const auto left_first = [&](Seat seat) { return seats[index(seat)].absence.left_first; };
  if (std::ranges::any_of(active, left_first)) return seats_where(active, left_first);

  const auto has_dropped = [&](Seat seat) { return seats[index(seat)].absence.has_dropped; };
  const auto is_away = [&](Seat seat) { return seats[index(seat)].away && has_dropped(seat); };
  const auto has_stayed = [&](Seat seat) { return is_awaited(seat) && !has_dropped(seat); };
  if (is_slow || std::ranges::none_of(active, has_stayed) || std::ranges::none_of(active, is_away))
    return seats_where(active, is_awaited);
  return seats_where(
      active, [&](Seat seat) { return is_away(seat) || (is_awaited(seat) && has_dropped(seat)); });
}

std::vector<Seat> absent_from_stopped_game(const Seats& active, std::span<const Attendance> seats,
                                           const SeatTest& is_person) {
  std::vector<Seat> people = seats_where(active, is_person);
  if (people.size() == 1) return people;
  std::vector<Seat> absent = seats_where(active, [&](Seat seat) {
    return is_person(seat) && !seats[index(seat)].absence.came_online;
  });
  if (absent == people) absent.clear();
  return absent;
}

}  // namespace wordhall::protocol
