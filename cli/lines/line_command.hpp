#pragma once

#include "protocol/client/participant.hpp"

namespace wordhall::cli {

namespace request = protocol::request;

// A person who types lines, with what their commands remember.
struct LineUser : protocol::Participant {
  bool colour = false;
  int last_invitation = 0;
  std::map<int, std::string> shuffle_hashes;  // As the host published them, by game.
  std::vector<protocol::Notice> replay;       // The finished game being stepped through.
  int replay_turn = 0;
};

struct LineCommand {
  std::string_view names;  // Parted by spaces. Help shows the first.
  std::string_view operands;
  std::string_view help;
  // A failure is shown as a refusal.
  Result<> (*run)(LineUser& person, std::string_view operands);
};

std::vector<LineCommand> game_commands();
std::vector<LineCommand> lobby_commands();
std::vector<LineCommand> study_commands();

// Prints one line, whatever the text holds.
void say(std::string_view line);
Result<int> number_in(std::string_view operand, std::string_view what);

}  // namespace wordhall::cli
