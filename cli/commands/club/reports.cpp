#include "cli/commands/club/club_command.hpp"
#include "engine/club/names.hpp"

// What an event can tell.

namespace wordhall::cli {
namespace {

class ClubStandings final : public ClubCommand {
 public:
  explicit ClubStandings(CLI::App& group)
      : ClubCommand(
            group, "standings", "Rank the players by wins and then spread",
            "  wordhall club standings night.club\n  wordhall club standings a.t --round 12 --json",
            Use::kReads) {
    add_round_flag("As they stood after that round");
    add_division_flag();
    app()
        .add_flag("--cross-table", is_cross_table_, "With each round's game")
        ->excludes("--json", "--round");
  }

  Result<Status> run() override {
    const club::Event event = WH_TRY(read(path()));
    const int last = round().value_or(club::kMaxRounds);
    const std::vector<std::string> divisions = event.divisions(WH_TRY(division_in(event)));
    for (const std::string& division : divisions) {
      if (output().json) {
        Output::print(json_line(standings_as_json(event, division, last)));
        continue;
      }
      if (divisions.size() > 1)
        Output::print(
            fmt::format("{}Division {}\n", division == divisions.front() ? "" : "\n", division));
      Output::print(tabulated(is_cross_table_ ? cross_table_cells(event, division)
                                              : standing_cells(event, division, last)));
    }
    if (divisions.empty()) remark("the event has no players yet");
    return Status::kSuccess;
  }

 private:
  bool is_cross_table_ = false;
};

class ClubPairings final : public ClubCommand {
 public:
  explicit ClubPairings(CLI::App& group)
      : ClubCommand(group, "pairings", "Show a round's games, with the results so far",
                    "  wordhall club pairings night.club --round 2", Use::kReads) {
    add_round_flag("Default: the one that is being played");
    add_division_flag();
  }

  Result<Status> run() override {
    const club::Event event = WH_TRY(read(path()));
    const Division division = WH_TRY(division_in(event));
    const int shown = round().value_or(std::max(event.current_round(), 1));
    if (shown < 1 || shown > event.rounds_paired())
      return fail("not-paired", "round {} is not paired; see `wordhall club pair`", shown);
    Output::print(output().json ? json_line(pairings_as_json(event, shown, division))
                                : pairings_as_text(event, shown, division));
    return Status::kSuccess;
  }
};

class ClubPlayers final : public ClubCommand {
 public:
  explicit ClubPlayers(CLI::App& group)
      : ClubCommand(group, "players", "List the players, or show one's score card",
                    "  wordhall club players night.club\n  wordhall club players night.club Ann",
                    Use::kReads) {
    app().add_option("PLAYER", name_, "Whose card")->type_name("")->excludes("--json");
  }

  Result<Status> run() override {
    const club::Event event = WH_TRY(read(path()));
    if (!name_.empty()) {
      const int id = WH_TRY(club::find_player(event, as_one_name(name_)));
      Output::print(event.name_of(id) + '\n' + tabulated(score_card_cells(event, id)));
    } else if (!output().json) {
      Output::print(tabulated(player_cells(event)));
    } else {
      for (const auto& [id, player] : event.players) {
        Output::print(json_line({{"name", player.name},
                                 {"division", player.division},
                                 {"rating", player.rating},
                                 {"withdrawn", player.off.has_value()},
                                 {"online", event.is_online(id)}}));
      }
    }
    return Status::kSuccess;
  }

 private:
  std::vector<std::string> name_;
};

class ClubLog final : public ClubCommand {
 public:
  explicit ClubLog(CLI::App& group)
      : ClubCommand(group, "log", "List who changed what", "  wordhall club log night.club",
                    Use::kReads) {}

  Result<Status> run() override {
    const EventFile file = WH_TRY(EventFile::open(path()));
    if (!output().json) {
      Output::print(log_as_text(file.log()));
      return Status::kSuccess;
    }
    for (int number = 1; const club::Entry& entry : file.log().entries()) {
      Output::print(json_line({{"change", number++},
                               {"time", entry.author.time},
                               {"by", entry.author.name},
                               {"what", entry.what},
                               {"undone", entry.is_undone}}));
    }
    return Status::kSuccess;
  }
};

class ClubSeason final : public ClubCommand {
 public:
  explicit ClubSeason(CLI::App& group)
      : ClubCommand(group, "season", "Show the season's table, with ratings",
                    "  wordhall club season week3.club\n  wordhall club season week1.club "
                    "week2.club a.t --ratings naspa",
                    Use::kReads) {
    app().add_option("LATER", later_, "Further nights, in order")->type_name("");
    app()
        .add_option("--ratings", formula_,
                    "glicko, naspa or naspa-club (default: each night's own)")
        ->type_name("FORMULA");
    add_round_flag("Count the last night only as far as that round");
  }

  Result<Status> run() override {
    later_.insert(later_.begin(), path());
    club::Season season;
    club::Season before;
    for (const std::string& file : later_) {
      club::Event night = WH_TRY(read(file));
      if (!formula_.empty()) WH_TRY(night.settings.set("ratings", formula_));
      const int last =
          &file == &later_.back() ? round().value_or(club::kMaxRounds) : club::kMaxRounds;
      for (auto& [id, player] : night.players)
        player.card.erase(player.card.upper_bound(last), player.card.end());
      before = club::members_before(night, &file == later_.data() ? night.carried : season);
      season = club::season_after(before, night, night.settings.ratings);
    }
    const std::vector<club::SeasonRow> rows = club::season_table(season, before);
    Output::print(output().json ? json_line(season_as_json(rows)) : tabulated(season_cells(rows)));
    return Status::kSuccess;
  }

 private:
  std::vector<std::string> later_;
  std::string formula_;
};

class ClubExport final : public ClubCommand {
 public:
  explicit ClubExport(CLI::App& group)
      : ClubCommand(group, "export", "Write an event for another program, or as a page to print",
                    R"(  wordhall club export night.club -o night.tou
  wordhall club export night.club -o night.html
  wordhall club export open.club -o tsh/config.tsh)",
                    Use::kReads) {
    app()
        .add_option("-o,--output", destination_,
                    "Ending in .tou, .t, .tsh, .csv or .html; - is standard output")
        ->type_name("FILE")
        ->required();
    app()
        .add_option("--format", format_, "One of those endings, whatever the file is called")
        ->type_name("ENDING");
    add_division_flag();
  }

  Result<Status> run() override {
    constexpr Choices<int, 5> kEndings{{"tou", "t", "tsh", "csv", "html"}};
    const club::Event event = WH_TRY(read(path()));
    std::string ending =
        text::lower(format_.empty() ? Path(destination_).extension().string() : format_);
    std::erase(ending, '.');
    WH_TRY(kEndings.parse("the file's ending, or --format,", ending));
    std::error_code unknown;
    if (std::filesystem::equivalent(path(), destination_, unknown))
      return fail("usage", "that would replace {}; name another file", path());
    const Result<Blob> old =
        ending == "csv" && std::filesystem::is_regular_file(destination_, unknown)
            ? read_file(destination_, SIZE_MAX)
            : Blob();
    if (old && !old->bytes().empty() && !text::trim(old->bytes()).starts_with(club::kCsvHeading))
      return fail("exists",
                  "{} is not an earlier export, and may be your players; name another file",
                  destination_);
    club::Remarks remarks;
    WH_TRY(write_output(destination_, WH_TRY(written(event, ending, remarks))));
    tell_remarks(remarks);
    if (output().json && destination_ != "-")
      Output::print(json_line({{"file", destination_}, {"remarks", remarks}}));
    return Status::kSuccess;
  }

 private:
  Result<std::string> written(const club::Event& event, const std::string& ending,
                              club::Remarks& remarks) const {
    if (ending == "html") return event_page(event, WH_TRY(division_in(event)));
    if (ending != "tsh")
      return club::write_as(WH_TRY(club::kFormats.parse("--format", ending)), event,
                            typed_division(), remarks);
    WH_TRY(check_not_dash(destination_));
    const Path folder = std::filesystem::absolute(destination_).parent_path();
    WH_TRY(prepare_folder(folder));
    for (const auto& [name, file] : club::tsh_divisions(event))
      WH_TRY(write_file(folder / file, club::write_tsh(event, name, remarks)));
    return club::write_tsh_config(event, remarks);
  }

  std::string destination_;
  std::string format_;
};

}  // namespace

void add_report_commands(CLI::App& group, ClubCommands& commands) {
  commands.push_back(std::make_unique<ClubPairings>(group));
  commands.push_back(std::make_unique<ClubStandings>(group));
  commands.push_back(std::make_unique<ClubPlayers>(group));
  commands.push_back(std::make_unique<ClubSeason>(group));
  commands.push_back(std::make_unique<ClubLog>(group));
  commands.push_back(std::make_unique<ClubExport>(group));
}

}  // namespace wordhall::cli
