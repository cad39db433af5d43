#include "engine/base/text.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <charconv>
#include <cmath>
#include <cstdlib>
#include <memory>

#include <iconv.h>
#include <utf8proc.h>

namespace wordhall::text {
namespace {

constexpr char32_t kReplacement = U'\uFFFD';
constexpr std::array<std::string_view, 8> kSpaces = {" ",  "\t", "\r",       "\n",
                                                     "\f", "\v", "\xC2\xA0", kByteOrderMark};

const utf8proc_uint8_t* raw(std::string_view text) {
  return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

utf8proc_int32_t code(char32_t character) { return static_cast<utf8proc_int32_t>(character); }

std::u32string code_points(std::string_view text) {
  std::u32string result;
  result.reserve(text.size());
  while (!text.empty()) {
    utf8proc_int32_t point = 0;
    const auto length = utf8proc_iterate(raw(text), std::ssize(text), &point);
    result += length > 0 ? static_cast<char32_t>(point) : kReplacement;
    text.remove_prefix(length > 0 ? length : 1);
  }
  return result;
}

std::string mapped(std::u32string_view characters, unsigned options) {
  const std::string text = utf8(characters);
  utf8proc_uint8_t* output = nullptr;
  const auto length =
      utf8proc_map(raw(text), std::ssize(text), &output, static_cast<utf8proc_option_t>(options));
  const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> owner(output, &std::free);
  return length < 0 ? text : std::string(output, output + length);
}

bool drives_terminal(char32_t character) {
  const auto category = utf8proc_category(code(character));
  const bool sets_direction = (character >= U'\u202A' && character <= U'\u202E') ||
                              (character >= U'\u2066' && character <= U'\u2069');
  return sets_direction || category == UTF8PROC_CATEGORY_CC || category == UTF8PROC_CATEGORY_ZL ||
         category == UTF8PROC_CATEGORY_ZP;
}

std::size_t leading_space(std::string_view text) {
  const auto* space = std::ranges::find_if(kSpaces, [&](auto s) { return text.starts_with(s); });
  return space == kSpaces.end() ? 0 : space->size();
}

std::size_t trailing_space(std::string_view text) {
  const auto* space = std::ranges::find_if(kSpaces, [&](auto s) { return text.ends_with(s); });
  return space == kSpaces.end() ? 0 : space->size();
}

void skip_space(std::string_view& text) {
  while (const std::size_t length = leading_space(text)) text.remove_prefix(length);
}

}  // namespace

Result<std::string> decode(std::string_view bytes, const std::string& encoding) {
  iconv_t converter = iconv_open("UTF-8", encoding.c_str());
  if (reinterpret_cast<std::intptr_t>(converter) == -1) {
    return fail("bad-encoding", "unknown encoding {}; `iconv -l` lists the names", quote(encoding));
  }
  const std::unique_ptr<void, decltype(&iconv_close)> owner(converter, &iconv_close);
  std::string result;
  char* input = const_cast<char*>(bytes.data());
  std::size_t input_left = bytes.size();
  std::array<char, 16384> buffer{};
  while (input_left > 0) {
    char* output = buffer.data();
    std::size_t output_left = buffer.size();
    const bool stopped = iconv(converter, &input, &input_left, &output, &output_left) == SIZE_MAX;
    const bool invalid = stopped && errno != E2BIG;
    result.append(buffer.data(), output);
    if (invalid) {
      return fail("bad-encoding",
                  "line {} is not {} text; save the file as plain UTF-8, or give build-dict, "
                  "score or club its --encoding, such as UTF-16 or windows-1252",
                  std::ranges::count(result, '\n') + 1, encoding);
    }
  }
  if (result.starts_with(kByteOrderMark)) result.erase(0, kByteOrderMark.size());
  return result;
}

std::u32string characters(std::string_view text) {
  std::u32string result = code_points(text);
  constexpr char32_t kFirstCombiningMark = U'\u0300';
  if (std::ranges::all_of(result, [](char32_t c) { return c < kFirstCombiningMark; }))
    return result;
  return code_points(mapped(result, UTF8PROC_STABLE | UTF8PROC_COMPOSE));
}

std::string utf8(std::u32string_view characters) {
  std::string result;
  for (const char32_t character : characters) {
    std::array<utf8proc_uint8_t, 4> bytes{};
    const auto length = utf8proc_encode_char(code(character), bytes.data());
    result.append(bytes.begin(), bytes.begin() + length);
  }
  return result;
}

char32_t upper(char32_t character) {
  return static_cast<char32_t>(utf8proc_toupper(code(character)));
}

bool is_lower(char32_t character) {
  return utf8proc_category(code(character)) == UTF8PROC_CATEGORY_LL;
}

bool is_upper(char32_t character) {
  return utf8proc_category(code(character)) == UTF8PROC_CATEGORY_LU;
}

bool is_letter(char32_t character) {
  const auto category = utf8proc_category(code(character));
  return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_MC;
}

std::string upper(std::string_view text) {
  std::u32string result = characters(text);
  for (char32_t& character : result) character = upper(character);
  return utf8(result);
}

std::string lower(std::string_view text) {
  std::u32string result = characters(text);
  for (char32_t& c : result) c = static_cast<char32_t>(utf8proc_tolower(code(c)));
  return utf8(result);
}

std::string comparison_key(std::string_view text) {
  return mapped(code_points(text), UTF8PROC_STABLE | UTF8PROC_COMPOSE | UTF8PROC_COMPAT |
                                       UTF8PROC_CASEFOLD | UTF8PROC_IGNORE);
}

std::string without_accents(std::string_view text) {
  // Unicode does not take these apart.
  constexpr std::u32string_view kWhole = U"ÆæĐđÐðıŁłØøŒœßÞþ";
  constexpr std::array<std::string_view, kWhole.size()> kPlain = {
      "AE", "ae", "D", "d", "D", "d", "i", "L", "l", "O", "o", "OE", "oe", "ss", "Th", "th"};
  std::string plain;
  for (const char32_t character :
       code_points(mapped(code_points(text), UTF8PROC_STABLE | UTF8PROC_COMPOSE |
                                                 UTF8PROC_STRIPMARK | UTF8PROC_LUMP))) {
    const std::size_t place = kWhole.find(character);
    plain +=
        place == std::u32string_view::npos ? utf8({&character, 1}) : std::string(kPlain[place]);
  }
  return plain;
}

int width(std::string_view text) {
  int columns = 0;
  for (const char32_t character : code_points(text)) columns += utf8proc_charwidth(code(character));
  return columns;
}

std::string printable(std::string_view text) {
  // Every string of every message comes through here.
  if (std::ranges::all_of(text, [](char c) { return c >= ' ' && c <= '~'; }))
    return std::string(text);
  std::u32string result = code_points(text);
  std::ranges::replace(result, U'\t', U' ');
  std::ranges::replace_if(result, drives_terminal, kReplacement);
  return utf8(result);
}

std::string quote(std::string_view text) {
  constexpr std::size_t kShown = 40;
  const std::u32string start = code_points(text.substr(0, 4 * (kShown + 1)));
  return fmt::format("\"{}{}\"", printable(utf8(start.substr(0, kShown))),
                     start.size() > kShown ? "..." : "");
}

std::string counted(long long count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string_view trim(std::string_view text) {
  skip_space(text);
  while (const std::size_t length = trailing_space(text)) text.remove_suffix(length);
  return text;
}

std::string_view take_line(std::string_view& text) {
  const auto* end = std::ranges::find_if(text, [](char c) { return c == '\n' || c == '\r'; });
  const std::string_view line(text.begin(), end);
  text.remove_prefix(line.size());
  if (!text.empty()) text.remove_prefix(text.starts_with("\r\n") ? 2 : 1);
  return line;
}

std::string_view take_token(std::string_view& text) {
  skip_space(text);
  std::size_t length = 0;
  while (length < text.size() && leading_space(text.substr(length)) == 0) ++length;
  const std::string_view token = text.substr(0, length);
  text.remove_prefix(length);
  skip_space(text);
  return token;
}

std::vector<std::string_view> tokens(std::string_view text) {
  std::vector<std::string_view> result;
  for (skip_space(text); !text.empty();) result.push_back(take_token(text));
  return result;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  for (std::size_t end = text.find(separator); end != std::string_view::npos;
       end = text.find(separator)) {
    parts.push_back(text.substr(0, end));
    text.remove_prefix(end + 1);
  }
  parts.push_back(text);
  return parts;
}

std::optional<int> to_int(std::string_view text) {
  constexpr int kLargest = 999'999'999;
  if (text.starts_with('+')) text.remove_prefix(1);
  int value = 0;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), value);
  if (error != std::errc() || end != text.end() || value > kLargest || value < -kLargest) return {};
  return value;
}

std::optional<double> to_number(std::string_view text) {
  double value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  return error == std::errc() && end == text.data() + text.size() && std::isfinite(value)
             ? std::optional(value)
             : std::nullopt;
}

}  // namespace wordhall::text
