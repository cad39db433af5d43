#include "cli/commands/club/club_command.hpp"
#include "cli/common/event_defaults.hpp"
#include "platform/entropy.hpp"

// `club new` and `club set`.

namespace wordhall::cli {
namespace {

class ClubNew final : public ClubCommand {
 public:
  explicit ClubNew(CLI::App& group)
      : ClubCommand(
            group, "new", "Begin an event",
            R"(  wordhall club new night.club --players players.csv --rounds 4 --pairing swiss
  wordhall club new week2.club --after week1.club --pairing random,king-of-the-hill
  wordhall club new open.club --from config.tsh)",
            Use::kChanges) {
    app()
        .add_option("--players", players_, "A name a line, or a table with ratings and divisions")
        ->type_name("FILE");
    CLI::Option* from = app()
                            .add_option("--from", from_, "Import a .t, .tou or config.tsh file")
                            ->type_name("FILE");
    app()
        .add_option("--after", after_,
                    "Carry on ratings, settings and, without --players, players from that night")
        ->type_name("FILE")
        ->excludes(from);
    const auto add_setting = [&](const std::string& key, const char* type, const char* meaning) {
      app()
          .add_option_function<std::string>(
              "--" + key,
              [this, key](const std::string& value) { settings_.push_back(key + '=' + value); },
              meaning)
          ->type_name(type);
    };
    add_setting("rounds", "N", "How many (default: as many as you pair)");
    add_setting("pairing", "METHOD",
                "swiss (default), round-robin, king-of-the-hill or random; a list goes by round");
    add_setting("title", "TEXT", "Default: the file's name");
    app()
        .add_option("--set", more_settings_, "Any setting that `club set` lists; may be repeated")
        ->type_name("KEY=VALUE")
        ->allow_extra_args(false);
    seed_option_ = add_seed_flag(seed_, "Repeat the same draws of lots");
    add_encoding_flag();
  }

  Result<Status> run() override {
    club::Event event;
    if (!after_.empty()) event = club::next_night(WH_TRY(read(after_)), players_.empty());
    if (!from_.empty()) event = WH_TRY(read(from_));
    if (event.settings.date.empty() || from_.empty()) {
      const std::string title = from_.empty() ? "" : event.settings.title;
      event.settings = fresh_settings(path(), event.settings);
      if (!title.empty()) event.settings.title = title;
    }
    WH_TRY(club::change_settings(event, settings_));
    WH_TRY(club::change_settings(event, more_settings_));
    if (!players_.empty()) {
      club::Remarks remarks;
      WH_TRY(located(
          players_,
          club::import_file(event, "", WH_TRY(read_club_text(players_, encoding())), remarks)));
      tell_remarks(remarks);
    }
    const Secret lots = seed_option_->count() > 0 ? Secret::from_seed(seed_) : fresh_secret();
    const EventFile file = WH_TRY(EventFile::create(path(), lots, author(), event));
    if (!output().json && !event.players.empty()) Output::print(tabulated(player_cells(event)));
    return report(file, file.log().entries().back().what);
  }

 private:
  std::string players_;
  std::string from_;
  std::string after_;
  std::vector<std::string> settings_;
  std::vector<std::string> more_settings_;
  std::uint64_t seed_ = 0;
  CLI::Option* seed_option_;
};

class ClubSet final : public ClubCommand {
 public:
  explicit ClubSet(CLI::App& group)
      : ClubCommand(group, "set", "List an event's settings, or change some",
                    "  wordhall club set night.club\n  wordhall club set night.club rounds=5 "
                    "spread_cap=200 gibson=1",
                    Use::kChanges) {
    app().add_option("KEY=VALUE", changes_, "The changes")->type_name("");
  }

  Result<Status> run() override {
    if (!changes_.empty())
      return change([&](club::Event& event) { return club::change_settings(event, changes_); });
    Json settings = Json::object();
    for (const auto& [key, value] : WH_TRY(read(path())).settings.listed()) {
      settings[key] = value;
      if (!output().json) Output::print(fmt::format("{}={}\n", key, value));
    }
    if (output().json) Output::print(json_line(settings));
    return Status::kSuccess;
  }

 private:
  std::vector<std::string> changes_;
};

}  // namespace

void add_founding_commands(CLI::App& group, ClubCommands& commands) {
  commands.push_back(std::make_unique<ClubNew>(group));
  commands.push_back(std::make_unique<ClubSet>(group));
}

}  // namespace wordhall::cli
