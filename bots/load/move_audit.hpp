#pragma once

#include <map>
#include <string>
#include <vector>

#include "protocol/host/store/game_rows.hpp"

namespace wordhall::load {

// What the players sent and were told, to be held against what the host stored.
class MoveAudit {
 public:
  // Turns count from 1.
  void note_sent(int game, int turn, std::string_view move);
  void note_acknowledged(int game, int turn) { games_.at(game).at(turn - 1).acknowledged = true; }
  void note_fault(std::string fault);
  [[nodiscard]] long games() const { return std::ssize(games_); }

  // Every game is finished, holds each acknowledged move once and no other than was sent, and has
  // moved each player's rating once. A match's games are numbered in order. Returns the first few
  // faults.
  std::vector<std::string> audit(protocol::Database& store);
  // Once that is done.
  [[nodiscard]] int match_games() const { return match_games_; }

 private:
  struct Turn {
    std::uint64_t move = 0;  // A checksum.
    bool acknowledged = false;
  };

  void audit_moves(const protocol::GameRows& game, const std::vector<Turn>& turns);
  void audit_match_number(const protocol::GameRows& game);
  void audit_ratings(protocol::Database& store);

  std::map<int, std::vector<Turn>> games_;
  std::vector<std::string> faults_;
  int match_games_ = 0;
};

}  // namespace wordhall::load
