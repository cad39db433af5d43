#pragma once

#include <functional>
#include <memory>

#include "bots/strategy/strategy.hpp"
#include "protocol/client/client.hpp"
#include "protocol/client/table_mirror.hpp"

namespace wordhall {

struct BotSettings {
  Level level = Level::kStrong;
  Lexicon lexicon;
  std::shared_ptr<const Leaves> leaves;
  // Called when a game ends.
  std::function<void(const protocol::TableMirror&)> on_game_over;
};

// Takes a seat like any other player and plays game after game, until the host closes.
Result<> run_bot(protocol::Client& client, const BotSettings& settings);

}  // namespace wordhall
