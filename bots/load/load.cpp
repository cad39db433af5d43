#include "bots/load/load.hpp"

#include <boost/asio/co_spawn.hpp>
#include <boost/asio/io_context.hpp>

#include "bots/load/scene.hpp"

namespace wordhall::load {
namespace {

// Brings the crowd in, times the run, kills the host if asked, and lets the last games finish.
class Conductor {
 public:
  Conductor(const Rules& rules, const Lexicon& lexicon, const Leaves& leaves, const Plan& plan)
      : plan_(plan),
        scene_{.plan = plan,
               .rules = rules,
               .evaluator = StaticEvaluator(rules, lexicon, leaves),
               .executor = context_.get_executor()} {}

  Result<Findings> run() {
    findings_.empty_start = WH_TRY(scene_.host.restart());
    WH_TRY(gather());
    WH_TRY(measure());
    plan_.on_step("finishing the games");
    scene_.act = Scene::Act::kFinishing;
    WH_TRY(wait_while([this] { return scene_.tables_playing; }));

    plan_.on_step("checking the store");
    findings_.full_start = WH_TRY(scene_.host.restart());
    scene_.host.kill();
    findings_.faults = scene_.ledger.audit(*WH_TRY(protocol::Records::open(scene_.host.store())));
    findings_.games_finished = scene_.ledger.games();
    return findings_;
  }

 private:
  static constexpr Span kTick{0.02};

  void spawn(Task<> task) {
    asio::co_spawn(context_, std::move(task), [](const std::exception_ptr& failure) {
      if (failure) std::rethrow_exception(failure);
    });
  }

  Result<> let_run(Span time, double progress) {
    const auto keep_waiting = asio::make_work_guard(context_);
    context_.run_for(std::chrono::duration_cast<Clock::duration>(time));
    if (!plan_.on_progress(progress)) return fail("interrupted", "the run was stopped");
    return scene_.host.tend();
  }

  // Until nothing is left, for as long as that keeps falling.
  Result<> wait_while(const std::function<int()>& left) {
    constexpr std::chrono::seconds kPatience{60};
    const double all = std::max(left(), 1);
    Clock::time_point give_up = Clock::now() + kPatience;
    for (int before = left(); before > 0; before = left()) {
      WH_TRY(let_run(kTick, 1 - (before / all)));
      if (left() < before) give_up = Clock::now() + kPatience;
      if (Clock::now() > give_up)
        return fail("host-failed", "the host keeps {} clients or tables waiting", before);
    }
    return {};
  }

  Result<> gather() {
    constexpr int kMostOnTheirWay = 100;
    plan_.on_step(fmt::format("connecting {} clients", plan_.connections));
    // The players come last, so that few games are played before the measuring.
    const int idlers = plan_.connections - (2 * plan_.games);
    for (int sent = 0; sent < plan_.connections;) {
      for (; sent < std::min(plan_.connections, scene_.arrived + kMostOnTheirWay);
           sent += sent < idlers ? 1 : 2)
        spawn(sent < idlers ? idle_in_lobby(scene_, sent)
                            : play_games(scene_, (sent - idlers) / 2));
      WH_TRY(let_run(kTick, static_cast<double>(sent) / plan_.connections));
    }
    for (int pest = 0; pest < plan_.pests; ++pest) spawn(pester(scene_, pest));
    return wait_while([this] { return plan_.connections - scene_.arrived; });
  }

  Result<> measure() {
    plan_.on_step(plan_.kills > 0 ? "playing, and killing the host" : "playing");
    scene_.act = Scene::Act::kMeasuring;
    scene_.counts = {};
    const Clock::time_point start = Clock::now();
    for (double done = 0; done < 1;) {
      constexpr double kLongestLife = 0.4;
      WH_TRY(
          let_run(plan_.kills > 0 ? Span(kLongestLife * scene_.random.fraction()) : kTick, done));
      findings_.seconds = Span(Clock::now() - start).count();
      done = plan_.kills > 0 ? ++findings_.kills / static_cast<double>(plan_.kills)
                             : findings_.seconds / plan_.seconds;
      if (done * 10 >= static_cast<double>(findings_.megabytes.size() + 1))
        findings_.megabytes.push_back(scene_.host.megabytes());
      if (plan_.kills == 0 && done < 1) continue;
      findings_.peak_megabytes = std::max(findings_.peak_megabytes, scene_.host.peak_megabytes());
      if (plan_.kills > 0) WH_TRY(scene_.host.restart());
    }
    sum_up(std::exchange(scene_.counts, {}));
    return {};
  }

  void sum_up(Scene::Counts counts) {
    std::vector<float>& millis = counts.millis_a_move;
    std::ranges::sort(millis);
    const auto at = [&](std::size_t percent) {
      return millis.empty() ? 0.0 : millis[(millis.size() - 1) * percent / 100];
    };
    findings_.moves = std::ssize(millis);
    findings_.median_millis = at(50);
    findings_.p99_millis = at(99);
    findings_.worst_millis = at(100);
    findings_.lobby_bytes_a_second = static_cast<double>(counts.lobby_bytes) / findings_.seconds /
                                     std::max(plan_.connections - (2 * plan_.games), 1);
    findings_.arrivals = counts.arrivals;
    findings_.pests_refused = counts.pests_refused;
  }

  const Plan& plan_;
  asio::io_context context_{1};
  Scene scene_;
  Findings findings_;
};

}  // namespace

Result<Findings> run(const Rules& rules, const Lexicon& lexicon, const Leaves& leaves,
                     const Plan& plan) {
  constexpr int kSpareDescriptors = 128;
  if (plan.connections < 2 * plan.games)
    return fail("usage", "{} games need --connections {} or more", plan.games, 2 * plan.games);
  if (const int limit = raise_descriptor_limit();
      plan.connections + plan.pests + kSpareDescriptors > limit) {
    return fail("usage",
                "a process may open only {} files here; raise that with ulimit -Hn, or ask for "
                "fewer --connections",
                limit);
  }
  return Conductor(rules, lexicon, leaves, plan).run();
}

}  // namespace wordhall::load
