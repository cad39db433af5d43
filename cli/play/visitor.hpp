#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "engine/base/json.hpp"
#include "engine/movegen/candidate.hpp"
#include "protocol/client/session.hpp"
#include "protocol/messages/analysis.hpp"

namespace wordhall::cli {

enum class Aid : std::uint8_t { kWordCheck, kSearch };

// A person in the hall, through either client.
struct Visitor {
  protocol::Session& session;
  std::optional<Lexicon> lexicon;  // Their own choice, or else the host's.
  int current_table = 0;           // The one that they are looking at.
  bool unsettled = true;           // What the last request caused may still be on its way.
  bool quitting = false;
  int awaited_analysis = 0;  // The game that the host is at work on.

  [[nodiscard]] const std::string& nick() const { return session.client().nick(); }
  [[nodiscard]] Result<const protocol::TableMirror*> table() const;

  Result<Json> ask(std::string_view type, const Json& fields = Json::object());
  Result<> tell_table(std::string_view type, Json fields = Json::object());
  // A request that brings the visitor to a table, which becomes the current one.
  Result<Json> go_by(std::string_view type, const Json& fields = Json::object());

  // These two act at the current table. Moving lets the last play stand.
  Result<> vote(bool yes);
  Result<> move(const std::string& notation);
  // On quitting, so that nobody waits out a grace period. True if there were any such games.
  bool leave_games_that_would_end();
  // True if a poll asked the visitor's dictionary, which answers without troubling them.
  bool answer_silent_check(const protocol::TableMirror& table);

  // Fails while a game of theirs forbids that help.
  [[nodiscard]] Result<const Lexicon*> dictionary_for(Aid aid) const;
  // "QI is a word."
  [[nodiscard]] Result<std::string> look_up(std::string_view typed) const;
  // The best moves for the table's rack.
  [[nodiscard]] Result<std::vector<Candidate>> best_moves(const protocol::TableMirror& table,
                                                          int count) const;
  // The host's analysis of a finished game. If it has none yet, `start` has it make one.
  Result<std::optional<protocol::Analysis>> analysis_of(int game, bool start);
  // Notes a notice that ends that wait, and is true if it brings the analysis.
  bool ends_wait_for_analysis(const Json& notice);
  // Whole lines about the seats that wait for them.
  [[nodiscard]] std::string farewell() const;
};

// The fields of a "create" or "propose" request from a preset's name or file and changes to it,
// such as "club", "seats=3", "private" and "clock=turn".
Result<Json> table_request(std::span<const std::string_view> words);

}  // namespace wordhall::cli
