#include <climits>

#include "bots/levels/strategy.hpp"
#include "cli/commands/command.hpp"
#include "cli/common/table_settings.hpp"
#include "cli/display/lobby_view.hpp"
#include "cli/display/qr_code.hpp"
#include "cli/hosting/browser.hpp"
#include "cli/hosting/host_report.hpp"
#include "cli/hosting/hosting.hpp"
#include "cli/hosting/own_store.hpp"
#include "cli/hosting/saved_games.hpp"
#include "cli/joining/visit.hpp"
#include "engine/base/json.hpp"
#include "engine/base/text.hpp"
#include "platform/entropy.hpp"
#include "platform/places.hpp"
#include "protocol/client/secrets.hpp"

namespace wordhall::cli {
namespace {

class PlayCommand final : public Command {
 public:
  explicit PlayCommand(CLI::App& parent)
      : Command(parent, "play", "Play a bot or friends, with a host of your own",
                R"(  wordhall play --level easy
  wordhall play --level champion --bot-seconds 3
  wordhall play --rules boggle --bots 2
  wordhall play --friends 2 --rules house --web
  wordhall play --family --players ann,bob --handicap ann=50)") {
    add_number("--friends", friends_, 0, kMaxPlayers - 1,
               "Hold seats for this many people, on any computer");
    add_number("--bots", bots_, 0, kMaxPlayers - 1, "Default 1, or with other people none");
    app()
        .add_option("--level", level_,
                    fmt::format("Of the bots: {} (default strong)", fmt::join(kLevels.names, ", ")))
        ->type_name("LEVEL");
    add_bot_seconds_flag(bot_seconds_);
    CLI::Option* afresh = app().add_flag(
        "--new", afresh_, "Drop the unfinished game that would go on, and start another");
    CLI::Option* resume = add_number("--resume", resume_, 1, INT_MAX,
                                     "Go on with that unfinished game, whatever its rules")
                              ->excludes(afresh);
    CLI::Option* list =
        app().add_flag("--list", lists_, "List your unfinished games")->excludes(afresh, resume);
    add_json_flag();
    app().get_option("--json")->needs(list);
    add_number("--port", port_, 0, UINT16_MAX,
               fmt::format("For friends and browsers (default {})", protocol::kDefaultPort));
    app()
        .add_option("--bind", bind_, "Address to listen on for friends (default ::, which is all)")
        ->type_name("ADDRESS");
    add_person_flags();
    add_plain_flag(plain_);
    CLI::Option* web =
        app().add_flag("--web", in_browser_, "Play in your browser")->excludes("--plain", list);
    app().add_flag("--no-web", no_web_, "Serve friends no page")->excludes(web);
    app()
        .add_option("--players", players_, "Nicknames of those who share this keyboard")
        ->type_name("NICK,NICK")
        ->delimiter(',')
        ->excludes("--name", "--web");
    app().add_flag("--family", is_family_, "Hints, undoing by agreement, and familiar words only");
    app()
        .add_option("--handicap", handicaps_,
                    "Points to start with, or \"ratings\"; --set takes NICK.hints, "
                    "NICK.extra_seconds and NICK.lenient")
        ->type_name("NICK=N")
        ->delimiter(',');
    add_save_flag();
    seed_option_ = add_seed_flag(seed_, "Repeat the same draws");
    add_rules_flags();
    add_values_flags();
    add_definitions_flag();
  }

  Result<Status> run() override {
    if (in_browser_ && !has_page())
      return fail("usage", "this wordhall was built with WORDHALL_WEB off, so it has no page");
    Preferences preferences = WH_TRY(load_preferences());
    WH_TRY(take_company(preferences));
    if (!level_.empty()) preferences.level = level_;
    SetupFlags flags{.dictionary = preferences.dictionary,
                     .tiles = preferences.tiles,
                     .rules = preferences.rules,
                     .settings = preferences.settings,
                     .leaves = setup_flags().leaves,
                     .net = setup_flags().net,
                     .definitions = setup_flags().definitions};
    protocol::HallSettings hall = WH_TRY(
        hall_settings(flags, seed_option_->count() > 0 ? std::optional(seed_) : std::nullopt));
    protocol::HallSettings::Match match = WH_TRY(chosen_match(hall.rules, preferences));
    WH_TRY(check_company(hall.rules, match));
    hall.match = match;
    hall.durable = hall.will_return = true;
    WH_TRY(save_if_asked(preferences));
    remark_on_unsaved_flags();

    const auto database = WH_TRY(open_own_store(protocol::Database::Use::kExclusive));
    const std::vector<SavedGame> games = WH_TRY(saved_games(*database, hall));
    if (lists_) return list(games, preferences.name);
    const SavedGame* game = WH_TRY(choose(games, hall));
    hall.games_to_restore = game != nullptr ? std::set{game->id} : std::set<int>();
    if (resume_ > 0) {
      // The bots then download the game's own.
      if (game->lexicon.fingerprint() != hall.lexicon.fingerprint()) flags = {};
      hall.rules = game->rules;
      hall.lexicon = game->lexicon;
      match = game->match;
      friends_ = game->friends() - companions();
    }
    if (game != nullptr && !afresh_) {
      match.resumed_game = game->id;
      // It goes on with its own words, though the default dictionary has since been corrected.
      if (game->lexicon.fingerprint() != hall.lexicon.fingerprint()) flags.dictionary.clear();
      hall.lexicon = game->lexicon;
    }
    hall.match = match;
    hall.password =
        friends_ > 0 || in_browser_ ? WH_TRY(own_password()) : hex(fresh_secret().bytes);

    VisitPlan plan{.preferences = preferences,
                   .password = hall.password,
                   .lexicon = hall.lexicon,
                   .plain = plain_,
                   .is_host = true};
    plan.companions.assign(players_.end() - companions(), players_.end());

    Hosting hosting;
    WH_TRY(listen(hosting));
    if ((friends_ > 0 || in_browser_) && has_page() && !no_web_) hosting.serve(site_of_page());
    WH_TRY(hosting.open({.hall = hall,
                         .database = database,
                         .flags = flags,
                         .bot_seconds = if_given("--bot-seconds", bot_seconds_),
                         .quiet_bots = true}));
    if (game != nullptr && afresh_)
      WH_TRY(hosting.operate(protocol::order::Abort{.table = game->id}));
    plan.greeting = greeting(game != nullptr && !afresh_, games.size() - (game != nullptr ? 1 : 0));
    plan.address = hosting.address();
    if (friends_ > 0) invite_friends(hosting, plan);
    if (in_browser_) return play_in_browser(hosting, plan);
    hosting.run_in_background();
    const Result<> visit = visit_as_person(plan);
    hosting.stop(preferences.name + " has left");
    WH_TRY(hosting.outcome());
    return status_of_visit(output(), visit);
  }

 private:
  void remark_on_unsaved_flags() const {
    for (const char* flag : {"--leaves", "--net", "--bot-seconds"}) {
      if (was_given("--save-settings") && was_given(flag))
        remark(fmt::format("{} is not among the saved settings, so give it each time", flag));
    }
  }

  [[nodiscard]] int companions() const {
    return std::max(static_cast<int>(players_.size()) - 1, 0);
  }

  Result<> take_company(Preferences& preferences) {
    std::set<std::string> seen;
    for (std::string& nick : players_) {
      nick = WH_TRY(located("--players", protocol::check_nick(text::trim(nick))));
      if (!seen.insert(text::comparison_key(nick)).second)
        return fail("usage", "--players names {} twice", nick);
    }
    if (!players_.empty()) preferences.name = players_.front();
    if (preferences.name.empty()) preferences.name = "player";
    std::vector<std::string>& settings = preferences.settings;
    if (is_family_)
      settings.insert(settings.begin(), kFamilySettings.begin(), kFamilySettings.end());
    for (const std::string& handicap : handicaps_) {
      const std::size_t equals = handicap.find('=');
      if (text::lower(handicap) == "ratings") {
        settings.emplace_back("rating_handicaps=true");
      } else if (equals == std::string::npos) {
        return fail("usage", "--handicap takes NICK=POINTS or ratings, not {}",
                    text::quote(handicap));
      } else {
        settings.push_back(fmt::format("{}.handicap{}", text::trim(handicap.substr(0, equals)),
                                       handicap.substr(equals)));
      }
    }
    return {};
  }

  [[nodiscard]] Result<> check_company(const Rules& rules,
                                       const protocol::HallSettings::Match& match) const {
    if (companions() > 0 && !protocol::takes_turns(rules.game))
      return fail(
          "usage",
          "in Boggle all type at once, so --players cannot share a keyboard; see --friends");
    std::vector<std::string> nicks = players_.empty() ? std::vector{match.patron} : players_;
    for (int number = 1; const std::string& level : match.bot_levels)
      nicks.push_back(level + std::to_string(number++));
    for (const Handicap& handicap : rules.table.handicaps) {
      if (friends_ == 0 && std::ranges::count(nicks, text::comparison_key(handicap.player),
                                              text::comparison_key) == 0)
        return fail("usage", "{} has a handicap but no seat; the players are {}", handicap.player,
                    fmt::join(nicks, ", "));
    }
    return {};
  }

  [[nodiscard]] Result<protocol::HallSettings::Match> chosen_match(
      const Rules& rules, const Preferences& preferences) const {
    const int people = 1 + companions() + friends_;
    const int usual_bots = people > 1 ? 0 : 1;
    const int bots = was_given("--bots") ? bots_ : usual_bots;
    WH_TRY(check_player_count(rules, people + bots));
    const std::string level(kLevels.name(WH_TRY(kLevels.parse("--level", preferences.level))));
    return protocol::HallSettings::Match{.seats = people + bots,
                                         .bot_levels = std::vector(bots, level),
                                         .patron = WH_TRY(protocol::check_nick(preferences.name))};
  }

  Result<std::uint16_t> listen(Hosting& hosting) const {
    const std::string bind = friends_ > 0 ? bind_ : protocol::Address().host;
    if (friends_ == 0 && !in_browser_) return hosting.listen(bind, 0);
    auto port = hosting.listen(bind, static_cast<std::uint16_t>(port_));
    return port || was_given("--port") ? port : hosting.listen(bind, 0);
  }

  void invite_friends(const Hosting& hosting, VisitPlan& plan) const {
    if (const std::optional<protocol::Link>& page = hosting.page()) {
      plan.link = page->with("password", plan.password).to_string();
      Output::print(link_for_terminal(plan.link));
    }
    plan.invitation = fmt::format(
        "Friends {} this command, to which --name adds a nickname:\n"
        "wordhall join {} --password {}\n",
        plan.link.empty() ? "join with" : "open that link, or type",
        address_for_friends(bind_, plan.address.port).to_string(), plan.password);
    Output::print(plan.invitation);
    Output::flush();
  }

  // The host stays until it is stopped, since a tab may be closed and opened again.
  static Result<Status> play_in_browser(Hosting& hosting, const VisitPlan& plan) {
    const std::string link =
        WH_TRY(own_link(plan.address, plan.preferences.name, plan.password)).to_string();
    if (!plan.greeting.empty()) Output::print(plan.greeting + '\n');
    Output::print(
        fmt::format("You play at this link, which is for you alone:\n{}\n"
                    "Ctrl-C stops the host, and an unfinished game is kept.\n",
                    link));
    Output::flush();
    if (const Result<> opened = open_in_browser(link); !opened) remark(opened.error().message);
    hosting.run();
    WH_TRY(hosting.outcome());
    return Status::kSuccess;
  }

  // Null if none fits.
  [[nodiscard]] Result<const SavedGame*> choose(const std::vector<SavedGame>& games,
                                                const protocol::HallSettings& hall) const {
    for (const SavedGame& game : games) {
      const bool has_all = std::ranges::all_of(players_, [&](const std::string& nick) {
        return std::ranges::count(game.listing.seated, text::comparison_key(nick),
                                  text::comparison_key) > 0;
      });
      if (has_all && (resume_ > 0 ? game.id == resume_ : game.fits(hall))) return &game;
    }
    if (resume_ == 0) return nullptr;
    return fail("no-such-game", "you have no unfinished game {}; see `wordhall play --list`",
                resume_);
  }

  [[nodiscard]] Status list(const std::vector<SavedGame>& games, const std::string& name) const {
    std::vector<protocol::TableListing> listings;
    for (const SavedGame& game : games) {
      if (output().json) Output::print(json_line(game.to_json()));
      listings.emplace_back(game.listing).preset = game.variant();
    }
    if (!output().json)
      Output::print(games.empty()
                        ? fmt::format("{} has no unfinished games; --name lists another's.\n", name)
                        : list_tables(listings) + "`wordhall play --resume N` goes on with one.\n");
    return Status::kSuccess;
  }

  static std::string greeting(bool resumes, std::size_t others) {
    if (others == 0)
      return resumes
                 ? "Your unfinished game goes on. `wordhall play --new` would drop it for another."
                 : "";
    return fmt::format("{} {} kept: see `wordhall play --list`.",
                       resumes ? "Your unfinished game goes on." : "This is a new game.",
                       others == 1 ? "1 other is" : fmt::format("{} others are", others));
  }

  int resume_ = 0;
  int friends_ = 0;
  int bots_ = 0;
  int port_ = protocol::kDefaultPort;
  std::string bind_ = "::";
  double bot_seconds_ = 0;
  std::string level_;
  std::vector<std::string> players_;
  std::vector<std::string> handicaps_;
  bool is_family_ = false;
  std::uint64_t seed_ = 0;
  CLI::Option* seed_option_;
  bool afresh_ = false;
  bool lists_ = false;
  bool plain_ = false;
  bool in_browser_ = false;
  bool no_web_ = false;
};

}  // namespace

std::unique_ptr<Command> play_command(CLI::App& app) { return std::make_unique<PlayCommand>(app); }

}  // namespace wordhall::cli
