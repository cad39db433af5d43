#pragma once

#include <chrono>

#include "bots/player/bot.hpp"

namespace wordhall {

// The bot's side of one game.
class BotSeat {
 public:
  using Time = std::chrono::steady_clock::time_point;

  virtual ~BotSeat() = default;

  // Called after each of the game's own events.
  virtual void observe(const protocol::TableMirror& /*table*/) {}
  // Called when the table's events have caught up, and at the time that it returns, if any.
  virtual std::optional<Time> act(const protocol::TableMirror& table) = 0;
};

// The session and the settings must outlive the seat.
std::unique_ptr<BotSeat> make_crossword_seat(protocol::Session& session,
                                             const BotSettings& settings,
                                             const protocol::TableMirror& table,
                                             Knowledge knowledge);
std::unique_ptr<BotSeat> make_engine_seat(protocol::Session& session, const BotSettings& settings,
                                          const protocol::TableMirror& table);
std::unique_ptr<BotSeat> make_letters_seat(protocol::Session& session, const BotSettings& settings,
                                           Knowledge knowledge);
std::unique_ptr<BotSeat> make_boggle_seat(protocol::Session& session, const BotSettings& settings,
                                          Knowledge knowledge);

}  // namespace wordhall
