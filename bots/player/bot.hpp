#pragma once

#include <functional>
#include <memory>

#include "bots/levels/strategy.hpp"
#include "protocol/client/session.hpp"

namespace wordhall {

class ExternalEngine;

struct BotSettings {
  Level level = Level::kStrong;
  Knowledge knowledge;
  std::optional<Seconds> seconds;  // A move, for a level that thinks.
  std::size_t threads = 1;
  ExternalEngine* engine = nullptr;  // If there is one, it chooses the moves.
  // Otherwise it plays only where it is invited, or where the host seats it.
  bool joins_match = true;
  // Told why the engine has cost the bot a game.
  Remark remark = [](std::string_view) {};
  // Told why a level must do without the value net, in each such game.
  Remark on_no_net = [](std::string_view) {};
  // Called when a game ends.
  std::function<void(const protocol::TableMirror&)> on_game_over;
};

// Plays at any number of tables until the host closes. It accepts invitations, and votes and
// challenges by its dictionary.
Result<> run_bot(protocol::Session& session, const BotSettings& settings);

}  // namespace wordhall
