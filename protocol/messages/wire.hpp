#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "engine/base/result.hpp"

// What both ends of a connection agree on. docs/protocol.md is the reference.
namespace wordhall::protocol {

inline constexpr int kVersion = 1;
inline constexpr std::uint16_t kDefaultPort = 7426;

inline constexpr std::size_t kMaxRequestBytes = 8UL << 10;
inline constexpr std::size_t kMaxHostLineBytes = 1UL << 20;
inline constexpr std::size_t kDictionaryChunkBytes = 192UL << 10;
inline constexpr std::size_t kMaxNickLength = 20;
inline constexpr std::size_t kMaxChatLength = 500;

// The nickname in composed form. Its few characters are safe in a terminal, a game record or a
// spreadsheet.
Result<std::string> check_nick(std::string_view nick);

// The text without anything that could drive a terminal.
Result<std::string> check_chat(std::string_view chat);

// Whether a request that failed with this code may only have crossed with something else.
bool is_matter_of_timing(std::string_view code);

// Whether it is 64 hexadecimal digits, in lower case.
bool is_fingerprint(std::string_view text);

std::string to_base64(std::string_view bytes);
Result<std::string> from_base64(std::string_view text);

}  // namespace wordhall::protocol
