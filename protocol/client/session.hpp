#pragma once

#include <chrono>
#include <map>

#include "platform/dictionary_files.hpp"
#include "protocol/client/client.hpp"
#include "protocol/client/table_mirror.hpp"

namespace wordhall::protocol {

// A stay in a hall. It follows every table that the user is at, and after a lost connection it
// comes back by itself and takes each up where it left off, which it tells with a "reconnected"
// notice.
class Session {
 public:
  struct Update {
    Json message;
    Notice notice;
    const TableMirror* table = nullptr;  // If it concerns one. Valid until the next call of `next`.
  };

  // `patience` is how long to keep trying to reconnect.
  Session(Client& client, std::chrono::seconds patience, Remark remark)
      : client_(client), patience_(patience), remark_(std::move(remark)) {}

  // For a front end that stays alive while the session reconnects: `pause` lets that much time go
  // by between tries, and gives up by returning false.
  using Pause = std::function<bool(std::chrono::milliseconds)>;
  void report_to(Remark remark, Pause pause) {
    remark_ = std::move(remark);
    pause_ = std::move(pause);
  }

  [[nodiscard]] Client& client() const { return client_; }
  [[nodiscard]] const std::map<int, TableMirror>& tables() const { return tables_; }
  [[nodiscard]] const TableMirror* table(int id) const;

  // Sits down again at each of the user's games that is not adjourned, and returns how many.
  int rejoin_games();

  // If the connection breaks, this fails with the code "connection-lost", and `next` goes on to
  // mend it or to say why it cannot be.
  Result<Json> request(std::string_view type, const Json& fields = Json::object());
  Result<Update> next();

 private:
  Result<Json> next_message();
  Result<> come_back(bool host_closed);
  void resume_table(const TableMirror& table);

  Client& client_;
  std::chrono::seconds patience_;
  Remark remark_;
  Pause pause_;
  std::map<int, TableMirror> tables_;
  int closed_table_ = 0;
  Json unanswered_;  // The request that was under way when the connection broke.
};

// Every event of a finished game after number `after`, as notices, led by its "table" notice.
Result<std::vector<Json>> fetch_replay(Client& client, int game, int after = 0);

}  // namespace wordhall::protocol
