#include "protocol/host/transport/site.hpp"

#include <boost/asio/ip/host_name.hpp>

#include "engine/base/text.hpp"
#include "protocol/host/transport/socket.hpp"

namespace wordhall::protocol {

bool Site::trusts(const std::string& address) const {
  return std::ranges::count(trusted_proxies, address) > 0;
}

// Another site's name can be made to lead here, and its pages would then pass for our own.
bool Site::is_own_host(std::string_view host, const std::string& arrived_at) const {
  const Result<Link> link = Link::parse("http://" + std::string(host));
  if (!link) return false;
  const std::string& name = link->host;
  if (public_url && name == public_url->host) return true;
  if (const std::optional<std::string> address = plain_address(name)) {
    const asio::ip::address number = asio::ip::make_address(*address);
    return number.is_loopback() || number.is_unspecified() || address == arrived_at;
  }
  const std::string computer = text::lower(asio::ip::host_name());
  const std::string first_label = computer.substr(0, computer.find('.'));
  return name == "localhost" || name == computer || name == first_label ||
         name == first_label + ".local";
}

bool Site::is_own_origin(std::string_view origin, std::string_view host) const {
  const Result<Link> page = Link::parse(origin);
  if (!page) return false;
  const auto is_at = [&](const Link& other) {
    return page->is_secure == other.is_secure && page->host == other.host &&
           page->port == other.port;
  };
  const Result<Link> asked =
      Link::parse((page->is_secure ? "https://" : "http://") + std::string(host));
  return (asked && is_at(*asked)) || (public_url && is_at(*public_url));
}

// Each proxy adds the address that it saw, and what comes before those is the client's own word.
std::string Site::client_behind(const std::string& proxy, std::string_view list) const {
  std::string client = proxy;
  while (!list.empty() && trusts(client)) {
    const std::size_t comma = list.rfind(',');
    const std::optional<std::string> earlier = plain_address(text::trim(list.substr(comma + 1)));
    if (!earlier) break;
    client = *earlier;
    list = list.substr(0, comma == std::string_view::npos ? 0 : comma);
  }
  return client;
}

std::string_view Site::file_name_in(std::string_view path) const {
  const bool has_prefix = public_url && path.starts_with(public_url->path);
  path.remove_prefix(has_prefix ? public_url->path.size() : std::min<std::size_t>(path.size(), 1));
  return path.empty() ? "index.html" : path;
}

std::optional<std::string> plain_address(std::string_view text) {
  boost::system::error_code error;
  const asio::ip::address address = asio::ip::make_address(text, error);
  return error ? std::nullopt : std::optional(address_text(address));
}

}  // namespace wordhall::protocol
