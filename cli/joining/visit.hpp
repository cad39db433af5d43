#pragma once

#include <string_view>

#include "cli/common/preferences.hpp"
#include "protocol/client/client.hpp"
#include "protocol/messages/link.hpp"

namespace wordhall::cli {

// Connects with the identity's secret, which is then kept, or else with the user's own. If
// `number_if_taken`, a name in use gets 2, 3 and so on added.
Result<protocol::Client> visit_host(const protocol::Address& host, protocol::Identity identity,
                                    bool number_if_taken, const Remark& on_pinning);

struct VisitPlan {
  Preferences preferences;
  protocol::Address address;
  std::string password;
  std::optional<Lexicon> lexicon;    // Without one, the host's is used.
  std::chrono::seconds patience{0};  // For reconnecting.
  bool plain = false;
  bool watch = false;
  bool is_host = false;
  std::string greeting;
  std::string invitation;  // How friends can join.
  std::string link;        // For those friends.
  std::string secret;      // From another device. It is kept if the host takes it.
  std::optional<protocol::request::Sit> linked_table;
  std::vector<std::string> companions;  // Who share the keyboard, at the host's own table.
};

// A link to the host's page that makes a browser this person. It claims the name first.
Result<protocol::Link> identity_link(const VisitPlan& plan);

// A person's whole visit: on a full screen if they are at a terminal, and otherwise in lines.
Result<> visit_as_person(VisitPlan plan);

}  // namespace wordhall::cli
