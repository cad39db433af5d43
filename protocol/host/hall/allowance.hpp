#pragma once

#include <algorithm>
#include <cmath>

#include "protocol/host/table/clocks.hpp"

namespace wordhall::protocol {

// So much a second, of which some may be saved up. Whoever overspends is in debt for a while.
class Allowance {
 public:
  Allowance(double each_second, double most_saved)
      : millis_each_(1000 / each_second), most_saved_(most_saved * millis_each_) {}

  void spend(double amount, Millis now) {
    earned_at_ = std::max(earned_at_, savings_start(now)) + (amount * millis_each_);
  }
  // When something can next be spent.
  [[nodiscard]] Millis solvent_at() const { return std::llround(earned_at_) + 1; }
  [[nodiscard]] bool is_spent(Millis now) const { return now < solvent_at(); }
  [[nodiscard]] bool is_full(Millis now) const { return earned_at_ <= savings_start(now); }

 private:
  [[nodiscard]] double savings_start(Millis now) const {
    return static_cast<double>(now) - most_saved_;
  }

  double millis_each_;
  double most_saved_;         // As the time that it takes to earn.
  double earned_at_ = -1e15;  // When all that has been spent is earned.
};

}  // namespace wordhall::protocol
