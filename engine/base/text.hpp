#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/base/result.hpp"

// Text is UTF-8 everywhere; `decode` is the way in from a file.
namespace wordhall::text {

inline constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";

// Converts from any encoding that iconv knows, and drops a byte-order mark.
Result<std::string> decode(std::string_view bytes, const std::string& encoding = "UTF-8");

// Composed (NFC) code points. Bytes that are not UTF-8 become U+FFFD.
std::u32string characters(std::string_view text);
std::string utf8(std::u32string_view characters);

char32_t upper(char32_t character);
bool is_lower(char32_t character);
bool is_upper(char32_t character);
bool is_letter(char32_t character);
std::string upper(std::string_view text);
std::string lower(std::string_view text);

// Equal for texts that differ only in case, width or ligatures.
std::string comparison_key(std::string_view text);

// "Zoë Łukasz" is "Zoe Lukasz". Other scripts stay as they are, but for their marks.
std::string without_accents(std::string_view text);

// Terminal columns.
int width(std::string_view text);

// Replaces what could drive a terminal or start a new line: control and direction codes.
std::string printable(std::string_view text);

// A user's text, printable and cut short, in quotes, for use in a message.
std::string quote(std::string_view text);

// "1 word", "2 words".
std::string counted(long long count, std::string_view noun);

// Strips white space, no-break spaces and byte-order marks from both ends.
std::string_view trim(std::string_view text);

// Removes the first line from `text` and returns it. LF, CRLF and CR all end a line.
std::string_view take_line(std::string_view& text);

// Removes the first run of non-space from `text`, with the space round it, and returns it.
std::string_view take_token(std::string_view& text);
std::vector<std::string_view> tokens(std::string_view text);

// Keeps empty parts.
std::vector<std::string_view> split(std::string_view text, char separator);

// A whole decimal number of at most nine digits, optionally signed.
std::optional<int> to_int(std::string_view text);
// A finite decimal number.
std::optional<double> to_number(std::string_view text);

}  // namespace wordhall::text
