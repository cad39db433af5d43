#pragma once

#include <map>

#include "support/loopback_host.hpp"
#include "support/mirrors.hpp"

namespace wordhall::test {

// A client whose name is also its secret, and which follows its tables.
class Member {
 public:
  // `extras` are further fields for its hello.
  Member(const LoopbackHost& host, const std::string& nick, const Json& extras = Json::object());

  // `fields` is a JSON object. Returns "ok" or the error's code.
  std::string ask(std::string_view type, std::string_view fields = "{}") {
    reply = client.request(type, must(json::parse_object(fields)));
    return code_of(reply);
  }

  // Reads all that the host has sent.
  Member& sync();
  // Null if there has been none.
  Json latest(const std::string& kind) { return sync().latest_[kind]; }
  // The one last heard of.
  const protocol::TableMirror& table() { return sync().table_; }
  const View& view() { return crossword_view(table()); }
  std::string vote(bool yes) {
    return ask("vote", Json{{"poll", must(table().poll_for_me()).number}, {"yes", yes}}.dump());
  }

  JsonClient client;
  Result<Json> reply;

 private:
  std::map<std::string, Json> latest_;
  std::map<int, protocol::TableMirror> tables_;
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

// A play of real words for the player whose turn it is, as the fields of a move.
std::string sound_play(Member& member);
// Likewise each of the short words of the grid.
Strings boggle_moves(Member& member);

}  // namespace wordhall::test
