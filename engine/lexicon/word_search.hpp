#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "engine/lexicon/lexicon.hpp"

namespace wordhall {

// Some text, and then a class such as [AEIOU] or [^AEIOU] unless that is the end. Brackets that
// hold one tile, as in [CH], are no class.
struct TextAndClass {
  std::string_view text;
  std::optional<LetterSet> letters;
};
Result<std::vector<TextAndClass>> split_at_classes(std::string_view text, const Alphabet& alphabet);

// Letters and classes, with ? (or .) for any one tile and * for any run of tiles, even none.
class Pattern {
 public:
  static constexpr int kMaxParts = 63;

  static Result<Pattern> parse(std::string_view text, const Alphabet& alphabet);

  // Matching follows every reading at once: bit i is set if the first i parts are matched.
  using States = std::uint64_t;
  [[nodiscard]] States start() const { return skip_stars(1); }
  [[nodiscard]] States step(States states, Letter letter) const {
    return skip_stars(((states & accepts_[index(letter)]) << 1) | (states & stars_));
  }
  [[nodiscard]] bool is_complete(States states) const { return has_bit(states, parts_); }

 private:
  Result<> add_part(LetterSet letters, bool is_star);
  [[nodiscard]] States skip_stars(States states) const { return states | ((states & stars_) << 1); }

  std::array<States, kLetterSlots> accepts_{};
  States stars_ = 0;
  int parts_ = 0;
};

struct WordQuery {
  std::optional<Pattern> pattern;
  std::optional<Rack> rack;  // Words are made from these tiles.
  bool whole_rack = true;
  int longest = kMaxWordLength;
  std::function<bool(WordView)> accepts;  // It may be empty.
};

// In dictionary order.
std::vector<Word> find_words(const Lexicon& lexicon, const WordQuery& query);

}  // namespace wordhall
