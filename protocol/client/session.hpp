#pragma once

#include <map>

#include "protocol/client/client.hpp"
#include "protocol/client/table_mirror.hpp"

namespace wordhall::protocol {

// A notice, with the table as it left it.
struct Update {
  Notice notice;
  const TableMirror* table = nullptr;  // If it concerns one that is followed.
  bool reconnected = false;            // In place of a notice.

  template <class Kind>
  [[nodiscard]] const Kind* as() const {
    return notice_as<Kind>(notice);
  }
  template <class... Kinds>
  [[nodiscard]] bool is() const {
    return ((as<Kinds>() != nullptr) || ...);
  }
  // The table's events have caught up with its game, which goes on.
  [[nodiscard]] bool has_caught_up() const {
    return table != nullptr && table->started() && is<notice::Turn, notice::Waiting>();
  }
};

// A client's time in a hall. It follows every table that the user is at, and after a lost
// connection it comes back by itself and takes each up where it left off.
class Session {
 public:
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
  template <class Kind>
  Result<typename Kind::Reply> ask(const Kind& request) {
    return reply_of<Kind>(send(request));
  }
  Result<Reply> send(const Request& request);
  // Its table is valid until the next call.
  Result<Update> next();

 private:
  Result<> come_back(bool host_closed);
  void resume_table(const TableMirror& table);

  Client& client_;
  std::chrono::seconds patience_;
  Remark remark_;
  Pause pause_;
  std::map<int, TableMirror> tables_;
  int closed_table_ = 0;
  // The request that was under way when the connection broke, with its id.
  std::optional<std::pair<Request, std::int64_t>> unanswered_;
};

}  // namespace wordhall::protocol
