#include "protocol/messages/notices.hpp"

namespace wordhall::protocol {

std::optional<int> table_of(const Notice& notice) {
  return std::visit(
      [](const auto& kind) -> std::optional<int> {
        if constexpr (requires { kind.table; }) return kind.table;
        if constexpr (requires { kind.info; }) return kind.info.listing.table;
        if constexpr (requires { kind.standing; }) return kind.listing.table;
        return std::nullopt;
      },
      notice);
}

}  // namespace wordhall::protocol
