#pragma once

#include "engine/crossword/rules.hpp"
#include "engine/lexicon/lexicon.hpp"
#include "protocol/host/game.hpp"

namespace wordhall::protocol {

// The rules and the lexicon must outlive this and its games.
class CrosswordSetup final : public GameSetup {
 public:
  CrosswordSetup(const Rules& rules, const Lexicon& lexicon) : rules_(rules), lexicon_(lexicon) {}

  [[nodiscard]] const TileSet& tiles() const override { return rules_.tiles; }
  [[nodiscard]] Json describe() const override;
  [[nodiscard]] std::unique_ptr<Game> start(std::vector<std::string> nicks,
                                            const Secret& secret) const override;

 private:
  const Rules& rules_;
  const Lexicon& lexicon_;
};

}  // namespace wordhall::protocol
