#include "bots/player/bot.hpp"

#include "bots/player/external_engine.hpp"
#include "cli/commands/command.hpp"
#include "cli/display/table_view.hpp"
#include "cli/joining/visit.hpp"
#include "engine/base/json.hpp"
#include "protocol/client/dictionary_fetch.hpp"

namespace wordhall::cli {
namespace {

class BotCommand final : public Command {
 public:
  explicit BotCommand(CLI::App& parent)
      : Command(parent, "bot", "Seat a computer player at a host",
                R"(  wordhall bot localhost
  wordhall bot 192.168.1.20:7426 --name Robbie --level champion --seconds 2
  wordhall bot localhost --engine "python3 examples/engine.py words.txt")") {
    app()
        .add_option("HOST:PORT", address_, "Where the host is (default: this computer)")
        ->type_name("");
    app().add_option("--name", nick_, "Its nickname (default: its level)")->type_name("NICK");
    app()
        .add_option("--level", level_,
                    fmt::format("{} (default strong)", fmt::join(kLevels.names, ", ")))
        ->type_name("LEVEL");
    app()
        .add_option("--engine", engine_,
                    "A shell command that reads a CGP line and writes a move line")
        ->type_name("CMD")
        ->excludes("--level");
    add_seconds("--seconds", seconds_,
                "The champion's most thinking time a move (default 1, or with a clock 10)");
    add_threads_flag(threads_, Threads::kAll);
    add_seconds("--move-timeout", move_timeout_, "Resign if the engine takes longer over a move");
    app().add_flag("--lobby", stays_in_lobby_,
                   "Wait for invitations rather than sit at the host's table");
    app().add_flag("--quiet")->description("Do not print each result");
    add_password_flag(password_);
    add_tls_flags();
    app().add_flag("--no-pins")->description("Neither use nor keep a pinned certificate");
    add_reconnect_flag(reconnect_seconds_);
    add_dictionary_flag();
    add_values_flags();
    add_json_flag();
  }

  Result<Status> run() override { return status_of_visit(output(), play()); }

 private:
  Result<> play() {
    BotSettings settings{.level = WH_TRY(kLevels.parse("--level", level_))};
    std::optional<ExternalEngine> engine;
    if (was_given("--engine"))
      settings.engine = &engine.emplace(engine_, Seconds(move_timeout_), true);
    settings.remark = remark;
    settings.on_no_net = [this](std::string_view text) {
      if (std::exchange(told_of_net_, text) != text)
        remark(fmt::format("for the {} bot, {}", level_, text));
    };
    settings.threads = threads_;
    if (was_given("--seconds")) settings.seconds = Seconds(seconds_);
    Setup setup(setup_flags(),
                settings.level == Level::kChampion ? Setup::Use::kLongSearch : Setup::Use::kBrief);
    setup.keep_quiet();
    // What can fail or take long comes before the bot sits down and others wait for it.
    const bool own_dictionary = !setup_flags().dictionary.empty();
    if (own_dictionary) WH_TRY(setup.open_dictionary());
    const std::string_view usual_nick = engine ? "engine" : kLevels.name(settings.level);
    const std::string nick(nick_.empty() ? usual_nick : nick_);
    protocol::Address host = WH_TRY(secured(WH_TRY(protocol::Address::parse(address_))));
    host.uses_pins = !was_given("--no-pins");
    protocol::Client client = WH_TRY(visit_host(
        host, {.nick = nick, .password = password_, .bot = true}, nick_.empty(), remark));
    const TileSet& tiles = client.tiles();
    Knowledge& knowledge = settings.knowledge;
    knowledge.lexicon =
        WH_TRY(own_dictionary ? setup.lexicon(tiles)
                              : protocol::obtain_dictionary(client, client.dictionary(), remark));
    knowledge.values = WH_TRY(setup.values(tiles, knowledge.lexicon));
    if (vocabulary_of(settings.level)) knowledge.familiarity = familiarity_of(knowledge.lexicon);
    if (!was_given("--quiet"))
      settings.on_game_over = [this](const protocol::TableMirror& table) { report(table); };
    settings.joins_match = !stays_in_lobby_;
    protocol::Session session(client, std::chrono::seconds(reconnect_seconds_), remark);
    return run_bot(session, settings);
  }

  void report(const protocol::TableMirror& table) const {
    const protocol::Outcome outcome = table.outcome();
    Output::print(output().json ? json_line(game_over_json(outcome)) : result_of(outcome) + '\n');
    Output::flush();
  }

  std::string address_;
  std::string engine_;
  double seconds_ = 0;
  std::size_t threads_ = 1;
  double move_timeout_ = 0;
  std::string nick_;
  std::string password_;
  std::string told_of_net_;
  int reconnect_seconds_ = 0;
  bool stays_in_lobby_ = false;
  std::string level_ = "strong";
};

}  // namespace

std::unique_ptr<Command> bot_command(CLI::App& app) { return std::make_unique<BotCommand>(app); }

}  // namespace wordhall::cli
