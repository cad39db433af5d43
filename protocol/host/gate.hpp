#pragma once

#include <map>
#include <set>

#include "protocol/host/allowance.hpp"
#include "protocol/host/limits.hpp"
#include "protocol/host/outbox.hpp"

namespace wordhall::protocol {

// Decides who may connect, hangs up on those who never say hello, and slows those who ask too much.
class Gate {
 public:
  Gate(const Limits& limits, Outbox& outbox) : limits_(limits), outbox_(outbox) {}

  // `origin` is the client's address, or empty for this computer, which has no limits of its own.
  Result<> admit(Link& link, const std::string& origin, Millis now);
  void forget(Link& link);
  [[nodiscard]] const std::string& origin_of(Link& link) const { return callers_.at(&link).origin; }
  [[nodiscard]] std::vector<Link*> links() const;

  // One of these follows each line. `cost` is in ordinary requests.
  void note_stranger(Link& link);
  void charge(Link& link, double cost, Millis now);

  void advance(Millis now);
  [[nodiscard]] std::optional<Millis> deadline() const;

 private:
  struct Caller {
    std::string origin;
    Allowance requests;
    bool has_said_hello = false;
    int lines_before_hello = 0;
    std::optional<Millis> alarm;  // When its time for hello, or its being held, ends.
  };
  struct Origin {
    int connections = 0;
    Allowance arrivals;
  };

  Result<> admit_from(const std::string& origin, Millis now);
  void set_alarm(Link& link, std::optional<Millis> due);
  void hang_up_on_stranger(Link& link);

  const Limits& limits_;
  Outbox& outbox_;
  std::map<Link*, Caller> callers_;
  std::map<std::string, Origin> origins_;
  std::set<std::pair<Millis, Link*>> alarms_;
  Millis next_sweep_ = 0;
};

}  // namespace wordhall::protocol
