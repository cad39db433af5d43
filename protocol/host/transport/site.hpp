#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "protocol/messages/link.hpp"

namespace wordhall::protocol {

// What a host serves to browsers, and whom it believes (docs/browser.md).
struct Site {
  struct File {
    std::string_view name;
    std::string_view type;
    std::string_view content;
    std::string_view gzipped;
  };

  std::vector<File> files;
  std::string version;  // It changes whenever a file does, and the page names the others with it.
  std::optional<Link> public_url;
  std::vector<std::string> trusted_proxies;  // As `plain_address` writes them.

  [[nodiscard]] bool trusts(const std::string& address) const;
  // Whether a request's Host header names this computer. `arrived_at` is our end of its socket.
  [[nodiscard]] bool is_own_host(std::string_view host, const std::string& arrived_at) const;
  // Whether its Origin header is that of our own page.
  [[nodiscard]] bool is_own_origin(std::string_view origin, std::string_view host) const;
  // The client behind a trusted proxy, by the X-Forwarded-For list.
  [[nodiscard]] std::string client_behind(const std::string& proxy, std::string_view list) const;
  // A proxy may pass on the public URL's path, or leave it out.
  [[nodiscard]] std::string_view file_name_in(std::string_view path) const;
};

// An IP address in one spelling, or nothing if the text is none.
std::optional<std::string> plain_address(std::string_view text);

}  // namespace wordhall::protocol
