#pragma once

#include <array>
#include <cstdint>
#include <cstring>
#include <optional>
#include <string>
#include <string_view>

#include "engine/base/blob.hpp"

// A section is a 64-bit length, that many bytes, and zeros up to a multiple of 8.
namespace wordhall {

constexpr std::size_t padded(std::size_t size) { return (size + 7) / 8 * 8; }

inline void append_section(std::string& file, std::string_view content) {
  file += bytes_of(std::array<std::uint64_t, 1>{content.size()});
  file += content;
  file.resize(padded(file.size()));
}

// Removes the first section from `bytes`. Nothing if it is cut short.
inline std::optional<std::string_view> take_section(std::string_view& bytes) {
  std::uint64_t size = 0;
  if (bytes.size() < sizeof size) return {};
  std::memcpy(&size, bytes.data(), sizeof size);
  const std::string_view rest = bytes.substr(sizeof size);
  if (size > rest.size() || padded(size) > rest.size()) return {};
  bytes = rest.substr(padded(size));
  return rest.substr(0, size);
}

}  // namespace wordhall
