#pragma once

#include <deque>
#include <map>
#include <optional>
#include <string>

#include "engine/base/digest.hpp"
#include "engine/base/json.hpp"
#include "protocol/host/link.hpp"

namespace wordhall::protocol {

struct User {
  struct Exchange {
    Json request;
    Json reply;
  };

  std::string nick;
  std::optional<Sha256> secret_hash;
  Link* link = nullptr;         // Null while away.
  std::deque<Exchange> recent;  // So that a retried request acts once.
};

// Who holds which nickname. Names that differ only in case or width are the same name.
class Users {
 public:
  // Holds a name for whoever knows the secret.
  void reserve(const std::string& nick, const std::string& secret);

  // An empty secret claims a name for this connection only.
  Result<User*> log_in(Link& link, const std::string& nick, const std::string& secret);
  void log_out(const Link& link);
  [[nodiscard]] User* find(const Link& link);

  // Frees the names of those who are away, unless `keep` says otherwise.
  template <class Keep>
  void forget_absent(Keep keep) {
    std::erase_if(by_key_, [&](const auto& entry) {
      return entry.second.link == nullptr && !keep(entry.second.nick);
    });
  }

 private:
  std::map<std::string, User> by_key_;
  std::map<const Link*, User*> by_link_;
};

}  // namespace wordhall::protocol
