#include <csignal>

#include <SQLiteCpp/Database.h>
#include <sys/resource.h>

#include "bots/load/ledger.hpp"
#include "support/host_process.hpp"
#include "support/party.hpp"
#include "support/raw_client.hpp"

namespace wordhall::test {
namespace {

void limit(const HostProcess& host, __rlimit_resource resource, rlim_t most) {
  const rlimit both{.rlim_cur = most, .rlim_max = most};
  REQUIRE(::prlimit(host.process().id(), resource, &both, nullptr) == 0);
}

protocol::Client join_as_ann(const HostProcess& host) {
  return must(protocol::Client::connect(host.at(), {.nick = "ann", .secret = "s"}));
}

// Its first game has had one pass, and is over if `finished`.
std::string store_with_a_game(const Sandbox& home, bool finished) {
  const LoopbackHost host(match_of(2), home.path("store"));
  const Pair game(host);
  game.first->ask("move", R"({"move":"-"})");
  if (finished) game.first->ask("resign");
  return home.path("store");
}

void run_sql(const std::string& store, const char* sql) {
  SQLite::Database(store, SQLite::OPEN_READWRITE).exec(sql);
}

}  // namespace

TEST_CASE("a crowd loses nothing while its host is killed again and again", "[service]") {
  const Finished run = Sandbox().run({"bench", "load", "--connections", "30", "--games", "10",
                                      "--moves", "400", "--kills", "12", "--json"});
  INFO(run.errors);
  CHECK(run.object().at("faults").empty());
  CHECK(run.object().at("games_finished") >= 10);
  CHECK(run.object().at("kills") == 12);
}

TEST_CASE("the check of a load finds a lost move, a doubled one, and a rating out of step",
          "[service]") {
  const Sandbox home;
  const std::string store = store_with_a_game(home, true);
  const auto faults_after = [&](int turns_acknowledged) {
    load::Ledger ledger;
    for (int turn = 1; turn <= turns_acknowledged; ++turn) {
      ledger.note_sent(1, turn, "-");
      ledger.note_acknowledged(1, turn);
    }
    return ledger.audit(*must(protocol::Records::open(store)));
  };
  CHECK(faults_after(1).empty());
  CHECK(faults_after(2) == Strings{"game 1: turn 2 was acknowledged, and is lost"});
  run_sql(store, "UPDATE ratings SET games = 2 WHERE nick = 'ann'");
  CHECK(faults_after(1) == Strings{"the rating of ann has not changed once for each game"});
  run_sql(store,
          "INSERT INTO events SELECT game, 99, body, date FROM events WHERE body LIKE '%passed%'");
  CHECK(faults_after(1).at(0) == "game 1: - was not sent for turn 2");
}

TEST_CASE("when the store cannot grow, the host says so, having acknowledged only what it kept",
          "[service]") {
  const Sandbox home;
  const Strings flags = {"--store", home.path("store"), "--max-rate", "0"};
  int acknowledged = 0;
  {
    HostProcess host(home, flags);
    protocol::Client ann = join_as_ann(host);
    must(ann.request("create", {{"seats", 1}, {"set", {{"scoreless_rounds", 0}}}}));
    limit(host, RLIMIT_FSIZE, std::filesystem::file_size(home.path("store-wal")) + 100'000);
    while (ann.request("move", {{"move", "-"}})) ++acknowledged;
    const Finished end = host.finish();
    CHECK(end.status == 2);
    CHECK(end.errors == Containing{"is on a disk that is full or failing"});
  }
  CHECK(acknowledged > 0);
  CHECK(join_as_ann(HostProcess(home, flags)).welcome().at("tables").at(0).at("moves") ==
        acknowledged);
}

TEST_CASE("a store that is read-only, locked, damaged or newer is named, and left as it was",
          "[service]") {
  const Sandbox home;
  const std::string store = store_with_a_game(home, false);
  const std::string good = home.read("store");
  const auto complaint_about = [&](const std::string& content) {
    const Finished run = home.run({"host", "--port", "0", "--store", home.file("spoilt", content)});
    CHECK(run.status == 2);
    CHECK((home.read("spoilt") == content));
    return run.errors;
  };
  const auto with = [&](std::size_t place, const std::string& bytes) {
    return std::string(good).replace(place, bytes.size(), bytes);
  };
  // By SQLite's header, which also stops the superuser: the versions for writing and of the schema.
  CHECK(complaint_about(with(18, "\x03")) == Containing{"spoilt cannot be written"});
  CHECK(complaint_about(with(63, "c")) == Containing{"needs a newer Wordhall"});
  CHECK(complaint_about(good.substr(0, good.size() / 2)) == Containing{"spoilt is damaged"});
  CHECK(complaint_about(with(4096, std::string(4096, 'x'))) == Containing{"spoilt is damaged"});
  CHECK(complaint_about(with(good.find(R"("cause")"), "[")) == Containing{"spoilt is damaged"});

  SQLite::Database other(store, SQLite::OPEN_READWRITE);
  other.exec("BEGIN IMMEDIATE");
  CHECK(home.run({"host", "--port", "0", "--store", store}).errors ==
        Containing{"is locked by another program"});
}

TEST_CASE("a stored game that cannot have happened is reported as damage", "[service]") {
  const Sandbox home;
  const std::string store = store_with_a_game(home, false);
  run_sql(store,
          R"(UPDATE events SET body = json_set(body, '$.seat', 7) WHERE body LIKE '%passed%')");
  const Finished run = home.run({"host", "--port", "0", "--store", store});
  CHECK(run.errors == Containing{"is damaged"});
  CHECK(run.errors == Containing{"stored game 1"});
}

TEST_CASE("a file that cannot be written whole leaves the old one, and no part", "[service]") {
  const Sandbox home;
  const Finished run =
      home.shell(R"(echo old >out.whd; "$0" build-dict --dump | head -n 9000 >words.txt
      (ulimit -f 20; "$0" build-dict words.txt -o out.whd) || cat out.whd*)");
  CHECK(run.errors == Containing{"cannot write out.whd"});
  CHECK(run.output == "old\n");
}

TEST_CASE("a host that runs out of descriptors plays on, and takes callers when it has some",
          "[service]") {
  const Sandbox home;
  const HostProcess host(home, {});
  protocol::Client ann = join_as_ann(host);
  must(ann.request("create", {{"seats", 1}}));
  limit(host, RLIMIT_NOFILE, 32);
  std::vector<RawClient> crowd;
  while (crowd.size() < 60) crowd.emplace_back(host.at());
  RawClient last(host.at());
  CHECK(crowd.front().error_for(R"({"type":"ping"})") == "hello-first");
  CHECK(code_of(ann.request("move", {{"move", "-"}})) == "ok");
  crowd.clear();
  CHECK(last.error_for(R"({"type":"ping"})") == "hello-first");
}

}  // namespace wordhall::test
