#pragma once

#include <optional>
#include <string>

#include "engine/base/result.hpp"

namespace wordhall {

// Splits what arrives on a descriptor into lines. LF, CRLF and CR all end one.
class LineReader {
 public:
  LineReader(int descriptor, std::size_t line_limit)
      : descriptor_(descriptor), line_limit_(line_limit) {}

  // Waits for some input and takes in what there is.
  void fill();

  // Takes in what the caller has read for it. Nothing means that the input has ended.
  void feed(std::string_view bytes);

  // The next line that has arrived whole, if any. One past the limit is an error, and is dropped.
  std::optional<Result<std::string>> take();

  // As `take`, but it waits. Nothing means that the input has ended.
  std::optional<Result<std::string>> wait_for_line();

  // Nothing more will arrive, though lines may remain to be taken.
  [[nodiscard]] bool closed() const { return closed_; }
  [[nodiscard]] int descriptor() const { return descriptor_; }
  // Of the line last taken, from 1.
  [[nodiscard]] long line_number() const { return line_number_; }

 private:
  int descriptor_;
  std::size_t line_limit_;
  std::string buffer_;
  std::size_t taken_ = 0;
  long line_number_ = 0;
  bool after_carriage_return_ = false;
  bool dropping_ = false;
  bool closed_ = false;
};

}  // namespace wordhall
