#include "protocol/messages/events.hpp"

namespace wordhall::protocol {

bool is_of_game(const EventBody& event) {
  return std::visit(
      []<class Kind>(const Kind&) {
        return std::is_constructible_v<WithEventsOfGames<>, std::in_place_type_t<Kind>>;
      },
      event);
}

const SeatedPlayer* player_of(const EventBody& event) {
  return std::visit(
      [](const auto& kind) -> const SeatedPlayer* {
        if constexpr (requires { kind.by; }) return &kind.by;
        return nullptr;
      },
      event);
}

std::optional<Seat> secret_holder(const EventBody& event) {
  return std::visit(
      [](const auto& kind) -> std::optional<Seat> {
        if constexpr (requires { kind.secret; }) {
          if (kind.secret) return kind.by.seat;
        }
        return std::nullopt;
      },
      event);
}

void remove_secret(EventBody& event) {
  std::visit(
      [](auto& kind) {
        if constexpr (requires { kind.secret; }) kind.secret.reset();
      },
      event);
}

}  // namespace wordhall::protocol
