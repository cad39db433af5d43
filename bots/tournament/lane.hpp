#pragma once

#include "bots/tournament/game_result.hpp"
#include "platform/tethered_process.hpp"
#include "protocol/client/address.hpp"
#include "protocol/host/hall.hpp"
#include "protocol/host/transport/server.hpp"

namespace wordhall::tournament {

// How a player is run.
struct Program {
  std::string command;  // As the user gave it.
  // An engine is seated by a process of ours, so joining says nothing about it. Only a move does.
  bool is_engine = false;
};

struct Conditions {
  protocol::HallSettings hall;  // Its secret decides every pair's tiles.
  std::vector<std::string> names;
  std::vector<Program> programs;  // In the same order.
  // The process for a player, which must join the host at that address under its name.
  std::function<ChildProcess::Command(int player, const protocol::Address& host)> command_for;
  // How long a player may take to start, to vote or, if `clock_decides` is false, to move.
  std::chrono::duration<double> timeout{};
  bool clock_decides = false;
  bool keeps_records = false;
};

// Where a lane gets its games and leaves their results. Each lane calls from its own thread.
class Dispatcher {
 public:
  virtual ~Dispatcher() = default;
  // Nothing if there is none for now.
  virtual std::optional<Pairing> take() = 0;
  virtual void report(GameResult result, const std::optional<std::string>& gcg) = 0;
  // That player has shown that it can start.
  virtual void vouch_for(int player) = 0;
  [[nodiscard]] virtual bool is_over() const = 0;
};

// Plays one game at a time on a host of its own, with its own process for each player. A player
// that misbehaves forfeits, and is started again for its next game.
class Lane final : private protocol::Organiser {
 public:
  Lane(const Conditions& conditions, Dispatcher& dispatcher)
      : conditions_(conditions), dispatcher_(dispatcher), players_(conditions.names.size()) {}

  // Until the dispatcher is done. A game that is under way then is dropped.
  Result<> run();

 private:
  using Clock = std::chrono::steady_clock;

  struct Player {
    std::optional<TetheredProcess> process;
    bool online = false;
    bool vouched_for = false;
    int idle_requests = 0;  // Since the game last moved on.
    std::optional<Error> fault;
  };

  struct Game {
    GameResult result;
    bool started = false;
    bool ended = false;
    std::array<bool, 2> awaited{};
    bool is_voting = false;
    Clock::time_point since;
    std::array<Clock::duration, 2> time_used{};
    std::optional<std::string> gcg;
  };

  Result<> admit(const std::string& nick) override;
  void arrive(const std::string& nick) override;
  void depart(const std::string& nick) override;
  void overhear(const std::string& nick, const protocol::ReceivedRequest& received,
                const Result<protocol::Reply>& reply) override;
  void observe(const protocol::RunningGame& running,
               std::span<const protocol::TableEvent> new_events) override;

  [[nodiscard]] int number_of(const std::string& nick) const;
  void vouch_for(const std::string& nick);
  Player& player_called(const std::string& nick);
  Player& player_at(const Game& game, int seat) {
    return players_[game.result.pairing.players[seat]];
  }
  void blame(Player& player, const Error& fault);
  void conclude(Game& game, const protocol::RunningGame& running);

  void watch();
  void step_soon();
  Result<> step();
  void settle_faults();
  Result<> prepare(Game& game);
  void dismiss(int player);

  const Conditions& conditions_;
  Dispatcher& dispatcher_;
  protocol::Server server_;
  protocol::Address address_;
  std::unique_ptr<protocol::Hall> hall_;
  std::vector<Player> players_;
  std::optional<Game> game_;
  std::string stranger_;  // A name that was turned away.
  bool step_due_ = false;
  Result<> outcome_;
};

}  // namespace wordhall::tournament
