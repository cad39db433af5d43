#pragma once

#include "engine/base/blob.hpp"
#include "engine/crossword/rules.hpp"
#include "engine/net/layer.hpp"

namespace wordhall {

// A small neural net that says how a game of two will end, from the position just after a move
// (docs/strength.md). It works in whole numbers, in place from its file (docs/formats.md).
class ValueNet {
 public:
  static constexpr int kVersion = 1;
  static constexpr std::size_t kMaxBytes = 2 << 20;

  // For the mover.
  struct Forecast {
    double log_odds = 0;  // Of winning.
    double gain = 0;      // In the lead, by the end of the game.

    [[nodiscard]] double chance() const;
    bool operator==(const Forecast&) const = default;
  };

  static Result<ValueNet> open(Blob file);
  // It takes longer than opening does, so the built-in nets are spared it.
  [[nodiscard]] Result<> check_for_damage() const;

  [[nodiscard]] std::string_view file() const { return file_.bytes(); }

  // Names all of the rules that a net has learned to count on.
  static std::uint64_t variant_of(const Rules& rules);
  [[nodiscard]] bool fits(const Rules& rules) const;

  // The inputs must be from rules that it fits.
  [[nodiscard]] Forecast forecast(const net::Inputs& inputs,
                                  Instructions instructions = Instructions::kBest) const;

 private:
  void pool_contacts(std::span<const net::Contact> contacts, net::Activation* pooled,
                     Instructions instructions) const;

  Blob file_;
  std::uint64_t variant_ = 0;
  int faces_ = 0;
  // Each contact goes through the first three, and their sums through the rest.
  net::Layer contact_;
  net::Layer summary_;
  net::Layer rates_;
  net::Layer position_;
  net::Layer hidden_;
  net::Layer forecast_;
};

}  // namespace wordhall
