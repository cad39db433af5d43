#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "engine/base/json_fwd.hpp"
#include "engine/base/result.hpp"
#include "engine/lexicon/lexicon.hpp"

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

// The answer to a request. `id` is null if the request had none that could be read.
Json reply_to(const Json& id, Result<Json> result);
Json error_reply(const Json& id, const Error& error);
// The reverse: the reply if it is good, or else its error, made safe to print.
Result<Json> result_in(Json reply);

// Whether a request that failed with this code may only have crossed with something else.
bool is_matter_of_timing(std::string_view code);

// Whether it is 64 hexadecimal digits, in lower case.
bool is_fingerprint(std::string_view text);

struct DictionaryInfo {
  std::string name;
  std::string fingerprint;
  int words = 0;
  bool shared = true;  // It may be downloaded.

  static DictionaryInfo of(const Lexicon& lexicon, bool shared);
  static Result<DictionaryInfo> from_json(const Json& json);
  [[nodiscard]] Json to_json() const;
};

std::string to_base64(std::string_view bytes);
Result<std::string> from_base64(std::string_view text);

}  // namespace wordhall::protocol
