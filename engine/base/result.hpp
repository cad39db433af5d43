#pragma once

#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>

#include <fmt/core.h>
#include <tl/expected.hpp>

namespace wordhall {

// Bad input. Scripts rely on `code`; `message` names the place and the remedy.
struct Error {
  std::string code;
  std::string message;
  bool operator==(const Error&) const = default;
};

template <class T = void, class E = Error>
using Result = tl::expected<T, E>;

// Never inlined, or `run_with` would copy all of the formatting into hot code.
template <class... Args>
[[nodiscard, gnu::noinline]] tl::unexpected<Error> fail(std::string_view code,
                                                        fmt::format_string<Args...> message,
                                                        Args&&... args) {
  return tl::unexpected(Error{.code = std::string(code),
                              .message = fmt::format(message, std::forward<Args>(args)...)});
}

// Puts the place of a failure, such as a file name, in front of its message.
template <class T>
[[nodiscard]] Result<T> located(std::string_view place, Result<T> result) {
  if (!result) return fail(result.error().code, "{}: {}", place, result.error().message);
  return result;
}

// Gives a failure the code of the larger thing that was being read.
template <class T>
[[nodiscard]] Result<T> coded(std::string_view code, Result<T> result) {
  if (!result) result.error().code = code;
  return result;
}

// For a step that only a bug could make fail.
inline void assure(const Result<>& result) {
  if (!result) throw std::logic_error(result.error().message);
}

template <class T, class E>
T take_value([[maybe_unused]] Result<T, E>& result) {
  if constexpr (!std::is_void_v<T>) return std::move(*result);
}

}  // namespace wordhall

// Yields the value of a Result, or returns its error from the calling function.
#define WH_TRY(...) WH_TRY_NUMBERED(__COUNTER__, __VA_ARGS__)
#define WH_TRY_NUMBERED(number, ...) WH_TRY_AS(number, __VA_ARGS__)
#define WH_TRY_AS(number, ...)                                                     \
  __extension__({                                                                  \
    auto tried_##number = (__VA_ARGS__);                                           \
    if (!tried_##number) return tl::unexpected(std::move(tried_##number.error())); \
    ::wordhall::take_value(tried_##number);                                        \
  })
