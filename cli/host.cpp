#include <csignal>

#include <unistd.h>

#include "cli/command.hpp"
#include "cli/play/bot_crew.hpp"
#include "cli/play/host_display.hpp"
#include "cli/play/record_folder.hpp"
#include "engine/crossword/game.hpp"
#include "platform/entropy.hpp"
#include "protocol/client/address.hpp"
#include "protocol/host/crossword_game.hpp"
#include "protocol/host/hall.hpp"
#include "protocol/host/server.hpp"

namespace wordhall::cli {
namespace {

class Host final : public Command {
 public:
  explicit Host(CLI::App& parent)
      : Command(parent, "host", "Host games for people and bots",
                R"(  wordhall host --seats 2 --bots 2 --games 1
  wordhall host --seats 3 --bots 1 --level greedy --bind 0.0.0.0 --gcg games)") {
    add_number("--seats", seats_, 1, kMaxPlayers, "Players in a game (default 2)");
    add_number("--bots", bots_, 0, kMaxPlayers, "Seats to fill with bots");
    app()
        .add_option("--level", levels_, "Of the bots, in order: greedy, or strong (the default)")
        ->type_name("LEVEL")
        ->delimiter(',');
    add_number("--games", games_, 1, 1'000'000'000, "Stop after this many games");
    port_option_ =
        add_number("--port", port_, 0, UINT16_MAX,
                   fmt::format("Default {}; 0 picks a free one", protocol::kDefaultPort));
    app()
        .add_option("--bind", bind_, "Address to listen on; 0.0.0.0 lets in other computers")
        ->type_name("ADDRESS");
    app().add_option("--gcg", record_folder_, "Save each game in this folder")->type_name("DIR");
    seed_option_ = add_seed_flag(seed_, "Repeat the same draws, which anyone can then predict");
    app().add_flag("--no-download", no_download_, "Do not let clients copy the dictionary");
    add_rules_flags();
    add_leaves_flag();
    add_json_flag();
  }

  Result<Status> run() override {
    Setup setup(setup_flags());
    const auto rules = WH_TRY(setup.rules());
    WH_TRY(check_player_count(*rules, seats_));
    if (bots_ > seats_) return fail("usage", "{} bots need --seats {} or more", bots_, bots_);
    const Lexicon lexicon = WH_TRY(setup.lexicon(rules->tiles));
    WH_TRY(setup.leaves(rules->tiles));  // Better refused here than by every bot.
    if (!record_folder_.empty()) WH_TRY(prepare_folder(record_folder_));
    const std::vector<Level> levels = WH_TRY(bot_levels());

    protocol::Server server;
    // Nobody needs to know the port of a match among bots, so it never finds the usual one taken.
    const bool any_port = port_option_->count() == 0 && bots_ == seats_;
    const std::uint16_t port =
        WH_TRY(server.listen(bind_, any_port ? 0 : static_cast<std::uint16_t>(port_)));
    BotCrew crew(bots_, levels);
    HostDisplay display(bots_ < seats_);
    RecordFolder records(record_folder_);
    const protocol::CrosswordSetup game(*rules, lexicon);
    protocol::Hall hall(
        game, lexicon,
        {.seats = seats_,
         .games = games_ > 0 ? std::optional(games_) : std::nullopt,
         .secret = seed_option_->count() > 0 ? Secret::from_seed(seed_) : fresh_secret(),
         .share_dictionary = !no_download_,
         .reserved = crew.credentials(),
         .display = output().json ? nullptr : &display,
         .on_game_over = [&](const protocol::Game& over) { conclude(over, records); }});

    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
      server.on_signal(signal, [&] { hall.close("it was stopped"); });
    }
    server.on_signal(SIGCHLD, [&] {
      if (!hall.closed() && !note(crew.revive())) hall.close("a bot failed");
    });
    announce(*rules, lexicon, port);
    WH_TRY(crew.start(bot_arguments(port)));
    server.run(hall);
    if (!output().json && games_ == 0) Output::print("The host has closed.\n");
    return status_;
  }

 private:
  [[nodiscard]] Result<std::vector<Level>> bot_levels() const {
    if (std::ssize(levels_) > bots_) {
      return fail("usage", "--level names {}, but --bots is {}",
                  text::counted(std::ssize(levels_), "level"), bots_);
    }
    std::vector<Level> levels;
    levels.reserve(levels_.size());
    for (const std::string& name : levels_)
      levels.push_back(WH_TRY(kLevels.parse("--level", name)));
    if (levels.empty()) levels.push_back(Level::kStrong);
    return levels;
  }

  [[nodiscard]] bool on_every_address() const { return bind_ == "0.0.0.0" || bind_ == "::"; }

  [[nodiscard]] protocol::Address own_address(std::uint16_t port) const {
    if (!on_every_address()) return {.host = bind_, .port = port};
    return {.host = bind_ == "::" ? "::1" : "127.0.0.1", .port = port};
  }

  [[nodiscard]] std::vector<std::string> bot_arguments(std::uint16_t port) const {
    std::vector<std::string> arguments = {own_address(port).to_string()};
    // A pipe cannot be read twice, so then the bots download the dictionary as anyone would.
    if (std::error_code ignored;
        std::filesystem::is_regular_file(setup_flags().dictionary, ignored)) {
      arguments.push_back("--dict=" +
                          std::filesystem::canonical(setup_flags().dictionary).string());
    }
    if (!setup_flags().leaves.empty()) arguments.push_back("--leaves=" + setup_flags().leaves);
    return arguments;
  }

  void announce(const Rules& rules, const Lexicon& lexicon, std::uint16_t port) const {
    if (output().json) {
      Output::print(json_line({{"event", "listening"}, {"port", port}}));
    } else {
      Output::print(fmt::format("Hosting {} for {} on port {}. Tiles: {}. Words: {}.\n", rules.name,
                                text::counted(seats_, "player"), port, rules.tiles.name(),
                                lexicon.name()));
      if (bots_ < seats_) Output::print(invitation(port));
    }
    Output::flush();
  }

  [[nodiscard]] std::string invitation(std::uint16_t port) const {
    std::string text =
        fmt::format("To play: wordhall join {} --name NAME\n", own_address(port).to_string());
    if (bind_ == protocol::Address().host) {
      text += "Only this computer can connect; --bind 0.0.0.0 lets friends in.\n";
    } else if (std::array<char, 256> name{};
               on_every_address() && ::gethostname(name.data(), name.size() - 1) == 0) {
      text += fmt::format(
          "Friends type: wordhall join {}:{} --name NAME (or this computer's IP address).\n"
          "Anyone who can reach that port may sit or watch, and nothing is encrypted.\n",
          name.data(), port);
    }
    return text;
  }

  void conclude(const protocol::Game& game, RecordFolder& records) {
    const auto outcome = game.outcome();
    Json event = {{"event", "game-over"}};
    if (outcome) event.update(outcome->to_json());
    if (!record_folder_.empty()) {
      const std::string record = game.record();
      const auto path = records.add(record);
      if (note(path)) {
        event["gcg"] = path->string();
        if (!output().json)
          Output::print(fmt::format("Saved as {}.\n", text::printable(path->string())));
      } else {
        std::cerr << record;  // So that the game is not lost.
      }
    }
    if (outcome && output().json) Output::print(json_line(event));
    Output::flush();
  }

  // Reports a failure without stopping the games.
  template <class T>
  bool note(const Result<T>& result) {
    if (!result) {
      output().report(result.error());
      status_ = Status::kBadInput;
    }
    return result.has_value();
  }

  int seats_ = 2;
  int bots_ = 0;
  int games_ = 0;
  int port_ = protocol::kDefaultPort;
  std::uint64_t seed_ = 0;
  std::vector<std::string> levels_;
  std::string bind_ = protocol::Address().host;
  std::string record_folder_;
  bool no_download_ = false;
  CLI::Option* port_option_;
  CLI::Option* seed_option_;
  Status status_ = Status::kSuccess;
};

}  // namespace

std::unique_ptr<Command> host_command(CLI::App& app) { return std::make_unique<Host>(app); }

}  // namespace wordhall::cli
