#include "protocol/host/users.hpp"

#include "engine/base/text.hpp"

namespace wordhall::protocol {

void Users::reserve(const std::string& nick, const std::string& secret) {
  by_key_[text::comparison_key(nick)] = {.nick = nick, .secret_hash = sha256(secret)};
}

Result<User*> Users::log_in(Link& link, const std::string& nick, const std::string& secret) {
  const auto hash = secret.empty() ? std::nullopt : std::optional(sha256(secret));
  const auto [entry, is_new] =
      by_key_.try_emplace(text::comparison_key(nick), User{.nick = nick, .secret_hash = hash});
  User& user = entry->second;
  if (user.link != nullptr) {
    return fail("name-taken", "somebody here is already called {}; choose another name", user.nick);
  }
  if (!is_new && (!hash || hash != user.secret_hash)) {
    return fail("name-taken",
                "the name {} belongs to a player who is away; if that is you, join from the same "
                "computer and account, or copy your wordhall/key file",
                user.nick);
  }
  user.link = &link;
  by_link_[&link] = &user;
  return &user;
}

void Users::log_out(const Link& link) {
  if (User* user = find(link)) user->link = nullptr;
  by_link_.erase(&link);
}

User* Users::find(const Link& link) {
  const auto found = by_link_.find(&link);
  return found == by_link_.end() ? nullptr : found->second;
}

}  // namespace wordhall::protocol
