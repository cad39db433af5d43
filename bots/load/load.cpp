#include "bots/load/load.hpp"

#include <boost/asio/co_spawn.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/thread_pool.hpp>

#include "bots/load/certificate.hpp"
#include "bots/load/crowd.hpp"
#include "bots/load/handshake_rush.hpp"
#include "platform/worker.hpp"

namespace wordhall::load {
namespace {

// Brings the crowd in, times the run, kills the host if asked, and lets the last games finish.
class LoadRun {
 public:
  LoadRun(const Rules& rules, const Lexicon& lexicon, const Leaves& leaves, const Plan& plan)
      : plan_(plan),
        crowd_{.plan = plan,
               .rules = rules,
               .evaluator = StaticEvaluator(rules, lexicon, leaves),
               .executor = context_.get_executor(),
               .thinking = thinking_.get_executor(),
               .network = network_} {
    asio::post(thinking_, yield_to_other_threads);
  }
  LoadRun(const LoadRun&) = delete;
  LoadRun& operator=(const LoadRun&) = delete;
  ~LoadRun() { thinking_.join(); }

  Result<Findings> run() {
    network_.uses_websocket = plan_.websocket;
    network_.executor = context_.get_executor();
    if (plan_.tls) {
      WH_TRY(write_self_signed_certificate(crowd_.host.certificate()));
      network_.tls.reset(SSL_CTX_new(TLS_client_method()), SSL_CTX_free);
    }
    findings_.empty_start = WH_TRY(crowd_.host.restart());
    if (plan_.exporters > 0) WH_TRY(store_long_game());
    WH_TRY(gather());
    WH_TRY(measure());
    plan_.on_step("finishing the games");
    crowd_.stage = Crowd::Stage::kFinishing;
    WH_TRY(wait_while([this] { return crowd_.tables_playing; }));

    plan_.on_step("checking the store");
    findings_.full_start = WH_TRY(crowd_.host.restart());
    crowd_.host.kill();
    findings_.faults = crowd_.moves.audit(*WH_TRY(protocol::Database::open(crowd_.host.store())));
    findings_.match_games = crowd_.moves.match_games();
    findings_.games_finished = crowd_.moves.games();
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
    context_.restart();
    context_.run_for(std::chrono::duration_cast<Clock::duration>(time));
    if (!plan_.on_progress(progress)) return fail("interrupted", "the run was stopped");
    return crowd_.host.tend();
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

  Task<> note_long_game() { long_game_ = co_await play_long_game(crowd_); }

  Result<> store_long_game() {
    plan_.on_step("playing a long game");
    spawn(note_long_game());
    return wait_while([this] { return long_game_ == 0 ? 1 : 0; });
  }

  Result<> gather() {
    constexpr int kMostOnTheirWay = 100;
    plan_.on_step(fmt::format("connecting {} clients", plan_.connections));
    // The players come last, so that few games are played before the measuring.
    const int idlers = plan_.connections - (2 * plan_.games);
    for (int sent = 0; sent < plan_.connections;) {
      for (; sent < std::min(plan_.connections, crowd_.arrived + kMostOnTheirWay);
           sent += sent < idlers ? 1 : 2)
        spawn(sent < idlers ? idle_in_lobby(crowd_, sent)
                            : play_games(crowd_, (sent - idlers) / 2));
      WH_TRY(let_run(kTick, static_cast<double>(sent) / plan_.connections));
    }
    for (int pest = 0; pest < plan_.pests; ++pest) spawn(pester(crowd_, pest));
    return wait_while([this] { return plan_.connections - crowd_.arrived; });
  }

  Result<> measure() {
    plan_.on_step(plan_.kills > 0 ? "playing, and killing the host" : "playing");
    crowd_.stage = Crowd::Stage::kMeasuring;
    crowd_.counts = {};
    for (int number = 0; number < plan_.exporters; ++number)
      spawn(export_again_and_again(crowd_, number, long_game_));
    std::optional<HandshakeRush> rush;
    if (plan_.handshakes > 0) rush.emplace(plan_.handshakes, network_.tls, crowd_.host.port());
    const Clock::time_point start = Clock::now();
    for (double done = 0; done < 1;) {
      constexpr double kLongestLife = 0.4;
      WH_TRY(
          let_run(plan_.kills > 0 ? Span(kLongestLife * crowd_.random.fraction()) : kTick, done));
      findings_.seconds = Span(Clock::now() - start).count();
      done = plan_.kills > 0 ? ++findings_.kills / static_cast<double>(plan_.kills)
                             : findings_.seconds / plan_.seconds;
      if (done * 10 >= static_cast<double>(findings_.megabytes.size() + 1))
        findings_.megabytes.push_back(crowd_.host.megabytes());
      if (plan_.kills == 0 && done < 1) continue;
      findings_.peak_megabytes = std::max(findings_.peak_megabytes, crowd_.host.peak_megabytes());
      if (plan_.kills > 0) WH_TRY(crowd_.host.restart());
    }
    findings_.handshakes = rush ? rush->completed() : 0;
    sum_up(std::exchange(crowd_.counts, {}));
    return {};
  }

  void sum_up(Crowd::Counts counts) {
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
    findings_.exports = counts.exports;
  }

  const Plan& plan_;
  Network network_;
  asio::io_context context_{1};
  asio::thread_pool thinking_{1};
  Crowd crowd_;
  Findings findings_;
  int long_game_ = 0;
};

}  // namespace

Result<Findings> run(const Rules& rules, const Lexicon& lexicon, const Leaves& leaves,
                     const Plan& plan) {
  constexpr int kSpareDescriptors = 128;
  if (plan.connections < 2 * plan.games)
    return fail("usage", "{} games need --connections {} or more", plan.games, 2 * plan.games);
  if (const int limit = raise_descriptor_limit();
      plan.connections + plan.pests + plan.handshakes + plan.exporters + kSpareDescriptors >
      limit) {
    return fail("usage",
                "a process may open only {} files here; raise that with ulimit -Hn, or ask for "
                "fewer --connections",
                limit);
  }
  return LoadRun(rules, lexicon, leaves, plan).run();
}

}  // namespace wordhall::load
