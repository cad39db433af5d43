#pragma once

#include <map>

#include "protocol/host/store/accounts.hpp"

namespace wordhall::protocol {

// A ban shuts out a name, and from its last address every name that is not claimed already.
class Bans {
 public:
  explicit Bans(const std::vector<Ban>& bans) {
    for (const Ban& ban : bans) add(ban);
  }

  [[nodiscard]] Result<> check(const std::string& nick, const std::string& origin,
                               bool is_new_name) const;
  void add(const Ban& ban);
  std::optional<Ban> lift(const std::string& nick);
  // By their names' comparison keys.
  [[nodiscard]] const std::map<std::string, Ban>& all() const { return bans_; }

 private:
  std::map<std::string, Ban> bans_;
};

}  // namespace wordhall::protocol
