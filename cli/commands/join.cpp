#include "cli/commands/command.hpp"
#include "cli/display/qr_code.hpp"
#include "cli/joining/visit.hpp"
#include "engine/base/text.hpp"

namespace wordhall::cli {
namespace {

class Join final : public Command {
 public:
  explicit Join(CLI::App& parent)
      : Command(parent, "join", "Meet people at a host and play",
                R"(  wordhall join localhost --name ann
  wordhall join 192.168.1.20:7426 --name gran --save-settings
  wordhall join 'http://192.168.1.20:7426/#password=sesame' --name bob
  wordhall join --watch --plain)") {
    app()
        .add_option(
            "HOST:PORT", address_,
            "Where the host is, or a link to its page (default: as saved, or this computer)")
        ->type_name("");
    add_person_flags();
    app().add_flag("--watch", plan_.watch, "Follow the host's match without a seat");
    app().add_flag("--link", shows_link_,
                   "Only print a link that makes a browser play under your name");
    app()
        .add_option("--identity", identity_,
                    "Play under the name in a browser's link for another device")
        ->type_name("LINK");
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
    if (address_.find("://") != std::string::npos) {
      follow(WH_TRY(protocol::Link::parse(address_)));
    } else if (!address_.empty()) {
      preferences.address = WH_TRY(protocol::Address::parse(address_));
    }
    if (!identity_.empty() && !take_credentials(WH_TRY(protocol::Link::parse(identity_))))
      return fail("usage", "that link has no name and secret; put the whole of it in quotes");
    if (preferences.name.empty()) return fail("usage", "give your nickname with --name");
    if (!preferences.dictionary.empty())
      plan_.lexicon = WH_TRY(
          Setup({.dictionary = preferences.dictionary, .tiles = preferences.tiles}).lexicon());
    WH_TRY(save_if_asked(preferences));
    plan_.address = WH_TRY(secured(preferences.address));
    plan_.patience = std::chrono::seconds(reconnect_seconds_);
    if (shows_link_) {
      return status_of_visit(output(), identity_link(plan_).map([](const protocol::Link& link) {
        Output::print(link_for_terminal(link.to_string()));
      }));
    }
    Result<> visit = visit_as_person(plan_);
    if (!visit && (visit.error().code == "game-started" || visit.error().code == "table-full")) {
      visit.error().message += "; add --watch to follow it";
    }
    return status_of_visit(output(), visit);
  }

 private:
  void follow(const protocol::Link& link) {
    plan_.preferences.address = {.host = link.host, .port = link.port, .needs_tls = link.is_secure};
    take_credentials(link);
    if (const std::optional<int> table = text::to_int(link.field("table")))
      plan_.linked_table = {.table = table, .key = link.field("key")};
  }

  // True if they include an identity.
  bool take_credentials(const protocol::Link& link) {
    if (plan_.password.empty()) plan_.password = link.field("password");
    if (link.field("name").empty() || link.field("secret").empty()) return false;
    plan_.preferences.name = link.field("name");
    plan_.secret = link.field("secret");
    return true;
  }

  std::string address_;
  std::string identity_;
  bool shows_link_ = false;
  VisitPlan plan_;
  int reconnect_seconds_ = 0;
};

}  // namespace

std::unique_ptr<Command> join_command(CLI::App& app) { return std::make_unique<Join>(app); }

}  // namespace wordhall::cli
