#pragma once

#include "protocol/client/session.hpp"
#include "protocol/messages/help.hpp"

namespace wordhall::protocol {

// A person in the hall, and all that they can do there through any front end.
struct Participant {
  Session& session;
  std::optional<Lexicon> lexicon;  // Their own choice, or else the host's.
  MoveFinder find_moves;
  int current_table = 0;  // The one that they are looking at.
  bool unsettled = true;  // What the last request caused may still be on its way.
  bool quitting = false;
  std::optional<request::Sit> linked_table;  // That of the link by which they came.
  bool is_host = false;      // So no time passes in their games while they are away.
  int awaited_analysis = 0;  // The game that the host is at work on.

  [[nodiscard]] const std::string& nick() const { return session.client().nick(); }
  [[nodiscard]] Result<const TableMirror*> table() const;

  template <class Kind>
  Result<typename Kind::Reply> ask(const Kind& request) {
    unsettled = true;
    return session.ask(request);
  }

  // At the current table.
  template <class Kind>
  Result<> ask_at_table(Kind request) {
    request.table = WH_TRY(table())->info().id;
    WH_TRY(ask(request));
    return {};
  }

  // A request that brings them to a table, which becomes the current one.
  template <class Kind>
  Result<reply::Done> go_by(const Kind& request) {
    const reply::Done done = WH_TRY(ask(request));
    current_table = done.table.value_or(0);
    return done;
  }

  // Takes a seat at the table that a link names, or else watches it.
  Result<> follow_link();

  // These two act at the current table.
  Result<> vote(bool yes);
  Result<> move(const std::string& notation);
  // Opens a table with the same rules and company. `levels` are those that a host's bots may have.
  Result<> play_again(const TableMirror& table, std::span<const std::string_view> levels);
  // Those in which a player's leaving is the end.
  [[nodiscard]] std::vector<int> games_that_would_end() const;
  // On quitting, so that nobody waits out a grace period. True if there were any such games.
  bool leave_games_that_would_end();
  // True if a poll asked their dictionary, which answers without troubling them.
  bool answer_silent_check(const TableMirror& table);

  // These fail while a game of theirs forbids that help.
  [[nodiscard]] Result<const Lexicon*> dictionary_for(Help help) const;
  [[nodiscard]] Result<bool> is_word(std::string_view typed) const;
  [[nodiscard]] Result<std::vector<std::string>> anagrams_of(std::string_view tiles) const;
  // For the table's rack.
  [[nodiscard]] Result<std::vector<Candidate>> best_moves(const TableMirror& table,
                                                          int count) const;

  // The host's analysis of a finished game. If it has none yet, `start` has it make one.
  Result<std::optional<Analysis>> analysis_of(int game, bool start);
  // Notes an update that ends that wait, and is true if it brings the analysis.
  bool ends_wait_for_analysis(const Update& update);
};

}  // namespace wordhall::protocol
