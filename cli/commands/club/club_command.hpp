#pragma once

#include "cli/commands/command.hpp"
#include "cli/reports/club_report.hpp"
#include "platform/event_file.hpp"

namespace wordhall::cli {

// One of the commands of `club`. Each begins with the event's file.
class ClubCommand : public Command {
 protected:
  enum class Use : bool { kReads, kChanges };

  ClubCommand(CLI::App& group, const std::string& name, const std::string& summary,
              const std::string& examples, Use use);

  void add_round_flag(const std::string& meaning);
  void add_division_flag();
  void add_encoding_flag();
  void add_player_operand(std::vector<std::string>& words) const;

  [[nodiscard]] const std::string& path() const { return path_; }
  [[nodiscard]] const std::string& encoding() const { return encoding_; }
  [[nodiscard]] std::optional<int> round() const { return round_; }
  [[nodiscard]] const Division& typed_division() const { return division_; }
  [[nodiscard]] Result<Division> division_in(const club::Event& event) const;
  [[nodiscard]] club::Author author() const;

  // From an event's own file, or from another program's.
  [[nodiscard]] Result<club::Event> read(const std::string& path) const;
  // Makes it, and says what was done.
  [[nodiscard]] Result<Status> change(const club::Change& change) const;
  [[nodiscard]] Result<Status> report(const EventFile& file, const club::Said& said) const;

 private:
  std::string path_;
  std::string by_;
  std::string encoding_ = "UTF-8";
  std::optional<int> round_;
  Division division_;
};

// A name that may have been typed without quotes.
std::string as_one_name(std::span<const std::string> words);
// The first few.
void tell_remarks(const club::Remarks& remarks);

using ClubCommands = std::vector<std::unique_ptr<Command>>;

void add_founding_commands(CLI::App& group, ClubCommands& commands);
void add_round_commands(CLI::App& group, ClubCommands& commands);
void add_roster_commands(CLI::App& group, ClubCommands& commands);
void add_report_commands(CLI::App& group, ClubCommands& commands);

}  // namespace wordhall::cli
