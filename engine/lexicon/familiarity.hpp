#pragma once

#include <optional>

#include "engine/lexicon/lexicon.hpp"

namespace wordhall {

// The last tier whose words most people know.
inline constexpr Tier kFamiliar{35};

// How well known a dictionary's words are. A list with no tiers of its own borrows those of a
// reference in its language, where a word that the reference lacks is obscure.
class Familiarity {
 public:
  Familiarity() = default;
  Familiarity(const Lexicon& lexicon, const std::optional<Lexicon>& reference) {
    if (lexicon.has_tiers()) {
      source_ = lexicon;
    } else if (reference && reference->has_tiers() &&
               lexicon.tiles().name().starts_with(reference->tiles().name()) &&
               lexicon.alphabet().same_letters(reference->alphabet())) {
      source_ = reference;
    }
  }

  [[nodiscard]] bool is_known() const { return source_.has_value(); }
  // With nothing to go by, every word passes.
  [[nodiscard]] bool within(Tier limit, WordView word) const {
    return !source_ || (source_->contains(word) && source_->tier(word) <= limit);
  }

 private:
  std::optional<Lexicon> source_;
};

}  // namespace wordhall
