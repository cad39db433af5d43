#include "protocol/client/control.hpp"

#include <sys/socket.h>

#include "platform/line_reader.hpp"
#include "platform/local_socket.hpp"
#include "protocol/messages/codec.hpp"

namespace wordhall::protocol {

Result<Reply> send_order(const Path& store, const Order& order) {
  const std::string line = encode_order(order) + '\n';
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
  const auto text = reader.take();
  if (!text) return fail("connection-lost", "the host closed without an answer");
  HostMessage message = WH_TRY(decode_from_host(WH_TRY(*text), blank_reply_to(order)));
  if (auto* answer = std::get_if<Answer>(&message)) return std::move(answer->reply);
  return fail("bad-host", "the host did not answer the order");
}

}  // namespace wordhall::protocol
