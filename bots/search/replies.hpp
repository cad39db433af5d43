#pragma once

#include <vector>

#include "engine/base/inline_vector.hpp"

namespace wordhall {

inline constexpr int kMostPlies = 10;

// A move that followed the one being tried.
struct Rejoinder {
  int score = 0;
  bool is_bingo = false;
};
using Replies = InlineVector<Rejoinder, kMostPlies>;

// Of the imagined games that went on so far.
struct UsualReply {
  double score = 0;
  double bingo_rate = 0;
};

class ReplyTally {
 public:
  void add(const Replies& replies, double weight = 1) {
    for (int ply = 0; ply < replies.size(); ++ply) {
      sums_[ply].score += weight * replies[ply].score;
      sums_[ply].bingo_rate += replies[ply].is_bingo ? weight : 0;
      weights_[ply] += weight;
    }
  }

  [[nodiscard]] std::vector<UsualReply> means() const {
    std::vector<UsualReply> all;
    for (int ply = 0; ply < kMostPlies && weights_[ply] > 0; ++ply) {
      all.push_back({.score = sums_[ply].score / weights_[ply],
                     .bingo_rate = sums_[ply].bingo_rate / weights_[ply]});
    }
    return all;
  }

 private:
  std::array<UsualReply, kMostPlies> sums_{};
  std::array<double, kMostPlies> weights_{};
};

}  // namespace wordhall
