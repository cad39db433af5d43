#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace wordhall {

using Sha256 = std::array<std::uint8_t, 32>;

// For secrets, and for naming content that somebody else supplies.
Sha256 sha256(std::string_view bytes);
std::string hex(const Sha256& digest);

// XXH3, which finds accidental damage at the speed of memory.
std::uint64_t checksum(std::string_view bytes, std::uint64_t seed = 0);

}  // namespace wordhall
