#include "protocol/host/hall/clients.hpp"

#include "protocol/messages/codec.hpp"

namespace wordhall::protocol {

Result<> Clients::admit(std::shared_ptr<Connection> connection, const std::string& origin,
                        Millis now) {
  constexpr int kSecondsSaved = 5;
  if (std::ssize(clients_) >= limits_.connections)
    return fail("host-full", "the host has its limit of connections ({}); try again later",
                limits_.connections);
  WH_TRY(addresses_.admit(origin, now));
  const double rate = std::max(limits_.requests_a_second, 1);
  ConnectedClient& client = *(clients_[connection.get()] = std::make_shared<ConnectedClient>());
  client.connection = std::move(connection);
  client.origin = origin;
  client.requests = {rate, kSecondsSaved * rate};
  set_alarm(client, now + from_seconds(Limits::kSecondsForHello));
  return {};
}

Result<> Clients::relocate(ConnectedClient& client, const std::string& origin, Millis now) {
  WH_TRY(addresses_.admit(origin, now));
  addresses_.release(std::exchange(client.origin, origin));
  return {};
}

void Clients::forget(ConnectedClient& client) {
  set_alarm(client, {});
  addresses_.release(client.origin);
  outbox_.send_mail();
  outbox_.then([kept = client.connection] { kept->close(); });
  clients_.erase(client.connection.get());
}

void Clients::close_all(std::string_view farewell) {
  alarms_.clear();
  for (const auto& [key, client] : std::exchange(clients_, {})) {
    client->connection->send(farewell);
    client->connection->close();
  }
}

void Clients::note_stranger(ConnectedClient& client) {
  if (++client.lines_before_hello == Limits::kRequestsBeforeHello) hang_up_on_stranger(client);
}

void Clients::charge(ConnectedClient& client, double cost, Millis now) {
  if (!client.is_slowed) set_alarm(client, {});
  if (limits_.requests_a_second == 0) return;
  client.requests.spend(cost, now);
  if (!client.requests.is_spent(now)) return;
  client.is_slowed = true;
  client.update_hold();
  set_alarm(client, client.requests.solvent_at());
}

void Clients::advance(Millis now) {
  while (!alarms_.empty() && alarms_.begin()->first <= now) {
    ConnectedClient& client = *alarms_.begin()->second;
    set_alarm(client, {});
    if (std::exchange(client.is_slowed, false)) {
      client.update_hold();
    } else {
      hang_up_on_stranger(client);
    }
  }
}

std::optional<Millis> Clients::deadline() const {
  return alarms_.empty() ? std::nullopt : std::optional(alarms_.begin()->first);
}

void Clients::set_alarm(ConnectedClient& client, std::optional<Millis> due) {
  if (const auto before = std::exchange(client.alarm, due)) alarms_.erase({*before, &client});
  if (due) alarms_.emplace(*due, &client);
}

void Clients::hang_up_on_stranger(ConnectedClient& client) {
  client.connection->hold(true);
  const auto why = fail("no-hello", "say hello within {} seconds and {} lines",
                        Limits::kSecondsForHello, Limits::kRequestsBeforeHello);
  outbox_.send(*client.connection, line_of(encode_reply({}, why)));
  outbox_.then([connection = client.connection] { connection->close(); });
}

}  // namespace wordhall::protocol
