#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "protocol/client/session.hpp"

namespace wordhall::cli {

// A person in the hall, as the line client's commands see them.
struct Visitor {
  protocol::Session& session;
  std::optional<Lexicon> lexicon;  // Their own choice, or else the host's.
  bool colour = false;

  int current_table = 0;  // The one that typed moves go to.
  int last_invitation = 0;
  std::map<int, std::string> shuffle_hashes;  // As the host published them, by game.
  std::vector<Json> replay;                   // The finished game being stepped through.
  int replay_turn = 0;
  bool unsettled = true;  // What the last request caused may still be on its way.
  bool quitting = false;

  [[nodiscard]] Result<const protocol::TableMirror*> table() const {
    if (const auto* found = session.table(current_table)) return found;
    return fail("no-such-table", "you are at no table; see tables, new and invite");
  }

  Result<Json> ask(std::string_view type, const Json& fields = Json::object()) {
    unsettled = true;
    return session.request(type, fields);
  }
  Result<> tell_table(std::string_view type, Json fields = Json::object()) {
    fields["table"] = WH_TRY(table())->info().id;
    WH_TRY(ask(type, fields));
    return {};
  }
};

struct LineCommand {
  std::string_view names;  // Parted by spaces. Help shows the first.
  std::string_view operands;
  std::string_view help;
  // A failure is shown as a refusal.
  Result<> (*run)(Visitor& visitor, std::string_view operands);
};

std::vector<LineCommand> game_commands();
std::vector<LineCommand> lobby_commands();
std::vector<LineCommand> study_commands();

// Prints one line, whatever the text holds.
void say(std::string_view line);

Result<int> number_in(std::string_view operand, std::string_view what);
// Answers the poll that awaits the visitor at the current table.
Result<> cast_vote(Visitor& visitor, bool yes);

}  // namespace wordhall::cli
