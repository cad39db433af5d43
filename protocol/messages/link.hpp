#pragma once

#include <cstdint>
#include <map>
#include <string>

#include "engine/base/result.hpp"

namespace wordhall::protocol {

// The address of a host's page (docs/browser.md).
struct Link {
  bool is_secure = false;
  std::string host;  // In lower case, and without brackets.
  std::uint16_t port = 0;
  std::string path = "/";  // It ends with a slash.
  // In the fragment, which a browser sends to no server or proxy.
  std::map<std::string, std::string> fields;

  static Result<Link> parse(std::string_view text);
  [[nodiscard]] std::string to_string() const;
  // Empty if it is missing.
  [[nodiscard]] std::string field(const std::string& name) const;
  // An empty value is left out.
  [[nodiscard]] Link with(const std::string& name, const std::string& value) const;
};

}  // namespace wordhall::protocol
