#pragma once

#include "protocol/games/common/game.hpp"

// Between the engine's events and those that are sent, for the events that games share.

namespace wordhall::protocol {

// While the game runs, only the scores and forfeits are filled in.
Outcome outcome_of(const Scoreboard& players, std::span<const std::string> nicks);

// So that each reads back as the same tiles.
std::vector<std::string> written(std::span<const Word> words, const Alphabet& alphabet);
Result<std::vector<Word>> read_words(std::span<const std::string> texts, const Alphabet& alphabet);

// Everyone who is still in the game but the player to move.
std::vector<Seat> opponents_of_mover(const Scoreboard& players);

// `players` are as the event left them.
class EventWriter {
 public:
  EventWriter(const GameSetup& setup, const Scoreboard& players)
      : setup_(setup), players_(players) {}

  [[nodiscard]] SeatedPlayer by(Seat seat) const {
    return {.seat = seat, .player = setup_.players[index(seat)].nick};
  }

  notice::Started operator()(const event::Started& started) const;
  notice::Passed operator()(const event::Passed& passed) const;
  notice::Resigned operator()(const event::Resigned& resigned) const;
  notice::Penalised operator()(const event::Penalised& penalised) const;
  notice::Ended operator()(const event::Ended& ended) const;

 private:
  const GameSetup& setup_;
  const Scoreboard& players_;
};

event::Started engine_event(const notice::Started& started);
event::Passed engine_event(const notice::Passed& passed);
event::Resigned engine_event(const notice::Resigned& resigned);
event::Penalised engine_event(const notice::Penalised& penalised);
event::Ended engine_event(const notice::Ended& ended);

}  // namespace wordhall::protocol
