#include <csignal>

#include <unistd.h>

#include "protocol/client/session.hpp"
#include "support/host_process.hpp"
#include "support/stores.hpp"

namespace wordhall::test {
namespace {

// A hall whose clients seem to be on another computer, and its operator.
class Club {
 public:
  Club() { start(); }

  void start(const std::string& store = "club.db") {
    if (host) {
      host->process().signal(SIGKILL);
      host->finish();
    }
    host =
        std::make_unique<HostProcess>(home, Strings{"--store", home.path(store), "--bind",
                                                    kElsewhere, "--password", "sesame", "--log"});
  }
  [[nodiscard]] Result<JsonClient> join(const std::string& nick,
                                        const std::string& secret = "xyzzy") const {
    return JsonClient::connect(host->at(kElsewhere),
                               {.nick = nick, .secret = secret, .password = "sesame"});
  }
  [[nodiscard]] Finished admin(const std::string& order) const {
    return home.shell("\"$0\" admin --store club.db " + order);
  }

  Sandbox home;
  std::unique_ptr<HostProcess> host;
};

}  // namespace

TEST_CASE("a ban outlasts a restart, and shuts out new names from there but not old ones",
          "[service]") {
  Club club;
  must(club.join("ann"));
  JsonClient mal = must(club.join("mal"));
  CHECK(club.admin("users").output == Containing{"127.0.0.1"});
  CHECK(club.admin("ban MAL").status == 0);
  CHECK(await_notice(mal, "closing").at("reason") == "its operator has banned you");
  CHECK(club.admin("ban nobody").status == 1);
  club.start();
  CHECK(code_of(club.join("mal")) == "banned");
  CHECK(code_of(club.join("mal2")) == "banned");
  CHECK(code_of(club.join("ann")) == "ok");
  CHECK(club.admin("users --json").object().at("users").at(1).at("status") == "banned");
  CHECK(club.admin("unban mal").status == 0);
  club.start();
  CHECK(code_of(club.join("mal")) == "ok");
}

TEST_CASE("the operator ends a game, and a released name keeps its rating", "[service]") {
  Club club;
  JsonClient ann = must(club.join("ann"));
  JsonClient bob = must(club.join("bob"));
  must(ann.request("create"));
  must(bob.request("sit", {{"table", 1}}));
  CHECK(club.admin("tables").output == Containing{"running"});
  CHECK(club.admin("end 1").status == 0);
  CHECK(await_notice(bob, "ended").at("reason") == "owner");
  CHECK(club.admin("end 1").status == 1);

  CHECK(club.admin("release ann").status == 0);
  club.start();
  CHECK(code_of(club.join("ann", "")) == "name-taken");
  JsonClient found = must(club.join("ann", "a new key"));
  CHECK(must(found.request("users")).at("users").at(0).at("ratings").at("crossword").at("games") ==
        1);
  club.start();
  CHECK(code_of(club.join("ann")) == "name-taken");
}

TEST_CASE("a live store is backed up whole, privately, and over no other file", "[service]") {
  Club club;
  JsonClient ann = must(club.join("ann"));
  must(ann.request("create", {{"seats", 1}}));
  must(ann.request("move", {{"move", "-"}}));
  CHECK(club.admin("backup copy.db").status == 0);
  must(ann.request("move", {{"move", "-"}}));
  CHECK(club.admin("backup copy.db").errors == Containing{"exists already"});
  CHECK(club.home.shell("stat -c %a club.db* copy.db* | sort -u").output == "600\n");

  club.start("copy.db");
  CHECK(must(club.join("ann")).welcome().at("tables").at(0).at("moves") == 1);
  CHECK(club.admin("users").errors == Containing{"no host is running on the store club.db"});
}

TEST_CASE("a backup takes the place of a stopped store, which is kept with its log", "[service]") {
  Club club;
  JsonClient ann = must(club.join("ann"));
  must(ann.request("create", {{"seats", 1}}));
  CHECK(club.admin("backup copy.db").status == 0);
  must(ann.request("move", {{"move", "-"}}));
  CHECK(club.admin("restore copy.db").errors == Containing{"another host is using"});
  club.start("other.db");
  CHECK(club.home.shell("head -c 20000 copy.db >torn.db").status == 0);
  CHECK(club.admin("restore torn.db").errors == Containing{"torn.db is damaged"});
  CHECK(club.admin("restore copy.db").output == Containing{"kept as club.db.replaced-1"});
  for (const auto& [store, moves] : {std::pair{"club.db", 0}, {"club.db.replaced-1", 1}}) {
    club.start(store);
    CHECK(must(club.join("ann")).welcome().at("tables").at(0).at("moves") == moves);
  }
}

TEST_CASE("the log has orders, and refusals with their address, but not a flood of them",
          "[service]") {
  Club club;
  must(club.join("mal"));
  CHECK(club.admin("ban mal").status == 0);
  constexpr int kTries = 150;
  for (int attempt = 0; attempt < kTries; ++attempt) CHECK_FALSE(club.join("mal"));
  club.host->process().signal(SIGTERM);
  const std::string log = club.host->finish().errors;
  CHECK(log == Containing{"mal connects from 127.0.0.1"});
  CHECK(log == Containing{R"(the operator orders: ban "mal")"});
  CHECK(log == Containing{"somebody at 127.0.0.1 is refused (banned)"});
  CHECK(std::ranges::count(log, '\n') < kTries);
}

TEST_CASE("a client that is turned away on its return is told why", "[service]") {
  Club club;
  protocol::Client ann = must(protocol::Client::connect(
      club.host->at(kElsewhere), {.nick = "ann", .secret = "xyzzy", .password = "sesame"}));
  const std::string port = club.host->listening.at("port").dump();
  club.host->process().signal(SIGKILL);
  club.host->finish();
  const HostProcess changed(club.home, {"--bind", kElsewhere, "--port", port, "--password", "new"});
  protocol::Session session(ann, std::chrono::seconds(60), [](std::string_view) {});
  Result<protocol::Update> update = session.next();
  while (update) update = session.next();
  CHECK(code_of(update) == "bad-password");
}

TEST_CASE("no secret is in the log or the store, and the client's key is private", "[service]") {
  Club club;
  must(club.join("ann"));
  CHECK(club.home
            .run({"join", club.host->at(kElsewhere).to_string(), "--name", "bob", "--password",
                  "sesame", "--save-settings"})
            .status == 0);
  CHECK(club.home.shell("stat -c %a .local/share/wordhall/key").output == "600\n");
  club.host->process().signal(SIGTERM);
  const Finished host = club.host->finish();
  CHECK(host.errors == Containing{"ann connects"});
  const std::string written = host.output + host.errors + club.home.read("club.db") +
                              club.home.read(".config/wordhall/settings.json");
  for (const char* secret : {"sesame", "xyzzy"}) CHECK(written.find(secret) == std::string::npos);
}

TEST_CASE("a file that is no store is not restored, and the advice is about its name",
          "[service]") {
  const Sandbox home;
  const std::string store = home.file("club.db", "the old store");
  const Finished run =
      home.run({"admin", "--store", store, "restore", home.file("notes", std::string(200, 'x'))});
  CHECK(run.status == 2);
  CHECK(run.errors == Containing{"notes is not a Wordhall store; check its name"});
  CHECK(run.errors.find("--store") == std::string::npos);
  CHECK(home.read("club.db") == "the old store");
}

TEST_CASE("root restores a store for the owner of the old one, or else of its folder",
          "[service]") {
  if (::geteuid() != 0) {
    SUCCEED("only root can give a file away");
    return;
  }
  const Sandbox home;
  store_with_a_game(home, true);
  const Finished run = home.shell(R"(mkdir club; chown 4001:4002 club
      restore() { "$0" admin --store club/hall.db restore store >&2; stat -c '%u:%g %a' club/hall.db; }
      restore; chown 4003:4004 club/hall.db; restore)");
  INFO(run.errors);
  CHECK(run.output == "4001:4002 600\n4003:4004 600\n");
}

}  // namespace wordhall::test
