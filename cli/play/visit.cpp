#include "cli/play/visit.hpp"

#include "cli/common/output.hpp"

namespace wordhall::cli {

Result<protocol::Client> visit_host(std::string_view address, const std::string& nick,
                                    bool number_if_taken) {
  constexpr int kHighestNumber = 20;
  const protocol::Address host = WH_TRY(protocol::Address::parse(address));
  WH_TRY(protocol::check_nick(nick));
  for (int number = 1;; ++number) {
    const std::string name = number == 1 ? nick : nick + std::to_string(number);
    const auto secret = protocol::secret_for(host, name);
    if (!secret) remark(secret.error().message + ", so a lost connection will lose the seat");
    auto client = protocol::Client::connect(host, name, secret.value_or(""));
    const bool try_next = !client && client.error().code == "name-taken" && number_if_taken;
    if (!try_next || number == kHighestNumber) return client;
  }
}

}  // namespace wordhall::cli
