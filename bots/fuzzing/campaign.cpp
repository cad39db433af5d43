#include "bots/fuzzing/campaign.hpp"

#include <mutex>

#include "bots/fuzzing/shrinking.hpp"
#include "platform/parallel.hpp"

namespace wordhall::fuzzing {
namespace {

class Campaign {
 public:
  Campaign(std::span<const Subject> subjects, const Plan& plan) : subjects_(subjects), plan_(plan) {
    for (const Subject& subject : subjects) report_.designs.emplace_back(subject);
  }

  Report run() && {
    parallel_for(plan_.threads, plan_.threads, [this](std::size_t worker, std::size_t) {
      while (const std::optional<std::int64_t> number = next_game(worker == 0)) play(*number);
    });
    if (!faults_.empty() && plan_.on_shrinking) plan_.on_shrinking();
    const std::vector<Faults::value_type> faults(faults_.begin(), faults_.end());
    report_.failures.resize(faults.size());
    parallel_for(faults.size(), plan_.threads, [&](std::size_t, std::size_t place) {
      report_.failures[place] = failure_of(faults[place].first.first, faults[place].second);
    });
    return std::move(report_);
  }

 private:
  struct Fault {
    std::int64_t games = 0;
    std::pair<std::size_t, std::int64_t> rank;  // The length and the number of the shortest.
    PlayedGame shortest;
    Breach breach;
  };
  using Faults = std::map<std::pair<std::size_t, Property>, Fault>;

  std::optional<std::int64_t> next_game(bool shows_progress) {
    const std::scoped_lock lock(mutex_);
    const double fraction = plan_.time
                                ? (std::chrono::steady_clock::now() - start_) / *plan_.time
                                : static_cast<double>(begun_) / static_cast<double>(plan_.games);
    // However short the time, each subject gets a game.
    const bool owed = plan_.time && begun_ < std::ssize(subjects_);
    if ((!owed && !(fraction < 1)) || plan_.should_stop()) return {};
    if (shows_progress && plan_.on_progress && fraction < 1)
      plan_.on_progress(fraction, report_.games, failed_);
    return begun_++;
  }

  void play(std::int64_t number) {
    const std::size_t place = number % subjects_.size();
    const Subject& subject = subjects_[place];
    const bool sensible = number / subjects_.size() % 2 == 1;
    const Script script =
        (sensible ? sensible_script : random_script)(subject.rules, plan_.seed, number);
    PlayedGame game = play_checked(subject, script, {.to_the_end = true});

    const std::scoped_lock lock(mutex_);
    ++report_.games;
    report_.actions.add(game.actions);
    if (!game.breach) {
      if (sensible) report_.designs[place].add(game, number);
      return;
    }
    ++failed_;
    Fault& fault = faults_[{place, game.breach->property}];
    const std::pair rank(game.needed.size(), number);
    if (fault.games++ > 0 && fault.rank < rank) return;
    fault.rank = rank;
    fault.breach = *game.breach;
    fault.shortest = std::move(game);
  }

  [[nodiscard]] Failure failure_of(std::size_t place, const Fault& fault) const {
    const Subject& subject = subjects_[place];
    const Script script = shrink(subject, fault.shortest, fault.breach.property, plan_.should_stop);
    Transcript shortest = transcribe(subject, script);
    return {.subject = place,
            .games = fault.games,
            .breach = shortest.game.breach.value_or(fault.breach),
            .script = script,
            .entries = std::move(shortest.entries)};
  }

  std::span<const Subject> subjects_;
  const Plan& plan_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  std::mutex mutex_;  // For all below.
  std::int64_t begun_ = 0;
  std::int64_t failed_ = 0;
  Faults faults_;
  Report report_;
};

}  // namespace

Report run_campaign(std::span<const Subject> subjects, const Plan& plan) {
  return Campaign(subjects, plan).run();
}

Report report_on(const Transcript& transcript) {
  const PlayedGame& game = transcript.game;
  Report report{.games = 1, .actions = game.actions};
  if (game.breach) {
    report.failures.push_back(
        {.games = 1, .breach = *game.breach, .script = game.script, .entries = transcript.entries});
  }
  return report;
}

}  // namespace wordhall::fuzzing
