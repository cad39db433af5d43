#include <semaphore>

#include "support/party.hpp"
#include "support/raw_client.hpp"
#include "support/sandbox.hpp"

// Requests that are answered on another thread.
namespace wordhall::test {

TEST_CASE("replies keep the order of their requests around look-ups", "[protocol]") {
  const Sandbox home;
  const LoopbackHost host(match_of(1), home.path("store"));
  RawClient client(host);
  client.say(kHello);
  const Strings types = {"sit", "history", "move", "export", "resign", "export", "ping", "history"};
  std::string burst;
  for (int id = 1; const std::string& type : types)
    burst += Json{{"id", id++}, {"type", type}, {"game", 1}, {"move", "-"}}.dump() + '\n';
  client.channel().send_line(burst);
  std::vector<Json> replies;
  while (replies.size() < types.size()) {
    replies.push_back(client.next_reply());
    CHECK(replies.back().at("id") == replies.size());
  }
  // Each sees what came before it, and nothing that came after.
  CHECK(replies[1].at("games").empty());
  CHECK(replies[3].at("error").at("code") == "not-finished");
  CHECK(replies[5].at("gcg").get<std::string>() == Containing{"resigned"});
  CHECK(replies[7].at("games").size() == 1);
}

TEST_CASE("a move is answered while a hint, and a history behind it, are held up", "[protocol]") {
  const Sandbox home;
  std::binary_semaphore has_begun(0);
  std::binary_semaphore may_finish(0);
  std::atomic<bool> has_finished = false;
  protocol::HallSettings settings = match_of(2, {}, rules_with(R"({"hints":true,"rated":false})"));
  settings.find_moves = [&](const Rules&, const Lexicon&, const View&, int) {
    has_begun.release();
    std::ignore = may_finish.try_acquire_for(kPatience);
    has_finished = true;
    return std::vector<Candidate>();
  };
  const LoopbackHost host(settings, home.path("store"));
  const Pair game(host);
  RawClient asker(host);
  asker.say(R"({"type":"hello","version":1,"name":"ann","secret":"ann"})");
  asker.channel().send_line(R"({"id":1,"type":"hint","table":1})");
  asker.channel().send_line(R"({"id":2,"type":"ping"})");
  REQUIRE(has_begun.try_acquire_for(kPatience));
  RawClient reader(host);
  reader.say(R"({"type":"hello","version":1,"name":"cy"})");
  reader.channel().send_line(R"({"type":"history"})");

  CHECK(game.first->ask("move", R"({"move":"-"})") == "ok");
  CHECK(game.second->ask("move", R"({"move":"-"})") == "ok");
  CHECK_FALSE(has_finished);
  may_finish.release();
  CHECK(asker.next_reply().at("id") == 1);
  CHECK(asker.next_reply().at("id") == 2);
  CHECK(reader.next_reply().contains("games"));
}

}  // namespace wordhall::test
