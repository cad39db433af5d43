#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <nlohmann/json.hpp>

#include "engine/base/json_fwd.hpp"
#include "engine/base/result.hpp"

// Reading JSON that somebody else wrote: every fault is an Error that names the field.
namespace wordhall::json {

inline constexpr int kMaxDepth = 16;

Result<Json> parse_object(std::string_view text);

// One line, without the newline.
std::string line(const Json& value);

Json from_error(const Error& error);

// A missing or null field gives the fallback, or an error if there is none.
Result<int> integer(const Json& object, const char* key, int low, int high,
                    std::optional<int> fallback = {});
Result<bool> boolean(const Json& object, const char* key, std::optional<bool> fallback = {});
Result<std::string> string(const Json& object, const char* key,
                           std::optional<std::string> fallback = {});
Result<std::vector<std::string>> strings(const Json& object, const char* key);
Result<std::vector<int>> integers(const Json& object, const char* key, int low, int high);
Result<const Json*> array(const Json& object, const char* key);
Result<const Json*> child(const Json& object, const char* key);

// Checks a data file's "version" and keys.
Result<> check_format(const Json& object, int version, UnknownKeys unknown,
                      const std::vector<std::string_view>& keys);

}  // namespace wordhall::json
