#include "cli/commands/club/club_command.hpp"

#include "cli/common/event_defaults.hpp"
#include "engine/club/names.hpp"

namespace wordhall::cli {

ClubCommand::ClubCommand(CLI::App& group, const std::string& name, const std::string& summary,
                         const std::string& examples, Use use)
    : Command(group, name, summary, examples) {
  app()
      .add_option("FILE", path_,
                  use == Use::kReads ? "The event, or a .t, .tou or config.tsh file" : "The event")
      ->required()
      ->type_name("");
  add_json_flag();
  if (use == Use::kChanges)
    app()
        .add_option("--by", by_, "Who you are, for the log (default: your nickname)")
        ->type_name("NAME");
  if (use == Use::kReads) add_encoding_flag();
}

void ClubCommand::add_round_flag(const std::string& meaning) {
  app().add_option("--round", round_, meaning)->type_name("N");
}

void ClubCommand::add_division_flag() {
  app().add_option("--division", division_, "Only this division")->type_name("NAME");
}

void ClubCommand::add_encoding_flag() {
  app()
      .add_option("--encoding", encoding_, "Of another program's file (default UTF-8)")
      ->type_name("NAME");
}

void ClubCommand::add_player_operand(std::vector<std::string>& words) const {
  app()
      .add_option("PLAYER", words, "Any part of the name that fits only them")
      ->required()
      ->type_name("");
}

Result<Division> ClubCommand::division_in(const club::Event& event) const {
  if (!division_) return std::nullopt;
  return WH_TRY(club::find_division(event, *division_));
}

club::Author ClubCommand::author() const { return author_now(by_); }

Result<club::Event> ClubCommand::read(const std::string& path) const {
  club::Remarks remarks;
  Result<club::Event> event = read_event(path, encoding_, remarks);
  tell_remarks(remarks);
  return event;
}

Result<Status> ClubCommand::change(const club::Change& change) const {
  EventFile file = WH_TRY(EventFile::open(path_));
  return report(file, file.change(author(), change));
}

Result<Status> ClubCommand::report(const EventFile& file, const club::Said& said) const {
  const std::string what = WH_TRY(club::Said(said));
  Output::print(output().json ? json_line({{"change", file.log().entries().size()}, {"what", what}})
                              : what + '\n');
  return Status::kSuccess;
}

std::string as_one_name(std::span<const std::string> words) {
  return fmt::to_string(fmt::join(words, " "));
}

void tell_remarks(const club::Remarks& remarks) {
  constexpr std::size_t kShown = 8;
  for (const std::string& words : std::span(remarks).first(std::min(remarks.size(), kShown)))
    remark(words);
  if (remarks.size() > kShown) remark(fmt::format("and {} more such", remarks.size() - kShown));
}

ClubCommands club_commands(CLI::App& app) {
  CLI::App& group = *app.add_subcommand("club", "Run a club night or a tournament for people")
                         ->require_subcommand(1)
                         ->footer(R"(Examples:
  wordhall club new night.club --players players.csv --rounds 4 --pairing swiss
  wordhall club pair night.club
  wordhall club result night.club Ann 412 Bob 388
  wordhall club standings night.club
  wordhall club export night.club -o night.tou)");
  ClubCommands commands;
  add_founding_commands(group, commands);
  add_round_commands(group, commands);
  add_roster_commands(group, commands);
  add_report_commands(group, commands);
  return commands;
}

}  // namespace wordhall::cli
