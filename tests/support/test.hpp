#pragma once

#include <ostream>
#include <stdexcept>
#include <string>
#include <utility>

#if __has_include(<catch2/catch_test_macros.hpp>)
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#else
#include <catch2/catch.hpp>
#endif

#include "engine/base/result.hpp"

namespace wordhall::test {

using Strings = std::vector<std::string>;

// The value, or a failed test that shows the error.
template <class T>
T must(Result<T> result) {
  if (!result) throw std::runtime_error(result.error().code + ": " + result.error().message);
  return take_value(result);
}

template <class T>
T must(std::optional<T> value) {
  if (!value) throw std::runtime_error("a value is missing");
  return std::move(*value);
}

template <class T>
std::string code_of(const Result<T>& result) {
  return result ? "ok" : result.error().code;
}

template <class T>
std::string message_of(const Result<T>& result) {
  return result ? "ok" : result.error().message;
}

// For CHECK(text == Containing{"part"}), which shows both when it fails.
struct Containing {
  std::string part;

  friend bool operator==(const std::string& text, const Containing& wanted) {
    return text.find(wanted.part) != std::string::npos;
  }
  friend std::ostream& operator<<(std::ostream& out, const Containing& wanted) {
    return out << "text containing \"" << wanted.part << '"';
  }
};

}  // namespace wordhall::test
