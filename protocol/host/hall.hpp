#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>

#include "protocol/host/table.hpp"
#include "protocol/host/users.hpp"
#include "protocol/messages/wire.hpp"

namespace wordhall::protocol {

// The host without its sockets: it answers requests, and runs one table after another.
class Hall {
 public:
  struct Settings {
    int seats = 2;
    std::optional<int> games;  // Close after this many.
    Secret secret;             // Every table's secret derives from it.
    bool share_dictionary = true;
    std::map<std::string, std::string> reserved;  // Nicknames that have a seat, and their secrets.
    Link* display = nullptr;                      // A spectator that nobody sees.
    // Called when a game ends, or is cut short by `close`.
    std::function<void(const Game&)> on_game_over;
  };

  // The setup and the lexicon must outlive the hall.
  Hall(const GameSetup& setup, const Lexicon& lexicon, Settings settings);

  void connect(Link& link);
  void receive(Link& link, std::string_view line);
  void disconnect(Link& link);

  // Tells everyone why, and closes every link.
  void close(std::string_view reason);
  [[nodiscard]] bool closed() const { return closed_; }

 private:
  Json answer(Link& link, const Json& request);
  Result<Json> dispatch(Link& link, User* user, const Json& request);
  Result<Json> hello(Link& link, const Json& request);
  Result<Json> at_table(User& user, const std::string& type, const Json& request);
  Result<Json> dictionary_chunk(const Json& request);
  void open_table();
  void publish();

  const GameSetup& setup_;
  const Lexicon& lexicon_;
  Settings settings_;
  DictionaryInfo dictionary_;
  std::string portable_dictionary_;  // Made when first asked for.
  Users users_;
  std::set<Link*> links_;
  std::unique_ptr<Table> table_;
  Json chat_;  // Goes out after the reply.
  bool closed_ = false;
};

// The answer to a request that failed. `id` is null if the request had none that could be read.
Json error_reply(const Json& id, const Error& error);

}  // namespace wordhall::protocol
