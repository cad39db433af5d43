#pragma once

#include <functional>

#include "protocol/host/transport/framing.hpp"
#include "protocol/host/transport/site.hpp"

// HTTP and WebSocket on a Socket. Boost.Beast is slow to compile, so only web/ sees it.

namespace wordhall::protocol {

bool is_http_request(std::string_view first_line);

struct WebVisit {
  const Site& site;
  Socket& socket;
  bool needs_tls = false;  // It came without, and so is only sent on to HTTPS.
  // Asked about the client behind a trusted proxy.
  std::function<Result<>(const std::string& address)> admit;
};

// Reads one request and queues its answer. Returns null unless that opened a WebSocket.
asio::awaitable<std::unique_ptr<Framing>> answer_http(const WebVisit& visit);

// A client's end, for a socket that is connected to a host on this computer. Null if it is refused.
asio::awaitable<std::unique_ptr<Framing>> open_websocket(Socket& socket);

}  // namespace wordhall::protocol
