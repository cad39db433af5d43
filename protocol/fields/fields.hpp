#pragma once

#include <climits>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

// A message is a plain struct that names its fields once, in a member
//
//     void fields(auto& f) { f("count", count, {.low = 1, .high = 200, .has_default = true}); }
//
// which the codec calls to write it and to read it. A field is a bool, a number, a string, a Seat,
// an enumeration that has `names_of`, another such struct, or a vector or ByName of those. One that
// is a std::optional may be left out. `f.secret(part)` adds the fields of an optional struct that
// only one player may see. `kType` names a request, and `kEvent` a notice.

namespace wordhall::protocol {

// How a field is checked when it is read.
struct FieldRule {
  std::int64_t low = INT_MIN;  // For a number, or each number of a list.
  std::int64_t high = INT_MAX;
  bool has_default = false;  // If it is missing, the struct's own value stays.
  bool is_open = false;      // Likewise if it is a name that only a later version knows.
  bool has_lines = false;    // Otherwise a host's text is made safe to print on one line.
};

inline constexpr FieldRule kFromOne{.low = 1};
inline constexpr FieldRule kFromZero{.low = 0};
inline constexpr FieldRule kHasDefault{.has_default = true};
inline constexpr FieldRule kZeroByDefault{.low = 0, .has_default = true};
inline constexpr FieldRule kOpenChoice{.has_default = true, .is_open = true};
inline constexpr FieldRule kPoints{.low = -2'000'000, .high = 2'000'000};
inline constexpr FieldRule kTime{.low = -(1LL << 53), .high = 1LL << 53};

// A JSON object whose keys are data, in their order.
template <class Value>
using ByName = std::vector<std::pair<std::string, Value>>;

}  // namespace wordhall::protocol
