#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

#include "engine/game/actions.hpp"
#include "engine/game/table_rules.hpp"

namespace wordhall::protocol {

// The host's time, from any fixed moment.
using Millis = std::int64_t;

constexpr Millis from_seconds(int seconds) { return Millis{seconds} * 1000; }

// Each player's time. At most one clock runs.
class Clocks {
 public:
  // If `shared`, every player has the time of the clock that runs.
  Clocks(const TableRules& rules, std::size_t players, bool shared)
      : rules_(rules), shared_(shared), left_(rules.clock == ClockKind::kNone ? 0 : players) {
    for (std::size_t seat = 0; seat < left_.size(); ++seat)
      left_[seat] = full_time(static_cast<Seat>(seat));
  }

  // Below zero in overtime. Empty if the table has no clock.
  [[nodiscard]] std::vector<Millis> left(Millis now) const {
    std::vector<Millis> times = left_;
    if (running_)
      times[index(*running_)] = std::max(times[index(*running_)] - (now - since_), -overtime());
    if (running_ && shared_) times.assign(times.size(), Millis{times[index(*running_)]});
    return times;
  }

  [[nodiscard]] std::optional<Seat> running() const { return running_; }

  void set(std::vector<Millis> times) {
    if (times.size() == left_.size()) left_ = std::move(times);
  }

  void run(std::optional<Seat> seat, Millis now) {
    left_ = left(now);
    running_ = left_.empty() ? std::nullopt : seat;
    since_ = now;
  }

  // With the clocks stopped.
  void end_turn(Seat seat) {
    if (rules_.clock == ClockKind::kTurn) left_[index(seat)] = full_time(seat);
    if (rules_.clock == ClockKind::kGame)
      left_[index(seat)] += from_seconds(rules_.increment_seconds);
  }

  // When the running clock, and any overtime, will have run out.
  [[nodiscard]] std::optional<Millis> deadline() const {
    return running_ ? std::optional(since_ + left_[index(*running_)] + overtime()) : std::nullopt;
  }
  // Without overtime, running out only costs the turn.
  [[nodiscard]] bool running_out_loses() const { return overtime() > 0; }

  [[nodiscard]] TimePenalties penalties(Millis now) const {
    constexpr Millis kMinute = 60'000;
    TimePenalties points{};
    std::ranges::transform(left(now), points.begin(), [&](Millis time) {
      return static_cast<int>((std::max<Millis>(-time, 0) + kMinute - 1) / kMinute) *
             rules_.overtime_penalty;
    });
    return points;
  }

 private:
  [[nodiscard]] Millis full_time(Seat seat) const {
    return from_seconds(rules_.clock_seconds + rules_.handicap_at(seat).extra_seconds);
  }
  [[nodiscard]] Millis overtime() const {
    return rules_.clock == ClockKind::kGame ? from_seconds(rules_.overtime_seconds) : 0;
  }

  TableRules rules_;
  bool shared_;
  std::vector<Millis> left_;
  std::optional<Seat> running_;
  Millis since_ = 0;
};

inline std::optional<Millis> earlier(std::optional<Millis> a, std::optional<Millis> b) {
  if (a && b) return std::min(*a, *b);
  return a ? a : b;
}

}  // namespace wordhall::protocol
