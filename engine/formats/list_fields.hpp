#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

// The lines of a word list, and what a field of one looks like.
namespace wordhall::list {

struct Line {
  std::string_view text;  // Not trimmed, since a tab in front may follow an empty cell.
  std::size_t number = 0;
};

// Yields the lines that are neither blank, nor rows of empty cells, nor # comments.
class Lines {
 public:
  explicit Lines(std::string_view text) : text_(text) {}

  std::optional<Line> next();
  [[nodiscard]] std::size_t bytes_left() const { return text_.size(); }

 private:
  std::string_view text_;
  std::size_t number_ = 0;
};

struct Split {
  std::string_view first;
  char separator = 0;  // Or 0 if nothing follows.
  std::string_view rest;
};
// At the first white space, or any sign that parts fields.
Split split_first(std::string_view line);

enum class Casing : std::uint8_t { kLower, kUpper, kMixed };
Casing casing_of(std::string_view word);

// Without the signs by which study lists tell lexicons apart, as in ZO#, or show inner hooks.
std::string_view unmarked(std::string_view word);

// Two letters or more and nothing else, but for such signs.
bool is_wordlike(std::string_view field);

// The word, where what follows it is plainly a gloss: "CAT a pet" or "cat (a pet)". Otherwise the
// whole field.
std::string_view headword(std::string_view field);

// Such as "word" or "Mot".
bool names_word_column(std::string_view field);

}  // namespace wordhall::list
