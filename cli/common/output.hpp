#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "engine/base/json_fwd.hpp"
#include "engine/base/result.hpp"

namespace wordhall::cli {

// The exit status. Of several inputs, the worst counts.
enum class Status : std::uint8_t { kSuccess = 0, kNo = 1, kBadInput = 2 };

// What a command has to say about one input: whole lines for standard output.
struct Answer {
  std::string text;
  Status status = Status::kSuccess;
};

// Results go to standard output, and all else to standard error.
struct Output {
  bool json = false;

  // On a terminal, unless NO_COLOR is set.
  [[nodiscard]] static bool colour();

  // Buffered until `flush`. Both throw if standard output cannot be written.
  static void print(std::string_view text);
  static void flush();
  // On a terminal, with what has scrolled off it.
  static void clear_screen() { print("\x1B[H\x1B[2J\x1B[3J"); }

  // A message on standard error and, with --json, an error object too.
  void report(const Error& error) const;
  [[nodiscard]] Status deliver(const Result<Answer>& answer) const;
};

std::string json_line(const Json& object);

// To the file, or to standard output if that is "-".
Result<> write_output(const std::string& destination, std::string_view bytes);

// Says something on standard error.
void remark(std::string_view message);

}  // namespace wordhall::cli
