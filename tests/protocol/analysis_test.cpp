#include <latch>

#include "engine/base/text.hpp"
#include "support/party.hpp"
#include "support/sandbox.hpp"

namespace wordhall::test {

TEST_CASE("a finished game is analysed once, for its whole table, while play goes on",
          "[protocol]") {
  const Sandbox home;
  std::atomic<int> runs = 0;
  std::latch may_finish(1);
  protocol::HallSettings settings = match_of(2);
  settings.durable = true;
  settings.analyse = [&](const Rules&, const Lexicon&, const std::string& gcg,
                         const std::stop_token&) {
    ++runs;
    may_finish.wait();
    return protocol::Analysis{.players = {{.name = "ann"}}, .warnings = {text::printable(gcg)}};
  };
  Json analysis;
  {
    const LoopbackHost host(settings, home.path("store"));
    const Pair pair(host);
    Member watcher(host, "cy");
    Member stranger(host, "di");
    watcher.ask("watch");
    pair.first->ask("move", R"({"move":"-"})");
    CHECK(pair.first->ask("analyze", R"({"game":1})") == "not-finished");
    pair.second->ask("resign");

    CHECK(stranger.ask("analyze", R"({"game":1})") == "not-allowed");
    CHECK(pair.first->ask("analyze", R"({"game":1,"start":false})") == "ok");
    CHECK(pair.first->reply->at("pending") == false);
    for (Member* player : {pair.first.get(), pair.second.get()}) {
      CHECK(player->ask("analyze", R"({"game":1})") == "ok");
      CHECK(player->reply->at("pending") == true);
    }
    CHECK(stranger.ask("sit") == "ok");
    may_finish.count_down();

    analysis = await_notice(pair.first->client, "analysis").at("analysis");
    CHECK(analysis.at("warnings").at(0).get<std::string>() == Containing{"resigned"});
    CHECK(pair.second->latest("analysis").at("analysis") == analysis);
    CHECK(watcher.latest("analysis").at("analysis") == analysis);
    CHECK(stranger.latest("analysis").is_null());
  }
  const LoopbackHost host(settings, home.path("store"));
  Member stranger(host, "di");
  CHECK(stranger.ask("analyze", R"({"game":1})") == "ok");
  CHECK(stranger.reply->at("analysis") == analysis);
  CHECK(runs == 1);
}

}  // namespace wordhall::test
