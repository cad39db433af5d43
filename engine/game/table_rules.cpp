#include "engine/game/table_rules.hpp"

#include <algorithm>

#include "engine/base/text.hpp"

namespace wordhall {

bool TableRules::is_uneven() const {
  return rating_handicaps || std::ranges::any_of(handicaps, &Handicap::gives_anything);
}

Handicap TableRules::handicap_of(std::string_view nick) const {
  const auto found = std::ranges::find_if(handicaps, [&](const Handicap& handicap) {
    return text::comparison_key(handicap.player) == text::comparison_key(nick);
  });
  Handicap own = found == handicaps.end() ? Handicap() : *found;
  own.player = nick;
  return own;
}

Handicap TableRules::handicap_at(Seat seat) const {
  return index(seat) < std::ssize(handicaps) ? handicaps[index(seat)] : Handicap();
}

void TableRules::set_handicap(const Handicap& handicap) {
  const auto found = std::ranges::find_if(handicaps, [&](const Handicap& other) {
    return text::comparison_key(other.player) == text::comparison_key(handicap.player);
  });
  (found == handicaps.end() ? handicaps.emplace_back() : *found) = handicap;
}

}  // namespace wordhall
