#include <fmt/chrono.h>

#include "bots/levels/strategy.hpp"
#include "cli/commands/command.hpp"
#include "cli/common/event_defaults.hpp"
#include "cli/hosting/browser.hpp"
#include "cli/hosting/host_display.hpp"
#include "cli/hosting/host_report.hpp"
#include "cli/hosting/hosting.hpp"
#include "cli/screens/full_screen.hpp"
#include "cli/tui/terminal.hpp"
#include "engine/base/text.hpp"
#include "platform/entropy.hpp"

namespace wordhall::cli {
namespace {

void log_with_time(std::string_view line) {
  remark(fmt::format("{:%F %T} {}", fmt::localtime(std::time(nullptr)), line));
}

class Host final : public Command {
 public:
  explicit Host(CLI::App& parent)
      : Command(parent, "host", "Host a hall, or a match, for people and bots",
                R"(  wordhall host --seats 2 --bots 2 --games 1
  wordhall host --seats 3 --bots 1 --level greedy --rules house --gcg games
  wordhall host --bind :: --password sesame --store club.db
  wordhall host --bind :: --event night.club --rules tournament)") {
    add_number("--seats", seats_, 1, kMaxPlayers,
               "Open a table for this many; all who join sit there");
    add_number("--bots", bots_, 0, kMaxPlayers, "Seats of that table to fill with bots");
    app()
        .add_option("--level", levels_,
                    fmt::format("Of the bots, in order: {} (default strong)",
                                fmt::join(kLevels.names, ", ")))
        ->type_name("LEVEL")
        ->delimiter(',');
    add_bot_seconds_flag(bot_seconds_);
    add_number("--games", games_, 1, 1'000'000'000, "Stop after this many games there");
    port_option_ =
        add_number("--port", port_, 0, UINT16_MAX,
                   fmt::format("Default {}; 0 picks a free one", protocol::kDefaultPort));
    app()
        .add_option("--bind", bind_,
                    "Address to listen on; :: is every address, and 0.0.0.0 every IPv4 one")
        ->type_name("ADDRESS");
    add_password_flag(password_);
    app()
        .add_option("--tls-cert", certificate_,
                    "Encrypt every connection, with this PEM certificate")
        ->type_name("FILE")
        ->needs(app()
                    .add_option("--tls-key", key_, "The certificate's private key")
                    ->type_name("FILE"));
    app().get_option("--tls-key")->needs("--tls-cert");
    app()
        .add_option("--store", store_, "Keep games, names and ratings in this file")
        ->type_name("FILE");
    add_number("--keep-days", keep_days_, 1, 100'000,
               "Forget finished games after this long (default: never)");
    add_number("--idle-days", idle_days_, 0, 100'000,
               "End a game in which nothing happens for this long (default 60; 0 for never)");
    app()
        .add_option("--event", event_, "Put this club event on the page; it is made if need be")
        ->type_name("FILE")
        ->excludes("--seats", "--bots", "--games", "--level");
    add_web_flags();
    add_limit_flags();
    app().add_option("--gcg", record_folder_, "Save each game in this folder")->type_name("DIR");
    seed_option_ = add_seed_flag(seed_, "Repeat the same draws, which anyone can then predict");
    app().add_flag("--no-download", no_download_, "Do not let clients copy the dictionary");
    add_rules_flags();
    add_values_flags();
    add_definitions_flag();
    add_json_flag();
    app()
        .add_flag("--console", console_,
                  "Show users, tables and a log on a full screen, and take commands")
        ->excludes("--json");
    app().add_flag("--log", logs_, "Say on standard error what clients do")->excludes("--console");
  }

  Result<Status> run() override {
    if (console_ && !tui::Terminal::is_present())
      return fail("usage", "--console needs a terminal");
    protocol::HallSettings settings = WH_TRY(chosen_settings());
    if (!record_folder_.empty()) WH_TRY(prepare_folder(record_folder_));
    const bool bots_only = settings.match && bots_ == settings.match->seats;
    ConsoleLog log;
    HostReport report(output(), record_folder_);
    HostDisplay display(!bots_only);
    Hosting hosting;
    // Nobody needs to know the port of a match among bots, so it never finds the usual one taken.
    const bool any_port = port_option_->count() == 0 && bots_only;
    const std::uint16_t port =
        WH_TRY(hosting.listen(bind_, any_port ? 0 : static_cast<std::uint16_t>(port_)));
    if (was_given("--tls-cert")) WH_TRY(hosting.secure(certificate_, key_));
    if (!no_web_) hosting.serve(WH_TRY(chosen_site()));
    // The usual limit of 1,024 files is plenty for most halls.
    const int wanted = was_given("--max-connections") ? limits_.connections : 500;
    if (!bots_only && wanted > hosting.capacity()) {
      remark(fmt::format("the limit on open files allows only {} connections; see ulimit -n",
                         hosting.capacity()));
    }
    std::optional<Path> store;
    const auto database = WH_TRY(open_store(store));

    settings.durable = store.has_value();
    settings.will_return = !store_.empty() || !settings.match;
    settings.display = output().json || console_ ? nullptr : &display;
    settings.on_game_over = [&](int table, const auto& outcome, const auto& gcg) {
      report.conclude(table, outcome, gcg, display.shows(table));
    };
    if (console_)
      settings.log = settings.warn = report.print = [&](std::string_view page) { log.add(page); };
    report.shows_qr_code = !console_;
    if (logs_) settings.log = log_with_time;
    WH_TRY(hosting.open({.hall = settings,
                         .database = database,
                         .flags = setup_flags(),
                         .bot_seconds = if_given("--bot-seconds", bot_seconds_),
                         .quiet_bots = console_}));
    if (const auto taken = store ? hosting.take_orders_for(*store) : Result<>(); !taken)
      remark(taken.error().message + ", so `wordhall admin` cannot reach this host");
    report.announce(settings, bind_, hosting.address(), hosting.page(), store);
    if (console_)
      WH_TRY(run_console_screen(hosting, fmt::format("Wordhall host on port {}", port), log));
    if (!console_) hosting.run();
    report.note(hosting.outcome());
    if (!output().json && (games_ == 0 || console_)) Output::print("The host has closed.\n");
    return report.status();
  }

 private:
  void add_web_flags() {
    CLI::Option* off =
        app().add_flag("--no-web", no_web_, "Serve no page and no WebSocket")->group("Browsers");
    app()
        .add_option("--public-url", public_url_, "Where browsers reach the page from outside")
        ->type_name("URL")
        ->excludes(off)
        ->group("Browsers");
    app()
        .add_option("--trusted-proxy", proxies_, "Believe X-Forwarded-For from this IP address")
        ->type_name("ADDRESS")
        ->delimiter(',')
        ->excludes(off)
        ->group("Browsers");
  }

  [[nodiscard]] Result<protocol::Site> chosen_site() const {
    protocol::Site site = site_of_page();
    if (was_given("--public-url"))
      site.public_url = WH_TRY(located("--public-url", protocol::Link::parse(public_url_)));
    for (const std::string& proxy : proxies_) {
      const std::optional<std::string> address = protocol::plain_address(text::trim(proxy));
      if (!address)
        return fail("usage", "--trusted-proxy takes an IP address, such as 127.0.0.1, not {}",
                    text::quote(proxy));
      site.trusted_proxies.push_back(*address);
    }
    return site;
  }

  void add_limit_flags() {
    const auto add = [this](const char* name, int& value, int lowest, std::string_view what) {
      add_number(name, value, lowest, 1'000'000, fmt::format("{} (default {})", what, value))
          ->group("Limits");
    };
    add("--max-connections", limits_.connections, 1, "In all");
    add("--max-per-address", limits_.connections_an_address, 1, "From each other computer");
    add("--max-rate", limits_.requests_a_second, 0, "Requests a second for each; 0 for any");
    add("--max-tables", limits_.tables, 1, "Open at once");
    add("--max-bots", limits_.bots, 0, "Bot processes that the host starts");
    add("--max-searches", limits_.searches, 0, "Running at once for the analysis board");
    add("--max-search-seconds", limits_.seconds_a_search, 1, "For each of those");
  }

  [[nodiscard]] Result<protocol::HallSettings> chosen_settings() const {
    protocol::HallSettings settings = WH_TRY(hall_settings(
        setup_flags(), seed_option_->count() > 0 ? std::optional(seed_) : std::nullopt));
    if (seats_ + bots_ + games_ > 0 || !levels_.empty())
      settings.match = WH_TRY(match(settings.rules));
    if (!event_.empty()) settings.event = WH_TRY(open_event(settings.rules));
    settings.password = password_;
    settings.share_dictionary = !no_download_;
    if (keep_days_ > 0) settings.keep_days = keep_days_;
    if (idle_days_ > 0) settings.idle_days = idle_days_;
    settings.limits = limits_;
    return settings;
  }

  [[nodiscard]] Result<protocol::HallSettings::Match> match(const Rules& rules) const {
    protocol::HallSettings::Match match{.seats = seats_ > 0 ? seats_ : 2,
                                        .games = games_ > 0 ? std::optional(games_) : std::nullopt};
    WH_TRY(check_player_count(rules, match.seats));
    if (bots_ > match.seats) return fail("usage", "{} bots need --seats {} or more", bots_, bots_);
    if (bots_ > limits_.bots) return fail("usage", "--bots is more than --max-bots");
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

  [[nodiscard]] Result<std::shared_ptr<EventFile>> open_event(const Rules& rules) const {
    WH_TRY(check_player_count(rules, 2));
    std::error_code unknown;
    if (std::filesystem::exists(event_, unknown))
      return std::make_shared<EventFile>(WH_TRY(EventFile::open(event_)));
    remark(event_ + " is a new event, with no players yet");
    return std::make_shared<EventFile>(WH_TRY(EventFile::create(
        event_, fresh_secret(), author_now(""), {.settings = fresh_settings(event_)})));
  }

  // Sets `path` to the file, if there is one.
  Result<std::shared_ptr<protocol::Database>> open_store(std::optional<Path>& path) const {
    WH_TRY(check_not_dash(store_));
    if (!store_.empty()) path = store_;
    if (path || games_ > 0) return protocol::Database::open(path);
    // A second hall on one account gets a store of its own.
    for (int number = 1;; ++number) {
      path = WH_TRY(usual_store(number));
      auto database = protocol::Database::open(path);
      if (database || database.error().code != "store-in-use") return database;
    }
  }

  int seats_ = 0;
  int bots_ = 0;
  int games_ = 0;
  int keep_days_ = 0;
  int idle_days_ = 60;
  protocol::Limits limits_;
  int port_ = protocol::kDefaultPort;
  std::uint64_t seed_ = 0;
  std::vector<std::string> levels_;
  double bot_seconds_ = 0;
  std::string bind_ = protocol::Address().host;
  std::string password_;
  std::string certificate_;
  std::string key_;
  std::string store_;
  std::string event_;
  std::string record_folder_;
  std::string public_url_;
  std::vector<std::string> proxies_;
  bool no_web_ = false;
  bool no_download_ = false;
  bool console_ = false;
  bool logs_ = false;
  CLI::Option* port_option_;
  CLI::Option* seed_option_;
};

}  // namespace

std::unique_ptr<Command> host_command(CLI::App& app) { return std::make_unique<Host>(app); }

}  // namespace wordhall::cli
