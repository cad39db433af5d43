#include "protocol/messages/wire.hpp"

#include <algorithm>
#include <climits>

#include <openssl/evp.h>

#include "engine/base/json.hpp"
#include "engine/base/text.hpp"
#include "protocol/messages/roomy_object.hpp"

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

DictionaryInfo DictionaryInfo::of(const Lexicon& lexicon, bool shared) {
  return {.name = lexicon.name(),
          .fingerprint = lexicon.fingerprint(),
          .words = static_cast<int>(lexicon.size()),
          .shared = shared};
}

Result<DictionaryInfo> DictionaryInfo::from_json(const Json& json) {
  DictionaryInfo info;
  info.name = text::printable(WH_TRY(json::string(json, "name")));
  info.fingerprint = WH_TRY(json::string(json, "fingerprint"));
  info.words = WH_TRY(json::integer(json, "words", 0, INT_MAX));
  info.shared = WH_TRY(json::boolean(json, "shared"));
  // It becomes the name of a file in the cache.
  if (!is_fingerprint(info.fingerprint)) {
    return fail("bad-field", "\"fingerprint\" must be 64 hexadecimal digits");
  }
  return info;
}

Json DictionaryInfo::to_json() const {
  return {{"name", name}, {"fingerprint", fingerprint}, {"words", words}, {"shared", shared}};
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

Json reply_to(const Json& id, Result<Json> result) {
  if (!result) return error_reply(id, result.error());
  return joined({{"id", id}, {"ok", true}}, std::move(*result));
}

Json error_reply(const Json& id, const Error& error) {
  return {{"id", id}, {"ok", false}, {"error", json::from_error(error)}};
}

Result<Json> result_in(Json reply) {
  const auto error = json::child(reply, "error");
  if (!error) return reply;
  const std::string code = WH_TRY(json::string(**error, "code"));
  return fail(code, "{}", text::printable(WH_TRY(json::string(**error, "message"))));
}

bool is_matter_of_timing(std::string_view code) {
  return code == "game-over" || code == "no-such-table" || code == "not-running" ||
         code == "wrong-turn" || code == "resigned" || code == "connection-lost";
}

}  // namespace wordhall::protocol
