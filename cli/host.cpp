#include <chrono>
#include <csignal>

#include "bots/strategy/strategy.hpp"
#include "cli/command.hpp"
#include "cli/play/bot_crew.hpp"
#include "cli/play/host_display.hpp"
#include "cli/play/host_report.hpp"
#include "platform/entropy.hpp"
#include "platform/places.hpp"
#include "protocol/host/hall.hpp"
#include "protocol/host/server.hpp"

namespace wordhall::cli {
namespace {

protocol::Moment present_moment() {
  using namespace std::chrono;
  return {.now = duration_cast<milliseconds>(steady_clock::now().time_since_epoch()).count(),
          .date = duration_cast<seconds>(system_clock::now().time_since_epoch()).count()};
}

class Host final : public Command {
 public:
  explicit Host(CLI::App& parent)
      : Command(parent, "host", "Host a hall, or a match, for people and bots",
                R"(  wordhall host --seats 2 --bots 2 --games 1
  wordhall host --seats 3 --bots 1 --level greedy --rules house --gcg games
  wordhall host --bind 0.0.0.0 --password sesame --store club.db)") {
    add_number("--seats", seats_, 1, kMaxPlayers,
               "Open a table for this many; all who join sit there");
    add_number("--bots", bots_, 0, kMaxPlayers, "Seats of that table to fill with bots");
    app()
        .add_option("--level", levels_, "Of the bots, in order: greedy, or strong (the default)")
        ->type_name("LEVEL")
        ->delimiter(',');
    add_number("--games", games_, 1, 1'000'000'000, "Stop after this many games there");
    port_option_ =
        add_number("--port", port_, 0, UINT16_MAX,
                   fmt::format("Default {}; 0 picks a free one", protocol::kDefaultPort));
    app()
        .add_option("--bind", bind_, "Address to listen on; 0.0.0.0 lets in other computers")
        ->type_name("ADDRESS");
    add_password_flag(password_);
    app()
        .add_option("--store", store_, "Keep games, names and ratings in this file")
        ->type_name("FILE");
    add_number("--keep-days", keep_days_, 1, 100'000,
               "Forget finished games after this long (default: never)");
    app().add_option("--gcg", record_folder_, "Save each game in this folder")->type_name("DIR");
    seed_option_ = add_seed_flag(seed_, "Repeat the same draws, which anyone can then predict");
    app().add_flag("--no-download", no_download_, "Do not let clients copy the dictionary");
    add_rules_flags();
    add_leaves_flag();
    add_json_flag();
  }

  Result<Status> run() override {
    protocol::HallSettings settings = WH_TRY(hall_settings());
    if (!record_folder_.empty()) WH_TRY(prepare_folder(record_folder_));
    const bool bots_only = settings.match && bots_ == settings.match->seats;
    protocol::Server server;
    // Nobody needs to know the port of a match among bots, so it never finds the usual one taken.
    const bool any_port = port_option_->count() == 0 && bots_only;
    const std::uint16_t port =
        WH_TRY(server.listen(bind_, any_port ? 0 : static_cast<std::uint16_t>(port_)));
    std::optional<Path> store;
    auto records = WH_TRY(open_store(store));

    HostReport report(output(), record_folder_);
    HostDisplay display(!bots_only);
    BotCrew crew(bot_arguments(port), password_);
    std::unique_ptr<protocol::Hall> hall;
    const auto close_unless = [&](const Result<>& result) {
      if (!report.note(result)) server.post([&] { hall->close("a bot failed"); });
    };
    for (const int signal : {SIGINT, SIGTERM, SIGHUP})
      server.on_signal(signal, [&] { hall->close("it was stopped"); });
    server.on_signal(SIGCHLD, [&] { close_unless(hall->closed() ? Result<>() : crew.revive()); });

    settings.durable = store.has_value();
    settings.will_return = !store_.empty() || !settings.match;
    settings.wake = [&] { server.wake(); };
    settings.start_bot = [&](const protocol::Player& bot, const std::string& secret) {
      close_unless(crew.start(bot, secret));
    };
    settings.display = output().json ? nullptr : &display;
    settings.on_game_over = [&](int table, const auto& outcome, const auto& gcg) {
      report.conclude(table, outcome, gcg, display.shows(table));
    };
    hall = WH_TRY(located(store.value_or("store").string(),
                          protocol::Hall::open(settings, std::move(records))));
    report.announce(settings, bind_, port, store);
    server.run(*hall);
    if (const auto& failure = hall->failure()) report.note(tl::unexpected(*failure));
    if (!output().json && games_ == 0) Output::print("The host has closed.\n");
    return report.status();
  }

 private:
  Result<protocol::HallSettings> hall_settings() const {
    Setup setup(setup_flags());
    protocol::HallSettings settings{.rules = *WH_TRY(setup.rules())};
    if (seats_ + bots_ + games_ > 0 || !levels_.empty())
      settings.match = WH_TRY(match(settings.rules));
    settings.lexicon = WH_TRY(setup.lexicon(settings.rules.tiles));
    WH_TRY(setup.leaves(settings.rules.tiles));  // Better refused here than by every bot.
    settings.secret = seed_option_->count() > 0 ? Secret::from_seed(seed_) : fresh_secret();
    settings.password = password_;
    settings.share_dictionary = !no_download_;
    if (keep_days_ > 0) settings.keep_days = keep_days_;
    settings.clock = present_moment;
    settings.bot_levels.assign(kLevels.names.begin(), kLevels.names.end());
    return settings;
  }

  [[nodiscard]] Result<protocol::HallSettings::Match> match(const Rules& rules) const {
    protocol::HallSettings::Match match{.seats = seats_ > 0 ? seats_ : 2,
                                        .games = games_ > 0 ? std::optional(games_) : std::nullopt};
    WH_TRY(check_player_count(rules, match.seats));
    if (bots_ > match.seats) return fail("usage", "{} bots need --seats {} or more", bots_, bots_);
    if (std::ssize(levels_) > bots_) {
      return fail("usage", "--level names {}, but --bots is {}",
                  text::counted(std::ssize(levels_), "level"), bots_);
    }
    for (const std::string& name : levels_)
      match.bot_levels.emplace_back(kLevels.name(WH_TRY(kLevels.parse("--level", name))));
    match.bot_levels.resize(
        bots_, match.bot_levels.empty() ? "strong" : std::string(match.bot_levels.back()));
    return match;
  }

  // Sets `path` to the file, if there is one.
  Result<std::unique_ptr<protocol::Records>> open_store(std::optional<Path>& path) const {
    if (!store_.empty()) path = store_;
    if (path || games_ > 0) return protocol::Records::open(path);
    // A second hall on one account gets a store of its own.
    for (int number = 1;; ++number) {
      path = WH_TRY(data_folder()) / (number == 1 ? "hall.db" : fmt::format("hall-{}.db", number));
      auto records = protocol::Records::open(path);
      if (records || records.error().code != "store-in-use") return records;
    }
  }

  [[nodiscard]] std::vector<std::string> bot_arguments(std::uint16_t port) const {
    std::vector<std::string> arguments = {local_address(bind_, port).to_string(), "--lobby",
                                          "--reconnect-seconds=0"};
    // A pipe cannot be read twice, so then the bots download the dictionary as anyone would.
    if (std::error_code ignored;
        std::filesystem::is_regular_file(setup_flags().dictionary, ignored)) {
      arguments.push_back("--dict=" +
                          std::filesystem::canonical(setup_flags().dictionary).string());
    }
    if (!setup_flags().leaves.empty()) arguments.push_back("--leaves=" + setup_flags().leaves);
    return arguments;
  }

  int seats_ = 0;
  int bots_ = 0;
  int games_ = 0;
  int keep_days_ = 0;
  int port_ = protocol::kDefaultPort;
  std::uint64_t seed_ = 0;
  std::vector<std::string> levels_;
  std::string bind_ = protocol::Address().host;
  std::string password_;
  std::string store_;
  std::string record_folder_;
  bool no_download_ = false;
  CLI::Option* port_option_;
  CLI::Option* seed_option_;
};

}  // namespace

std::unique_ptr<Command> host_command(CLI::App& app) { return std::make_unique<Host>(app); }

}  // namespace wordhall::cli
