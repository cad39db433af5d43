#include "protocol/host/hall/bans.hpp"

#include "engine/base/text.hpp"
#include "protocol/host/hall/address_limits.hpp"

namespace wordhall::protocol {

Result<> Bans::check(const std::string& nick, const std::string& origin, bool is_new_name) const {
  if (bans_.contains(text::comparison_key(nick)))
    return fail("banned", "the operator of this host has banned {}", nick);
  const auto is_from_there = [network = network_of(origin)](const auto& entry) {
    return network_of(entry.second.origin) == network;
  };
  if (origin.empty() || !is_new_name || std::ranges::none_of(bans_, is_from_there)) return {};
  return fail("banned", "the operator of this host takes no new names from your address");
}

void Bans::add(const Ban& ban) { bans_[text::comparison_key(ban.nick)] = ban; }

std::optional<Ban> Bans::lift(const std::string& nick) {
  const auto lifted = bans_.extract(text::comparison_key(nick));
  return lifted ? std::optional(lifted.mapped()) : std::nullopt;
}

}  // namespace wordhall::protocol
