#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/span_body.hpp>
#include <boost/beast/http/write.hpp>

#include "engine/base/text.hpp"
#include "protocol/host/transport/web.hpp"
#include "protocol/host/transport/web/websocket.hpp"
#include "protocol/messages/wire.hpp"

namespace wordhall::protocol {
namespace {

namespace http = boost::beast::http;
using HttpResponse = http::response<http::span_body<const char>>;

constexpr const char* kContentPolicy =
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

// The page has four files, which are then cached, so no connection is kept for another request.
HttpResponse response_of(http::status status, std::string_view body,
                         std::string_view type = "text/plain; charset=utf-8") {
  HttpResponse response(status, 11);
  response.keep_alive(false);
  response.set(http::field::content_type, type);
  response.set("Content-Security-Policy", kContentPolicy);
  response.set("X-Content-Type-Options", "nosniff");
  response.set("Referrer-Policy", "same-origin");
  response.body() = {body.data(), body.size()};
  if (status != http::status::not_modified) response.content_length(body.size());
  return response;
}

HttpResponse redirect_to(const std::string& place) {
  HttpResponse response = response_of(http::status::temporary_redirect, "");
  response.set(http::field::location, place);
  return response;
}

bool accepts_gzip(const HttpRequest& request) {
  const auto is_zero_weight = [](const auto& parameter) {
    return parameter.first == "q" && parameter.second.find_first_not_of("0.") == std::string::npos;
  };
  for (const auto& [coding, parameters] : http::ext_list(request[http::field::accept_encoding])) {
    if (!boost::beast::iequals(coding, "gzip")) continue;
    // NOLINTNEXTLINE(modernize-use-ranges): Beast's list is not a standard range.
    return std::none_of(parameters.begin(), parameters.end(), is_zero_weight);
  }
  return false;
}

HttpResponse file_response(const Site& site, const Site::File& file, const HttpRequest& request) {
  const bool is_compressed = accepts_gzip(request);
  const std::string tag = fmt::format(R"("{}{}")", site.version, is_compressed ? "-gzip" : "");
  const bool is_known = request[http::field::if_none_match].find(tag) != std::string::npos;
  HttpResponse response =
      is_known
          ? response_of(http::status::not_modified, "", file.type)
          : response_of(http::status::ok, is_compressed ? file.gzipped : file.content, file.type);
  if (is_compressed) response.set(http::field::content_encoding, "gzip");
  response.set(http::field::etag, tag);
  response.set(http::field::vary, "Accept-Encoding");
  const bool names_version = request.target().ends_with('?' + site.version);
  response.set(http::field::cache_control,
               names_version ? "max-age=31536000, immutable" : "no-cache");
  return response;
}

std::string forwarded_for(const HttpRequest& request) {
  std::string list;
  for (auto [line, end] = request.equal_range("X-Forwarded-For"); line != end; ++line)
    list += (list.empty() ? "" : ",") + std::string(line->value());
  return list;
}

// Nothing, for a request that may open a WebSocket.
std::optional<HttpResponse> response_to(const HttpRequest& request, const WebVisit& visit) {
  const Site& site = visit.site;
  const std::string_view host = request[http::field::host];
  if (!site.is_own_host(host, visit.socket.own_address())) {
    return response_of(http::status::forbidden,
                       "This Wordhall host does not know itself by that name. Whoever runs it can "
                       "give its outside address with --public-url.\n");
  }
  const auto origin = request.find(http::field::origin);
  if (origin != request.end() && !site.is_own_origin(origin->value(), host)) {
    return response_of(http::status::forbidden,
                       "Only this Wordhall host's own page may connect to it. Whoever runs it can "
                       "give its outside address with --public-url.\n");
  }
  if (visit.needs_tls) return redirect_to(fmt::format("https://{}/", host));
  if (const std::string peer = visit.socket.peer_address();
      site.trusts(peer) && !visit.admit(site.client_behind(peer, forwarded_for(request))))
    return response_of(http::status::too_many_requests, "Your address connects too much.\n");
  if (request.method() != http::verb::get && request.method() != http::verb::head) {
    HttpResponse refusal = response_of(http::status::method_not_allowed, "");
    refusal.set(http::field::allow, "GET, HEAD");
    return refusal;
  }

  const std::string_view target = request.target();
  const std::string_view path = target.substr(0, target.find('?'));
  const std::string_view name = site.file_name_in(path);
  if (name == "ws") return std::nullopt;
  const auto file = std::ranges::find(site.files, name, &Site::File::name);
  if (file != site.files.end()) return file_response(site, *file, request);
  if (site.public_url && std::string(path) + '/' == site.public_url->path)
    return redirect_to(site.public_url->path);
  return response_of(http::status::not_found, site.files.empty()
                                                  ? "This Wordhall was built without its page.\n"
                                                  : "There is no such page.\n");
}

asio::awaitable<std::optional<HttpRequest>> read_http_request(Socket& socket) {
  http::request_parser<http::empty_body> parser;
  parser.header_limit(4 * kMaxRequestBytes);  // Other sites' cookies may come along.
  for (bool has_more = true; has_more && !socket.is_closing();) {
    boost::system::error_code error;
    socket.input().erase(0, parser.put(asio::buffer(socket.input()), error));
    if (parser.is_header_done()) co_return parser.release();
    if (error != http::error::need_more) break;
    has_more = co_await socket.read_more();
  }
  co_return std::nullopt;
}

void queue_response(Socket& socket, const HttpResponse& response, bool head_only) {
  SocketStream stream(socket);
  http::response_serializer<HttpResponse::body_type> serializer(response);
  boost::system::error_code never;
  if (head_only) {
    http::write_header(stream, serializer, never);
  } else {
    http::write(stream, serializer, never);
  }
}

}  // namespace

bool is_http_request(std::string_view first_line) {
  const std::vector<std::string_view> parts = text::tokens(first_line);
  return parts.size() == 3 && http::string_to_verb(parts[0]) != http::verb::unknown &&
         parts[2].starts_with("HTTP/1.");
}

asio::awaitable<std::unique_ptr<Framing>> answer_http(const WebVisit& visit) {
  const std::optional<HttpRequest> request = co_await read_http_request(visit.socket);
  if (!request) {
    queue_response(visit.socket, response_of(http::status::bad_request, ""), false);
    co_return nullptr;
  }
  if (const std::optional<HttpResponse> response = response_to(*request, visit)) {
    queue_response(visit.socket, *response, request->method() == http::verb::head);
    co_return nullptr;
  }
  auto framing = std::make_unique<WebSocketFraming>(visit.socket, kMaxRequestBytes);
  const bool is_open = framing->accept(*request);
  visit.socket.flush_soon();
  co_return is_open ? std::move(framing) : nullptr;
}

}  // namespace wordhall::protocol
