#include "protocol/host/hall/outbox.hpp"

#include "protocol/host/hall/clients.hpp"
#include "protocol/messages/codec.hpp"

namespace wordhall::protocol {

void Outbox::send(Connection& connection, Line line) {
  bytes_ += line->size();
  waiting_.push_back(
      {.needs = store_.submitted(), .connection = &connection, .line = std::move(line)});
}

void Outbox::then(std::function<void()> action) {
  waiting_.push_back({.needs = store_.submitted(), .action = std::move(action)});
}

void Outbox::mail(Connection& connection, const Line& line) {
  bytes_ += line->size();
  mail_.push_back({.connection = &connection, .line = line});
}

void Outbox::mail(const User& user, const Line& line) {
  for (const ConnectedClient* client : user.clients) mail(*client->connection, line);
}

void Outbox::mail(const User& user, const Notice& notice) {
  mail(user, line_of(encode_notice(notice)));
}

void Outbox::mail_everyone(const Users& users, const Notice& notice) {
  std::vector<Connection*> connections;
  connections.reserve(users.online().size());
  for (const auto& [key, user] : users.online()) {
    for (const ConnectedClient* client : user->clients)
      connections.push_back(client->connection.get());
  }
  mail_.push_back({.action = [all = std::move(connections), line = encode_notice(notice)] {
    for (Connection* connection : all) connection->send_unhurried(line);
  }});
}

void Outbox::send_mail() {
  for (Entry& entry : mail_) waiting_.emplace_back(std::move(entry)).needs = store_.submitted();
  mail_.clear();
}

Result<> Outbox::release() {
  const std::optional<Error> failure = store_.failure();
  const std::uint64_t durable = store_.durable();
  while (!waiting_.empty() && (waiting_.front().needs <= durable || failure)) {
    const Entry entry = std::move(waiting_.front());
    waiting_.pop_front();
    if (entry.needs > durable) continue;
    if (entry.action) entry.action();
    if (entry.line) entry.connection->send(*entry.line);
  }
  if (failure) return tl::unexpected(*failure);
  return {};
}

}  // namespace wordhall::protocol
