#include "engine/base/json.hpp"

#include <algorithm>
#include <climits>

#include <fmt/ranges.h>

#include "engine/base/text.hpp"

namespace wordhall::json {
namespace {

const Json* field(const Json& object, const char* key) {
  const auto found = object.find(key);
  return found == object.end() || found->is_null() ? nullptr : &*found;
}

tl::unexpected<Error> must_be(const char* key, std::string_view what) {
  return fail("bad-field", "{} must be {}", text::quote(key), what);
}

bool is_within(const Json& value, int low, int high) {
  return value.is_number_integer() && value.get<double>() >= low && value.get<double>() <= high;
}

// The parser's callback could tell too, but it makes a long list of objects take quadratic time.
bool is_too_deep(std::string_view text) {
  int depth = 0;
  bool in_string = false;
  for (std::size_t i = 0; i < text.size() && depth <= kMaxDepth; ++i) {
    const char sign = text[i];
    if (sign == '\\') ++i;
    if (sign == '"') in_string = !in_string;
    if (!in_string && (sign == '[' || sign == '{')) ++depth;
    if (!in_string && (sign == ']' || sign == '}')) --depth;
  }
  return depth > kMaxDepth;
}

}  // namespace

Result<Json> parse_object(std::string_view text) {
  if (is_too_deep(text))
    return fail("bad-json", "JSON is nested deeper than the limit of {} levels", kMaxDepth);
  try {
    Json value = Json::parse(text);
    if (!value.is_object()) return fail("bad-json", "expected a JSON object, in {{ and }}");
    return value;
  } catch (const Json::exception& error) {
    std::string_view reason = error.what();
    text::take_token(reason);  // The library's own name for the fault.
    return fail("bad-json", "not valid JSON: {}", text::printable(reason.substr(0, 200)));
  }
}

std::string line(const Json& value) {
  return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

Json from_error(const Error& error) { return {{"code", error.code}, {"message", error.message}}; }

Result<int> integer(const Json& object, const char* key, int low, int high,
                    std::optional<int> fallback) {
  const Json* value = field(object, key);
  if (value == nullptr && fallback) return *fallback;
  if (value != nullptr && is_within(*value, low, high)) return value->get<int>();
  return must_be(key, fmt::format("a whole number from {} to {}", low, high));
}

Result<bool> boolean(const Json& object, const char* key, std::optional<bool> fallback) {
  const Json* value = field(object, key);
  if (value == nullptr && fallback) return *fallback;
  if (value != nullptr && value->is_boolean()) return value->get<bool>();
  return must_be(key, "true or false");
}

Result<std::string> string(const Json& object, const char* key,
                           std::optional<std::string> fallback) {
  const Json* value = field(object, key);
  if (value == nullptr && fallback) return std::move(*fallback);
  if (value != nullptr && value->is_string()) return value->get<std::string>();
  return must_be(key, "a string");
}

Result<std::vector<std::string>> strings(const Json& object, const char* key) {
  const Json* list = WH_TRY(array(object, key));
  if (!std::ranges::all_of(*list, &Json::is_string)) return must_be(key, "a list of strings");
  return list->get<std::vector<std::string>>();
}

Result<std::vector<int>> integers(const Json& object, const char* key, int low, int high) {
  const Json* list = WH_TRY(array(object, key));
  if (!std::ranges::all_of(*list, [&](const Json& item) { return is_within(item, low, high); })) {
    return must_be(key, fmt::format("a list of whole numbers from {} to {}", low, high));
  }
  return list->get<std::vector<int>>();
}

Result<const Json*> array(const Json& object, const char* key) {
  const Json* value = field(object, key);
  if (value == nullptr || !value->is_array()) return must_be(key, "a list");
  return value;
}

Result<const Json*> child(const Json& object, const char* key) {
  const Json* value = field(object, key);
  if (value == nullptr || !value->is_object()) return must_be(key, "an object");
  return value;
}

Result<> check_format(const Json& object, int version, UnknownKeys unknown,
                      const std::vector<std::string_view>& keys) {
  const int found = WH_TRY(integer(object, "version", 1, INT_MAX, 1));
  if (found > version) {
    return fail("newer-format", "this is format version {}, which needs a newer Wordhall", found);
  }
  if (unknown == UnknownKeys::kIgnore) return {};
  for (const auto& [key, value] : object.items()) {
    if (key != "version" && std::ranges::find(keys, key) == keys.end()) {
      return fail("bad-field", "unknown key {}; the keys are {}", text::quote(key),
                  fmt::join(keys, ", "));
    }
  }
  return {};
}

}  // namespace wordhall::json
