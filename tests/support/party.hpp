#pragma once

#include <map>

#include "protocol/client/session.hpp"
#include "support/loopback_host.hpp"

namespace wordhall::test {

// A client whose name is also its secret, and which follows its tables.
class Member {
 public:
  Member(const LoopbackHost& host, const std::string& nick)
      : client(must(host.connect(nick, nick))),
        session(client, std::chrono::seconds(0), [](std::string_view) {}) {
    session.rejoin_games();
  }

  // `fields` is a JSON object. Returns "ok" or the error's code.
  std::string ask(std::string_view type, std::string_view fields = "{}") {
    reply = client.request(type, must(json::parse_object(fields)));
    return code_of(reply);
  }

  // Reads all that the host has sent.
  Member& sync() {
    must(client.request("ping"));
    while (client.has_notice()) {
      const protocol::Session::Update update = must(session.next());
      latest_[update.message.at("event")] = update.message;
      if (update.table != nullptr) table_ = *update.table;
    }
    return *this;
  }
  // Null if there has been none.
  Json latest(const std::string& kind) { return sync().latest_[kind]; }
  // The one last heard of.
  const protocol::TableMirror& table() { return sync().table_; }
  std::string vote(bool yes) {
    return ask("vote", Json{{"poll", must(table().poll_for_me()).first}, {"yes", yes}}.dump());
  }

  protocol::Client client;
  protocol::Session session;
  Result<Json> reply;

 private:
  std::map<std::string, Json> latest_;
  protocol::TableMirror table_{""};
};

// Ann and Bob in a game that has just begun at the host's table.
struct Pair {
  explicit Pair(const LoopbackHost& host)
      : first(std::make_unique<Member>(host, "ann")),
        second(std::make_unique<Member>(host, "bob")) {
    first->ask("sit");
    second->ask("sit");
    if (!first->table().has_turn()) std::swap(first, second);
  }

  // Two tiles from the first player's rack, whether or not they are a word.
  [[nodiscard]] std::string any_play() const {
    const std::string rack = first->latest("turn").at("rack");
    return Json{{"move", "8H " + rack.substr(5)}}.dump();
  }

  std::unique_ptr<Member> first;
  std::unique_ptr<Member> second;
};

}  // namespace wordhall::test
