#include <algorithm>

#include "engine/base/text.hpp"
#include "engine/formats/gcg.hpp"

namespace wordhall::gcg {

bool is_forced(const Turn& turn) {
  const auto is_noted = [&](std::string_view line) {
    return turn.note.find(line) != std::string::npos;
  };
  return turn.kind == Kind::kPass &&
         (is_noted(kLostToClock) ||
          std::ranges::any_of(text::split(kLostToChallenge, '\n'), is_noted));
}

std::string challenge_cost_note(std::string_view challenger, int points) {
  return fmt::format("Written as a bonus: at the table, the failed challenge cost {} {}.",
                     challenger, text::counted(points, "point"));
}

const Player* challenger_who_paid(const Record& record, const Turn& turn) {
  if (turn.kind != Kind::kChallengeBonus) return nullptr;
  const auto found = std::ranges::find_if(record.players, [&](const Player& player) {
    return turn.note.find(challenge_cost_note(player.nick, turn.score)) != std::string::npos;
  });
  return found == record.players.end() ? nullptr : &*found;
}

}  // namespace wordhall::gcg
