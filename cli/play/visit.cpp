#include "cli/play/visit.hpp"

#include "cli/common/output.hpp"

namespace wordhall::cli {

Result<protocol::Client> visit_host(std::string_view address, protocol::Identity identity,
                                    bool number_if_taken) {
  constexpr int kHighestNumber = 20;
  const protocol::Address host = WH_TRY(protocol::Address::parse(address));
  const std::string nick = WH_TRY(protocol::check_nick(identity.nick));
  for (int number = 1;; ++number) {
    identity.nick = number == 1 ? nick : nick + std::to_string(number);
    const auto secret = protocol::secret_for(host, identity.nick);
    if (!secret) remark(secret.error().message + ", so a lost connection will lose the seat");
    identity.secret = secret.value_or("");
    auto client = protocol::Client::connect(host, identity);
    const bool try_next = !client && client.error().code == "name-taken" && number_if_taken;
    if (!try_next || number == kHighestNumber) return client;
  }
}

}  // namespace wordhall::cli
