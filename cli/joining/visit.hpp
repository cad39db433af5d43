#pragma once

#include <string_view>

#include "cli/common/preferences.hpp"
#include "protocol/client/client.hpp"

namespace wordhall::cli {

// Connects with the user's secret. If `number_if_taken`, a name in use gets 2, 3 and so on added.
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
  std::string greeting;
  std::string invitation;  // How friends can join.
};

// A person's whole visit: on a full screen if they are at a terminal, and otherwise in lines.
Result<> visit_as_person(VisitPlan plan);

}  // namespace wordhall::cli
