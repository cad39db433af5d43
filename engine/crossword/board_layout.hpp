#pragma once

#include <array>
#include <string>

#include "engine/base/json_fwd.hpp"
#include "engine/base/result.hpp"
#include "engine/crossword/square.hpp"

namespace wordhall {

struct Premium {
  std::uint8_t letter = 1;
  std::uint8_t word = 1;
  bool blocked = false;
  bool operator==(const Premium&) const = default;
};

// The printed board: its size, start square and premiums.
class BoardLayout {
 public:
  // The most that a line's word premiums may multiply to, which keeps equities within 32 bits.
  static constexpr int kMaxLineMultiplier = 256;

  static Result<BoardLayout> from_json(const Json& json,
                                       UnknownKeys unknown = UnknownKeys::kRefuse);
  // By our name, or by the one that GCG and CGP use.
  static Result<BoardLayout> builtin(std::string_view name);
  static Result<BoardLayout> builtin_of_size(int rows);
  [[nodiscard]] Json to_json() const;

  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] const std::string& record_name() const { return record_name_; }
  [[nodiscard]] int rows() const { return rows_; }
  [[nodiscard]] int columns() const { return columns_; }
  [[nodiscard]] Square start() const { return start_; }
  [[nodiscard]] bool contains(Square square) const {
    return square.row >= 0 && square.row < rows_ && square.column >= 0 && square.column < columns_;
  }
  [[nodiscard]] Premium operator[](Square square) const {
    return premiums_[square.row][square.column];
  }

 private:
  Result<> read_row(int row, std::string text);
  [[nodiscard]] Result<> check_multipliers() const;

  std::string name_;
  std::string record_name_;
  std::vector<std::string> other_names_;  // In lower case. They are read, but never written.
  int rows_ = 0;
  int columns_ = 0;
  Square start_;
  std::array<std::array<Premium, kMaxBoardSize>, kMaxBoardSize> premiums_{};
};

}  // namespace wordhall
