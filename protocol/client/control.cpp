#include "protocol/client/control.hpp"

#include <sys/socket.h>

#include "engine/base/json.hpp"
#include "platform/line_reader.hpp"
#include "platform/local_socket.hpp"
#include "protocol/messages/control.hpp"
#include "protocol/messages/wire.hpp"

namespace wordhall::protocol {

Result<Json> send_order(const Path& store, const Json& order) {
  const std::string line = json::line(order) + '\n';
  if (line.size() > kMaxRequestBytes)
    return fail("line-too-long", "an order is at most {} bytes", kMaxRequestBytes);
  const Result<Descriptor> socket = connect_locally(control_socket_of(store));
  if (!socket && socket.error().code == "refused") {
    return fail("refused",
                "no host is running on the store {}; start it, or name its store with --store",
                store.string());
  }
  if (!socket)
    return fail("cannot-connect", "{}; run this as the host's own user", socket.error().message);
  ::send(socket->get(), line.data(), line.size(), MSG_NOSIGNAL);
  LineReader reader(socket->get(), 256 * kMegabyte);
  while (!reader.closed()) reader.fill();
  const auto reply = reader.take();
  if (!reply) return fail("connection-lost", "the host closed without an answer");
  return reply->and_then(json::parse_object).and_then(result_in);
}

}  // namespace wordhall::protocol
