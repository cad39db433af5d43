#pragma once

#include <functional>
#include <memory>

#include "bots/strategy/strategy.hpp"
#include "protocol/client/session.hpp"

namespace wordhall {

struct BotSettings {
  Level level = Level::kStrong;
  Knowledge knowledge;
  // Otherwise it plays only where it is invited, or where the host seats it.
  bool joins_match = true;
  // Called when a game ends.
  std::function<void(const protocol::TableMirror&)> on_game_over;
};

// Plays at any number of tables until the host closes. It accepts invitations, and votes and
// challenges by its dictionary.
Result<> run_bot(protocol::Session& session, const BotSettings& settings);

}  // namespace wordhall
