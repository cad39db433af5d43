#include "bots/tournament/director.hpp"

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

#include "engine/base/text.hpp"

namespace wordhall::tournament {
namespace {

class Director final : public Dispatcher {
 public:
  Director(Schedule& schedule, ResultsWriter& results, const Conditions& conditions,
           const RunSettings& settings)
      : schedule_(schedule),
        results_(results),
        conditions_(conditions),
        settings_(settings),
        has_started_(conditions.names.size()) {}

  std::optional<Pairing> take() override {
    const std::scoped_lock lock(mutex_);
    return over_ ? std::nullopt : schedule_.next();
  }

  void report(GameResult result, const std::optional<std::string>& gcg) override {
    const std::scoped_lock lock(mutex_);
    if (over_) return;
    if (result.forfeit) {
      held_.push_back({.result = std::move(result), .gcg = gcg, .until = Clock::now() + kHold});
    } else {
      accept(std::move(result), gcg);
    }
  }

  void vouch_for(int player) override {
    const std::scoped_lock lock(mutex_);
    has_started_[player] = true;
  }

  [[nodiscard]] bool is_over() const override { return over_; }

  void run_lane() {
    Result<> outcome;
    try {
      outcome = Lane(conditions_, *this).run();
    } catch (const std::exception& failure) {
      outcome = fail("cannot-start", "{}", failure.what());
    }
    const std::scoped_lock lock(mutex_);
    end(outcome);
  }

  Result<> await_end() {
    std::unique_lock lock(mutex_);
    while (!ended_.wait_for(lock, std::chrono::milliseconds(100), [this] { return is_over(); })) {
      const Clock::time_point now = Clock::now();
      if (!settings_.on_tick()) end({});
      for (; !over_ && !held_.empty() && held_.front().until <= now; held_.pop_front())
        accept(std::move(held_.front().result), held_.front().gcg);
    }
    return outcome_;
  }

 private:
  using Clock = std::chrono::steady_clock;

  // A signal to the whole process tree may reach the players before us. So a forfeit counts only if
  // the run is still going this much later; otherwise its game is played again on resuming.
  static constexpr std::chrono::seconds kHold{2};

  struct HeldForfeit {
    GameResult result;
    std::optional<std::string> gcg;
    Clock::time_point until;
  };

  void accept(GameResult result, const std::optional<std::string>& gcg) {
    Result<> stored = check_started(result);
    if (stored) stored = store(std::move(result), gcg);
    if (!stored || schedule_.is_complete()) end(stored);
  }

  // The forfeits of a player that cannot start would say nothing about its strength.
  [[nodiscard]] Result<> check_started(const GameResult& result) const {
    if (!result.forfeit) return {};
    const int player = result.pairing.players[result.forfeit->seat];
    const Error& why = result.forfeit->why;
    const bool could_not_run = why.code == "cannot-start";
    if (has_started_[player] && !could_not_run) return {};
    const Program& program = conditions_.programs[player];
    std::string_view remedy = program.is_engine ? "`wordhall check-engine` tries an engine alone"
                                                : "try the command alone";
    if (could_not_run)
      remedy = "check that the file exists, may be executed, and has the interpreter that it names";
    return fail("cannot-start", "the player {} cannot start (its command is `{}`): {}; {}",
                conditions_.names[player], text::printable(program.command), why.message, remedy);
  }

  // The record goes first, so that a game with a result never lacks one.
  Result<> store(GameResult result, const std::optional<std::string>& gcg) {
    if (gcg && settings_.record_folder) {
      const std::string note =
          result.forfeit ? fmt::format("#note Forfeit ({}): {}\n", result.forfeit->why.code,
                                       result.forfeit->why.message)
                         : "";
      WH_TRY(write_file(
          *settings_.record_folder / fmt::format("game-{:06}.gcg", result.pairing.game + 1),
          *gcg + note));
    }
    WH_TRY(results_.add(result));
    const std::vector<GameResult> counted = WH_TRY(schedule_.add(std::move(result)));
    std::ranges::for_each(counted, settings_.on_game);
    return {};
  }

  void end(const Result<>& outcome) {
    if (!over_.exchange(true)) outcome_ = outcome;
    ended_.notify_all();
  }

  Schedule& schedule_;
  ResultsWriter& results_;
  const Conditions& conditions_;
  const RunSettings& settings_;
  std::vector<bool> has_started_;  // By player, in any lane of this run.
  std::mutex mutex_;
  std::condition_variable ended_;
  std::deque<HeldForfeit> held_;
  std::atomic<bool> over_ = false;
  Result<> outcome_;
};

}  // namespace

Result<> play_schedule(Schedule& schedule, ResultsWriter& results, const Conditions& conditions,
                       const RunSettings& settings) {
  if (schedule.is_complete()) return {};
  Director director(schedule, results, conditions, settings);
  std::vector<std::jthread> lanes(std::min<std::size_t>(settings.lanes, schedule.total_games()));
  for (std::jthread& lane : lanes) lane = std::jthread([&] { director.run_lane(); });
  return director.await_end();
}

}  // namespace wordhall::tournament
