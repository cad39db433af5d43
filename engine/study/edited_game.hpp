#pragma once

#include "engine/formats/gcg_decisions.hpp"

namespace wordhall {

// A game record that is being entered or corrected. A correction may leave later turns that cannot
// be played: they are kept, and come back once they fit again. Lines count the turns from 1.
//
// Each change returns the new record. Scores that the rules gave are worked out afresh, those that
// were miscounted at the table stay, and the ending is written when the game is over.
class EditedGame {
 public:
  struct Entry {
    std::optional<Move> move;  // Nothing for an exchange of unknown tiles.
    int exchanged = 0;
    Rack rack;                 // As much as is known.
    std::optional<int> score;  // As recorded, if that differs from what the rules give.
  };
  enum class Place : std::uint8_t { kReplace, kInsert, kBranch };

  // The rules and the lexicon must outlive it.
  static Result<EditedGame> open(gcg::Record record, const Rules& rules, const Lexicon& lexicon);

  [[nodiscard]] const gcg::Record& record() const { return record_; }
  // Of the turns that can be played.
  [[nodiscard]] const gcg::Replay& replay() const { return replay_; }
  [[nodiscard]] int playable() const { return static_cast<int>(replay_.next.turn); }
  // Why the turn after those cannot.
  [[nodiscard]] const std::optional<Error>& problem() const { return problem_; }
  // The nearest that there is.
  [[nodiscard]] const gcg::Decision& decision_at(int line) const;

  // A branch drops the later turns.
  [[nodiscard]] Result<gcg::Record> with_move(int line, const Entry& entry, Place place) const;
  [[nodiscard]] Result<gcg::Record> without_turn(int line) const;
  [[nodiscard]] Result<gcg::Record> with_rack(int line, const Rack& rack) const;
  [[nodiscard]] Result<gcg::Record> with_note(int line, const std::string& note) const;
  // Adds a withdrawal, a challenge bonus or a time penalty after the turn, or removes the one
  // there.
  [[nodiscard]] Result<gcg::Record> with_sequel(int line, gcg::Kind kind, int points) const;
  [[nodiscard]] Result<gcg::Record> with_names(std::span<const std::string> names) const;

 private:
  EditedGame(gcg::Record record, const Rules& rules, const Lexicon& lexicon)
      : record_(std::move(record)), rules_(&rules), lexicon_(&lexicon) {}

  [[nodiscard]] Result<> check_line(int line) const;
  [[nodiscard]] std::ptrdiff_t end_of_sequels(int line) const;
  [[nodiscard]] Result<gcg::Turn> turn_for(const gcg::Decision& decision, const Entry& entry) const;
  [[nodiscard]] Result<gcg::Record> settled(gcg::Record changed) const;
  [[nodiscard]] Result<> rescore(gcg::Record& changed) const;

  gcg::Record record_;
  const Rules* rules_;
  const Lexicon* lexicon_;
  gcg::Replay replay_;
  std::optional<Error> problem_;
};

}  // namespace wordhall
