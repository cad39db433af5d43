#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "engine/base/json_fwd.hpp"
#include "engine/base/random.hpp"
#include "engine/base/result.hpp"
#include "engine/crossword/events.hpp"
#include "engine/tiles/tile_set.hpp"
#include "protocol/messages/outcome.hpp"

namespace wordhall::protocol {

// All that a table needs to know of the game played at it. A viewer with no seat is a spectator.
class Game {
 public:
  virtual ~Game() = default;

  // Carries out a seated player's request, or changes nothing.
  virtual Result<> act(Seat seat, std::string_view type, const Json& request) = 0;

  [[nodiscard]] virtual std::size_t event_count() const = 0;
  [[nodiscard]] virtual Json event(std::size_t number, std::optional<Seat> viewer) const = 0;
  // Where a running game stands, for clients that do not follow the events.
  [[nodiscard]] virtual Json turn(std::optional<Seat> viewer) const = 0;

  [[nodiscard]] virtual std::optional<Outcome> outcome() const = 0;
  // The game so far as a file, with everything that was hidden.
  [[nodiscard]] virtual std::string record() const = 0;
};

// A kind of game with its settings chosen.
class GameSetup {
 public:
  virtual ~GameSetup() = default;

  [[nodiscard]] virtual const TileSet& tiles() const = 0;
  // The fields that tell a client what is played: "game", "rules".
  [[nodiscard]] virtual Json describe() const = 0;
  [[nodiscard]] virtual std::unique_ptr<Game> start(std::vector<std::string> nicks,
                                                    const Secret& secret) const = 0;
};

}  // namespace wordhall::protocol
