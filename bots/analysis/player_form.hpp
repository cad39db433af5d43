#pragma once

#include "protocol/messages/analysis.hpp"

namespace wordhall {

// One player's analysed games, in the order given.
struct PlayerForm {
  struct Game {
    std::string file;
    protocol::Analysis::Summary summary;
    int lead = 0;  // Over the best of the others, at the end.
  };
  // How the equity lost a turn changes from one game to the next: a least-squares slope.
  struct Trend {
    double change = 0;
    double error = 0;  // Its standard error.
  };

  std::string name;
  std::vector<Game> games;

  [[nodiscard]] protocol::Analysis::Summary total() const;
  // Nothing without three games that were judged.
  [[nodiscard]] std::optional<Trend> trend() const;
};

// Nothing if no turn was judged.
std::optional<double> equity_lost_a_turn(const protocol::Analysis::Summary& summary);

// Names that differ only in case are one player's. Those with no turn in the analysis are left out.
void add_to_forms(std::vector<PlayerForm>& forms, const std::string& file,
                  const protocol::Analysis& analysis);

}  // namespace wordhall
