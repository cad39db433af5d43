#include <csignal>

#include "protocol/client/session.hpp"
#include "support/host_process.hpp"
#include "support/loopback_host.hpp"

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
  [[nodiscard]] Result<protocol::Client> join(const std::string& nick,
                                              const std::string& secret = "xyzzy") const {
    return protocol::Client::connect(host->at(kElsewhere),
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
  protocol::Client mal = must(club.join("mal"));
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
  protocol::Client ann = must(club.join("ann"));
  protocol::Client bob = must(club.join("bob"));
  must(ann.request("create"));
  must(bob.request("sit", {{"table", 1}}));
  CHECK(club.admin("tables").output == Containing{"running"});
  CHECK(club.admin("end 1").status == 0);
  CHECK(await_notice(bob, "ended").at("reason") == "owner");
  CHECK(club.admin("end 1").status == 1);

  CHECK(club.admin("release ann").status == 0);
  club.start();
  CHECK(code_of(club.join("ann", "")) == "name-taken");
  protocol::Client found = must(club.join("ann", "a new key"));
  CHECK(must(found.request("users")).at("users").at(0).at("ratings").at("crossword").at("games") ==
        1);
  club.start();
  CHECK(code_of(club.join("ann")) == "name-taken");
}

TEST_CASE("a live store is backed up whole, privately, and over no other file", "[service]") {
  Club club;
  protocol::Client ann = must(club.join("ann"));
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
  protocol::Client ann = must(club.join("ann"));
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
  protocol::Client ann = must(club.join("ann"));
  const std::string port = club.host->listening.at("port").dump();
  club.host->process().signal(SIGKILL);
  club.host->finish();
  const HostProcess changed(club.home, {"--bind", kElsewhere, "--port", port, "--password", "new"});
  protocol::Session session(ann, std::chrono::seconds(60), [](std::string_view) {});
  Result<protocol::Session::Update> update = session.next();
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

}  // namespace wordhall::test
