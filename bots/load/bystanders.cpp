#include "bots/load/scene.hpp"

namespace wordhall::load {
namespace {

// Asks for what the full-screen client's lobby shows, and returns the wait that the host suggests.
Task<Span> look_round(Scene& scene, Caller& caller, bool& watches) {
  const Json users = co_await caller.ask("users");
  const Json reply = co_await caller.ask("tables");
  if (scene.random.below(20) == 0) co_await caller.ask("chat", R"("text":"Anyone for a game?")");
  if (const Json& tables = reply.at("tables");
      !watches && !tables.empty() && scene.random.below(20) == 0) {
    watches = true;
    const int table = tables.at(scene.random.below(static_cast<int>(tables.size()))).at("table");
    const std::string where = fmt::format(R"("table":{})", table);
    co_await caller.ask("watch", where);
  }
  caller.forget_notices();
  scene.counts.lobby_bytes += caller.take_byte_count();
  co_return Span(users.at("refresh_seconds").get<double>());
}

Task<> browse(Scene& scene, Caller& caller) {
  bool watches = false;
  for (int looks = 1 + scene.random.below(4); looks > 0; --looks) {
    const Span wait = co_await look_round(scene, caller, watches);
    co_await scene.pause(wait * (0.5 + scene.random.fraction()));
  }
}

Task<> trickle(Scene& scene, Caller& caller) {
  for (;;) {
    co_await caller.write("{");
    co_await scene.pause(Span(0.01));
  }
}

Task<> flood_chat(Scene& scene, Caller& caller) {
  for (;;) {
    const Json reply = co_await caller.ask("chat", R"("text":"Me, me, me!")");
    caller.forget_notices();
    if (reply.contains("error")) ++scene.counts.pests_refused;
  }
}

Task<> ask_without_reading(Scene& scene, Caller& caller, std::string fingerprint) {
  const std::string line =
      fmt::format(R"({{"type":"dictionary","fingerprint":"{}"}})", fingerprint) + '\n';
  for (;;) {
    co_await caller.write(line);
    co_await scene.pause(Span(0.01));
  }
}

Task<> pester_once(Scene& scene, Caller& caller, int number) {
  if (number % 4 < 2) {
    co_await caller.connect(scene.host.port());
    if (number % 4 == 0) co_await trickle(scene, caller);
    for (;;) co_await caller.read();
  }
  const Json welcome = co_await caller.arrive(scene.host.port());
  if (number % 4 == 2) co_await flood_chat(scene, caller);
  co_await ask_without_reading(scene, caller, welcome.at("dictionary").at("fingerprint"));
}

}  // namespace

Task<> idle_in_lobby(Scene& scene, int number) {
  const std::string name = fmt::format("idler{}", number);
  // Half are regulars, and half are guests with a new name each time.
  const bool is_guest = number % 2 == 1;
  // It outlasts a visit, since a client that resumes must not use its request ids again.
  Caller caller(scene.executor, name, is_guest ? "" : name);
  for (int visit = 0;; ++visit) {
    if (is_guest) caller.rename(fmt::format("{}.{}", name, visit));
    try {
      co_await caller.arrive(scene.host.port());
      ++scene.counts.arrivals;
      if (visit == 0) ++scene.arrived;
      // A real crowd would have gathered over a longer time.
      if (visit == 0)
        co_await scene.pause(Span(scene.random.fraction() * scene.plan.connections / 200));
      co_await browse(scene, caller);
    } catch (const boost::system::system_error& cause) {
      scene.note_lost_connection(name, cause);
    }
    co_await scene.pause(Span(0.02));
  }
}

Task<> pester(Scene& scene, int number) {
  Caller caller(scene.executor, fmt::format("pest{}", number), "pest");
  for (;;) {
    try {
      co_await pester_once(scene, caller, number);
    } catch (const boost::system::system_error&) {
      ++scene.counts.pests_refused;
    }
    co_await scene.pause(Span(0.1));
  }
}

}  // namespace wordhall::load
