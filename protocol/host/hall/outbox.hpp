#pragma once

#include <deque>

#include "protocol/host/hall/users.hpp"
#include "protocol/host/store/store_writer.hpp"
#include "protocol/host/transport/connection.hpp"

namespace wordhall::protocol {

// Holds back everything that the hall says until all that it had done by then is on disk. So nobody
// ever learns of a move that a crash could undo, and the order of messages is kept.
class Outbox {
 public:
  explicit Outbox(const StoreWriter& store) : store_(store) {}

  void send(Connection& connection, Line line);
  void then(std::function<void()> action);

  // These wait for `send_mail`, so that they follow the reply to the request that caused them.
  void mail(Connection& connection, const Line& line);
  void mail(const User& user, const Line& line);
  void mail(const User& user, const Notice& notice);
  void mail_everyone(const Users& users, const Notice& notice);
  void send_mail();

  // Of all the messages so far, apart from those to everyone.
  [[nodiscard]] std::uint64_t bytes() const { return bytes_; }

  // Lets out what is safe. After a failure of the store, what was waiting for it is never said.
  Result<> release();

 private:
  // A line for a connection, or else an action.
  struct Entry {
    std::uint64_t needs = 0;
    Connection* connection = nullptr;
    Line line;
    std::function<void()> action;
  };

  const StoreWriter& store_;
  std::deque<Entry> waiting_;
  std::vector<Entry> mail_;
  std::uint64_t bytes_ = 0;
};

}  // namespace wordhall::protocol
