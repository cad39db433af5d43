#include "protocol/host/gate.hpp"

#include "protocol/messages/wire.hpp"

namespace wordhall::protocol {

Result<> Gate::admit(Link& link, const std::string& origin, Millis now) {
  constexpr int kSecondsSaved = 5;
  if (std::ssize(callers_) >= limits_.connections)
    return fail("host-full", "the host has its limit of connections ({}); try again later",
                limits_.connections);
  if (!origin.empty()) WH_TRY(admit_from(origin, now));
  const double rate = std::max(limits_.requests_a_second, 1);
  callers_.emplace(&link, Caller{.origin = origin, .requests = {rate, kSecondsSaved * rate}});
  set_alarm(link, now + from_seconds(Limits::kSecondsForHello));
  return {};
}

Result<> Gate::admit_from(const std::string& origin, Millis now) {
  if (now >= next_sweep_) {
    next_sweep_ = now + from_seconds(60);
    std::erase_if(origins_, [&](const auto& entry) {
      return entry.second.connections == 0 && entry.second.arrivals.is_full(now);
    });
  }
  const Allowance fresh(Limits::kConnectionsASecond, 2.0 * limits_.connections_an_address);
  auto& [connections, arrivals] =
      origins_.try_emplace(origin, Origin{.arrivals = fresh}).first->second;
  if (connections >= limits_.connections_an_address)
    return fail("host-full", "your address has its limit of connections ({}); close one",
                limits_.connections_an_address);
  if (arrivals.is_spent(now))
    return fail("too-fast", "your address connects over {} times a second; wait a little",
                Limits::kConnectionsASecond);
  arrivals.spend(1, now);
  ++connections;
  return {};
}

void Gate::forget(Link& link) {
  set_alarm(link, {});
  const std::string origin = callers_.extract(&link).mapped().origin;
  if (!origin.empty()) --origins_.at(origin).connections;
}

std::vector<Link*> Gate::links() const {
  std::vector<Link*> all;
  all.reserve(callers_.size());
  for (const auto& [link, caller] : callers_) all.push_back(link);
  return all;
}

void Gate::note_stranger(Link& link) {
  if (++callers_.at(&link).lines_before_hello == Limits::kRequestsBeforeHello)
    hang_up_on_stranger(link);
}

void Gate::charge(Link& link, double cost, Millis now) {
  Caller& caller = callers_.at(&link);
  if (!std::exchange(caller.has_said_hello, true)) set_alarm(link, {});
  if (limits_.requests_a_second == 0) return;
  caller.requests.spend(cost, now);
  if (!caller.requests.is_spent(now)) return;
  link.hold(true);
  set_alarm(link, caller.requests.solvent_at());
}

void Gate::advance(Millis now) {
  while (!alarms_.empty() && alarms_.begin()->first <= now) {
    Link& link = *alarms_.begin()->second;
    set_alarm(link, {});
    if (callers_.at(&link).has_said_hello) {
      link.hold(false);
    } else {
      hang_up_on_stranger(link);
    }
  }
}

std::optional<Millis> Gate::deadline() const {
  return alarms_.empty() ? std::nullopt : std::optional(alarms_.begin()->first);
}

void Gate::set_alarm(Link& link, std::optional<Millis> due) {
  if (const auto before = std::exchange(callers_.at(&link).alarm, due))
    alarms_.erase({*before, &link});
  if (due) alarms_.emplace(*due, &link);
}

void Gate::hang_up_on_stranger(Link& link) {
  link.hold(true);
  outbox_.send(link,
               error_reply(nullptr, fail("no-hello", "say hello within {} seconds and {} lines",
                                         Limits::kSecondsForHello, Limits::kRequestsBeforeHello)
                                        .value()));
  outbox_.then([&link] { link.close(); });
}

}  // namespace wordhall::protocol
