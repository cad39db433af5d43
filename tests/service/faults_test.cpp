#include <csignal>

#include <SQLiteCpp/Database.h>
#include <sys/resource.h>

#include "support/host_process.hpp"
#include "support/raw_client.hpp"
#include "support/stores.hpp"

namespace wordhall::test {
namespace {

void limit(const HostProcess& host, __rlimit_resource resource, rlim_t most) {
  const rlimit both{.rlim_cur = most, .rlim_max = most};
  REQUIRE(::prlimit(host.process().id(), resource, &both, nullptr) == 0);
}

JsonClient join_as_ann(const HostProcess& host) {
  return must(JsonClient::connect(host.at(), {.nick = "ann", .secret = "s"}));
}

}  // namespace

TEST_CASE("when the store cannot grow, the host says so, having acknowledged only what it kept",
          "[service]") {
  const Sandbox home;
  const Strings flags = {"--store", home.path("store"), "--max-rate", "0"};
  int acknowledged = 0;
  {
    HostProcess host(home, flags);
    JsonClient ann = join_as_ann(host);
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

  SQLite::Database other(store, SQLite::OPEN_READWRITE);
  other.exec("BEGIN IMMEDIATE");
  CHECK(home.run({"host", "--port", "0", "--store", store}).errors ==
        Containing{"is locked by another program"});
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
  JsonClient ann = join_as_ann(host);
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
