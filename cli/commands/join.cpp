#include "cli/commands/command.hpp"
#include "cli/joining/visit.hpp"

namespace wordhall::cli {
namespace {

class Join final : public Command {
 public:
  explicit Join(CLI::App& parent)
      : Command(parent, "join", "Meet people at a host and play",
                R"(  wordhall join localhost --name ann
  wordhall join 192.168.1.20:7426 --name gran --save-settings
  wordhall join --watch --plain)") {
    app()
        .add_option("HOST:PORT", address_,
                    "Where the host is (default: as saved, or this computer)")
        ->type_name("");
    add_person_flags();
    app().add_flag("--watch", plan_.watch, "Follow the host's match without a seat");
    add_plain_flag(plan_.plain);
    add_save_flag();
    add_password_flag(plan_.password);
    add_tls_flags();
    add_reconnect_flag(reconnect_seconds_);
    add_dictionary_flag();
    add_tiles_flag();
  }

  Result<Status> run() override {
    Preferences& preferences = plan_.preferences;
    preferences = WH_TRY(load_preferences());
    if (preferences.name.empty()) return fail("usage", "give your nickname with --name");
    if (!address_.empty()) preferences.address = WH_TRY(protocol::Address::parse(address_));
    if (!preferences.dictionary.empty())
      plan_.lexicon = WH_TRY(
          Setup({.dictionary = preferences.dictionary, .tiles = preferences.tiles}).lexicon());
    WH_TRY(save_if_asked(preferences));
    plan_.address = WH_TRY(secured(preferences.address));
    plan_.patience = std::chrono::seconds(reconnect_seconds_);
    Result<> visit = visit_as_person(plan_);
    if (!visit && (visit.error().code == "game-started" || visit.error().code == "table-full")) {
      visit.error().message += "; add --watch to follow it";
    }
    return status_of_visit(output(), visit);
  }

 private:
  std::string address_;
  VisitPlan plan_;
  int reconnect_seconds_ = 0;
};

}  // namespace

std::unique_ptr<Command> join_command(CLI::App& app) { return std::make_unique<Join>(app); }

}  // namespace wordhall::cli
