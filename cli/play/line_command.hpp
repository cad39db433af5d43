#pragma once

#include "cli/play/visitor.hpp"

namespace wordhall::cli {

// A visitor who types lines, with what their commands remember.
struct LineVisitor : Visitor {
  bool colour = false;
  int last_invitation = 0;
  std::map<int, std::string> shuffle_hashes;  // As the host published them, by game.
  std::vector<Json> replay;                   // The finished game being stepped through.
  int replay_turn = 0;
};

struct LineCommand {
  std::string_view names;  // Parted by spaces. Help shows the first.
  std::string_view operands;
  std::string_view help;
  // A failure is shown as a refusal.
  Result<> (*run)(LineVisitor& visitor, std::string_view operands);
};

std::vector<LineCommand> game_commands();
std::vector<LineCommand> lobby_commands();
std::vector<LineCommand> study_commands();

// Prints one line, whatever the text holds.
void say(std::string_view line);
Result<int> number_in(std::string_view operand, std::string_view what);

}  // namespace wordhall::cli
