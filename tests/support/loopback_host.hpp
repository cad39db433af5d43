#pragma once

#include <thread>

#include "protocol/client/client.hpp"
#include "protocol/host/crossword_game.hpp"
#include "protocol/host/hall.hpp"
#include "protocol/host/server.hpp"
#include "support/fixtures.hpp"

namespace wordhall::test {

// A real host on a free loopback port, on a thread of its own.
class LoopbackHost {
 public:
  explicit LoopbackHost(protocol::Hall::Settings settings = {}, Lexicon lexicon = default_lexicon(),
                        Rules rules = classic());
  LoopbackHost(const LoopbackHost&) = delete;
  LoopbackHost& operator=(const LoopbackHost&) = delete;
  ~LoopbackHost();

  [[nodiscard]] const protocol::Address& address() const { return address_; }
  [[nodiscard]] Result<protocol::Client> connect(const std::string& nick,
                                                 const std::string& secret = "") const;
  [[nodiscard]] protocol::Client seat(const std::string& nick,
                                      const std::string& secret = "") const;

 private:
  Lexicon lexicon_;
  Rules rules_;
  protocol::CrosswordSetup setup_;
  protocol::Hall hall_;
  protocol::Server server_;
  protocol::Address address_;
  std::jthread thread_;
};

// Reads up to the next notice of that kind.
Json await_notice(protocol::Client& client, std::string_view kind);

// Every notice that the host has sent so far and the client has not read.
std::vector<Json> pending_notices(protocol::Client& client);

}  // namespace wordhall::test
