#include "protocol/messages/wire.hpp"

#include <algorithm>
#include <climits>

#include <openssl/evp.h>

#include "engine/base/text.hpp"

namespace wordhall::protocol {
namespace {

using Coder = int (*)(unsigned char*, const unsigned char*, int);

int run_coder(Coder coder, std::string_view input, std::string& output) {
  return coder(reinterpret_cast<unsigned char*>(output.data()),
               reinterpret_cast<const unsigned char*>(input.data()),
               static_cast<int>(input.size()));
}

}  // namespace

Result<std::string> check_nick(std::string_view nick) {
  const std::u32string characters = text::characters(nick);
  const auto is_alphanumeric = [](char32_t c) {
    return text::is_letter(c) || (c >= U'0' && c <= U'9');
  };
  const auto is_allowed = [&](char32_t c) {
    return is_alphanumeric(c) || c == U'_' || c == U'-' || c == U'.';
  };
  if (characters.empty() || characters.size() > kMaxNickLength || !is_alphanumeric(characters[0]) ||
      !std::ranges::all_of(characters, is_allowed) ||
      text::width(text::comparison_key(nick)) == 0) {
    return fail(
        "bad-name",
        "{} cannot be a nickname: use 1 to {} letters or digits, with _ - or . after the first",
        text::quote(nick), kMaxNickLength);
  }
  return text::utf8(characters);
}

Result<std::string> check_chat(std::string_view chat) {
  const std::size_t length = text::characters(text::trim(chat)).size();
  if (length == 0 || length > kMaxChatLength) {
    return fail("bad-chat", "a message has 1 to {} characters, not {}", kMaxChatLength, length);
  }
  return text::printable(text::trim(chat));
}

bool is_fingerprint(std::string_view text) {
  return text.size() == 64 && text.find_first_not_of("0123456789abcdef") == std::string_view::npos;
}

std::string to_base64(std::string_view bytes) {
  std::string text(((bytes.size() + 2) / 3 * 4) + 1, '\0');
  text.resize(run_coder(EVP_EncodeBlock, bytes, text));
  return text;
}

Result<std::string> from_base64(std::string_view text) {
  std::string bytes(text.size(), '\0');
  // The count includes a zero byte for each padding sign.
  const int padding = (text.ends_with('=') ? 1 : 0) + (text.ends_with("==") ? 1 : 0);
  const int size = run_coder(EVP_DecodeBlock, text, bytes) - padding;
  if (size < 0) return fail("bad-field", "\"data\" must be base64");
  bytes.resize(size);
  return bytes;
}

bool is_matter_of_timing(std::string_view code) {
  return code == "game-over" || code == "no-such-table" || code == "not-running" ||
         code == "wrong-turn" || code == "resigned" || code == "connection-lost";
}

}  // namespace wordhall::protocol
