#pragma once

namespace wordhall::boggle {

using Tally = PlayerScore;

inline std::vector<Tally> tally(std::span<const std::vector<Word>> found) {
  return score_players(found);
}

}  // namespace wordhall::boggle
